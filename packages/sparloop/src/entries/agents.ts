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
  Environment,
  McpTools,
  McpToolsOptions,
  ModelOptions,
  OutsideAgentOptions,
  Price,
  ProgramOptions,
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
