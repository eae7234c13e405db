export { type AcpOptions, acp } from "./acp/acp";
export { type AiSdkModel, type AiSdkOptions, aiSdk } from "./ai-sdk/ai-sdk";
export { type AnthropicOptions, anthropic } from "./anthropic/anthropic";
export { type ClaudeCodeOptions, claudeCode } from "./claude-code/claude-code";
export { type CommandAgentOptions, command } from "./command/command";
export { type AgentConformanceOptions, agentConformance } from "./conformance/agent-conformance";
export type { AgentCapability } from "./conformance/cases";
export type { AgentScript, ScriptedAgent, ScriptTurn } from "./conformance/script";
export {
  type FakeAgent,
  type FakeCall,
  type FakeHandler,
  type FakeHandlers,
  type FakeTask,
  fakeAgent,
  isFakeAgent,
} from "./fake/fake-agent";
export type { RetryOptions } from "./loop/ask";
export type { ModelOptions } from "./loop/options";
export type { Price } from "./loop/price";
export { checkTools } from "./loop/tool-specs";
export { type McpTools, type McpToolsOptions, mcpTools } from "./mcp/mcp-tools";
export type { Environment } from "./outside/environment";
export { OUTSIDE_AGENTS, type OutsideAgentOptions, outsideAgent } from "./outside/presets";
export type { ProgramOptions } from "./outside/program";
export { type RecordingAgent, type RecordOptions, record } from "./recording/record";
export { type ReplayAgent, replay } from "./recording/replay";
