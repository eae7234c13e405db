import type { AgentTask } from "@sparloop/core";
import { expect, it } from "vitest";
import { z } from "zod";
import { serveScript } from "../../test/aimock";
import { anthropic } from "../anthropic/anthropic";
import { agentConformance } from "./agent-conformance";

/** The suite for a sound agent that is handed a spoilt task, and so has one flaw. */
function flawed(spoil: (task: AgentTask) => Partial<AgentTask>) {
  return agentConformance({
    async create(script) {
      const server = await serveScript(script);
      const sound = anthropic({ apiKey: "made-up", baseURL: server.url });
      return { ...server, agent: { name: "flawed", run: (task) => sound.run({ ...task, ...spoil(task) }) } };
    },
  });
}

it.each<[string, (task: AgentTask) => Partial<AgentTask>]>([
  ["system prompt", () => ({ system: "" })],
  ["runs the task's tools", () => ({ tools: [] })],
  ["images", ({ tools }) => ({ tools: tools.map((tool) => ({ ...tool, run: () => "text" })) })],
  ["with the reason", () => ({ output: z.object({}) })],
  ["deltas", ({ report }) => ({ report: (event) => report(event).then(() => report(event)) })],
  ["once the task is aborted", () => ({ signal: new AbortController().signal })],
  ["maxTurns", () => ({ maxTurns: 4 })],
  ["200 KB", ({ prompt }) => ({ prompt: prompt.slice(0, 128_000) })],
  ["continues", ({ conversation }) => ({ conversation: { keep: (state) => conversation?.keep(state) } })],
])('fails an agent with a flaw in the case "%s"', async (words, spoil) => {
  await expect(
    flawed(spoil)
      .find(({ name }) => name.includes(words))
      ?.run(),
  ).rejects.toMatchObject({ name: "AssertionError" });
});

it("leaves out only the cases for what a backend lacks", () => {
  const create = () => expect.unreachable();
  const some = agentConformance({ create, lacks: ["images"] }).map(({ name }) => name);
  const left = agentConformance({ create }).filter(({ name }) => !some.includes(name));
  expect(left).toMatchObject([{ name: expect.stringContaining("images") }]);
});
