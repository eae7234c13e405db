/**
 * Models and coding agents that can fill any role.
 * @module sparloop/agents
 */
export type {
  AcpOptions,
  AiSdkModel,
  AiSdkOptions,
  AnthropicOptions,
  ClaudeCodeOptions,
  CommandAgentOptions,
  McpTools,
  McpToolsOptions,
  OutsideAgentOptions,
  Price,
  RetryOptions,
} from "@sparloop/agents";
export {
  acp,
  aiSdk,
  anthropic,
  claudeCode,
  command,
  mcpTools,
  OUTSIDE_AGENTS,
  outsideAgent,
} from "@sparloop/agents";
