import { expect, it, vi } from "vitest";
import { scratch } from "../../test/outside";
import { outsideAgent } from "./presets";

it.each([
  ["gemini", "npm install --global @google/gemini-cli"],
  ["opencode", "npm install --global opencode-ai"],
  ["codex", "npm install --global @agentclientprotocol/codex-acp"],
  ["kiro", "kiro-cli login"],
  ["claude-code", "npm install @anthropic-ai/claude-agent-sdk"],
])("says how to install %s when it is missing", async (name, next) => {
  await expect(outsideAgent(name, { env: { PATH: scratch() } }).prepare?.()).rejects.toMatchObject({
    code: "misuse",
    message: expect.stringContaining(next),
  });
});

it("gives an agent its own keys and no others", async () => {
  vi.stubEnv("GEMINI_API_KEY", "made-up-gemini");
  vi.stubEnv("OPENAI_API_KEY", "made-up-openai");
  const readiness = await outsideAgent("gemini", { command: "sh" }).prepare?.();
  expect(readiness?.priced).toBe(false);
  expect(readiness?.secrets).toContain("made-up-gemini");
  expect(readiness?.secrets).not.toContain("made-up-openai");
});

it("lists the known agents for a name that is not one", () => {
  expect(() => outsideAgent("constructor")).toThrow("claude-code, codex, gemini, kiro, opencode");
});

it("refuses a misspelt option, which would leave the choice of model to the agent", () => {
  expect(() => outsideAgent("gemini", { modle: "large" })).toThrow('"modle"');
});
