import { describe, it } from "vitest";
import { serveScript } from "../../test/aimock";
import { agentConformance } from "../conformance/agent-conformance";
import { anthropic } from "./anthropic";

describe("anthropic()", () => {
  for (const { name, run } of agentConformance({
    async create(script) {
      const server = await serveScript(script);
      return { ...server, agent: anthropic({ apiKey: "made-up", baseURL: server.url }) };
    },
  }))
    it(name, run);
});
