import { type AgentCapability, BILLED, CASES } from "./cases";
import type { AgentScript, ScriptedAgent } from "./script";
import { createTrial } from "./trial";

/** How the suite reaches the agent under test. */
export interface AgentConformanceOptions {
  /** Gives the agent with a model that follows the script. It is called once for each case. */
  create(script: AgentScript): ScriptedAgent | Promise<ScriptedAgent>;
  /** What the backend cannot do. The cases for these are left out. */
  lacks?: AgentCapability[];
}

/** What the harness relies on in an `Agent`, as cases for any test runner. A case fails by rejecting. */
export function agentConformance(options: AgentConformanceOptions): { name: string; run(): Promise<void> }[] {
  return CASES.filter(({ needs }) => !needs || !options.lacks?.includes(needs)).map(({ name, turns, check }) => ({
    name,
    async run() {
      const scripted = await options.create(structuredClone({ turns, usage: BILLED }));
      const over = new AbortController();
      try {
        await check(createTrial(scripted, over.signal));
      } finally {
        over.abort();
        await scripted.cleanup?.();
      }
    },
  }));
}
