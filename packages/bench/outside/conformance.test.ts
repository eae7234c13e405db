import { type AgentCapability, agentConformance } from "@sparloop/agents";
import { describe, it } from "vitest";
import { type REAL_AGENTS, scripted } from "./real-agents";

const LACKS: Record<keyof typeof REAL_AGENTS, AgentCapability[]> = {
  "claude-code": [],
  gemini: [],
  // It tells the tokens of a turn's last request only.
  opencode: ["usage"],
  codex: [],
};

describe.each(Object.keys(LACKS) as (keyof typeof LACKS)[])("%s", (agent) => {
  const cases = agentConformance({ create: (script) => scripted(agent, script), lacks: LACKS[agent] });
  for (const { name, run } of cases) it(name, run);
});
