/**
 * Fakes, recordings and conformance suites.
 * @module sparloop/testing
 */
export type {
  AgentCapability,
  AgentConformanceOptions,
  AgentScript,
  FakeAgent,
  FakeCall,
  FakeHandler,
  FakeHandlers,
  FakeTask,
  RecordingAgent,
  RecordOptions,
  ReplayAgent,
  ScriptedAgent,
  ScriptTurn,
} from "@sparloop/agents";
export { agentConformance, fakeAgent, record, replay } from "@sparloop/agents";
export { storeConformance } from "@sparloop/store";
export { sandboxConformance } from "@sparloop/workspace";
