import type { Agent } from "@sparloop/core";
import { describe, it } from "vitest";
import { agentConformance } from "../src/conformance/agent-conformance";
import { type ScriptServerOptions, serveScript } from "./aimock";

/** Runs the conformance suite on an agent that talks to aimock at the URL that it is given. */
export function conforms(title: string, agentAt: (url: string) => Agent, options?: ScriptServerOptions) {
  const cases = agentConformance({
    async create(script) {
      const server = await serveScript(script, options);
      return { ...server, agent: agentAt(server.url) };
    },
  });
  describe(title, () => {
    for (const { name, run } of cases) it(name, run);
  });
}
