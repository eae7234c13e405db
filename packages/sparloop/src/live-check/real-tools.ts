import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fakeAgent } from "@sparloop/agents";
import { SparloopError, type Tool } from "@sparloop/core";
import { api, browser, defaultEvaluators } from "@sparloop/evaluators";
import { memoryStore } from "@sparloop/store";
import { runHarness } from "../harness/harness";
import type { HarnessOptions } from "../harness/options";

const PLAN = {
  title: "Greeting",
  text: "It greets.",
  features: [{ id: "greet", title: "Greeting", description: "It greets." }],
  sprints: [{ title: "Greeting", goal: "Greet.", features: ["greet"] }],
  pages: true,
};
const STEPS = [{ do: "request", path: "/greeting", expect: { json: { "$.text": "Hello" } } }];
const CRITERION = { id: "greets", description: "It greets.", features: ["greet"], checks: [{ steps: STEPS }] };

/** A tool, as a model is told of it. */
export type ToolOutline = Omit<Tool, "run">;

/**
 * The tools that a run offers up to its first build, and the schemas of its answers as further tools.
 * They come from a rehearsal with a fake agent, so they are exactly what a run would send. It builds and starts nothing.
 */
export async function realTools({
  evaluators = defaultEvaluators(),
  tools,
}: Pick<HarnessOptions, "evaluators" | "tools">): Promise<ToolOutline[]> {
  const workspace = await mkdtemp(join(tmpdir(), "sparloop-doctor-"));
  const stop = new AbortController();
  const agent = fakeAgent({
    plan: () => PLAN,
    propose: () => ({ criteria: [CRITERION] }),
    review: () => ({ agreed: true }),
    build: () => stop.abort(),
  });
  const lacking = [browser(), api()].filter(({ name }) => !evaluators.some((given) => given.name === name));
  const { message } = await runHarness({
    prompt: "A greeting",
    workspace,
    agent,
    tools,
    evaluators: [...lacking, ...evaluators],
    app: { start: "true" },
    store: memoryStore(),
    sandbox: false,
    signal: stop.signal,
  }).finally(() => rm(workspace, { recursive: true, force: true }));
  if (!stop.signal.aborted) throw new SparloopError("misuse", `A run would not reach its first build: ${message}`);
  const all = agent.calls.flatMap((task) => [
    ...task.tools,
    { name: `answer_${task.step}`, description: "Hands in an answer.", input: task.output },
  ]);
  return [...new Map(all.map((tool) => [tool.name, tool])).values()];
}
