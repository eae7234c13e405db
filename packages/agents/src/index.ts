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
} from "./fake/fake-agent";
