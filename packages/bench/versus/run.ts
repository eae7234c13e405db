// Builds one prompt with a solo agent or with Sparloop, and prints where the time and the tokens went.
// Usage: tsx versus/run.ts solo|sparloop FOLDER "PROMPT"
// Both use the Anthropic API at ANTHROPIC_BASE_URL. Each role has a model id of its own, so an endpoint can tell them apart.
import { anthropic, record } from "@sparloop/agents";
import { type Agent, addUsage, type HarnessEvent, NO_USAGE } from "@sparloop/core";
import { runHarness } from "@sparloop/sparloop";
import { openWorkspace, place } from "@sparloop/workspace";
import { z } from "zod";

const MODELS = { planner: "claude-sonnet-5-6", generator: "claude-opus-5-6", evaluator: "claude-opus-5-5" };
/** The judge has an id apart from the reviewer's, so that whoever answers it has seen no contract. */
const JUDGE = "claude-opus-5";
const SOLO = `You build software with nobody watching, so decide, and go on until the work is done. Build what the user asks for, as a good team would ship it, and test it as you see fit.
It must start with \`npm install && npm start\` on Node 20, listen on $PORT, and keep its data under $DATA_DIR.`;

const [who, dir = "", prompt = ""] = process.argv.slice(2);

/** One conversation with the generator's own shell and file tools, and no spec, checks or judge. */
async function solo(): Promise<object> {
  const placement = await place({ dir, runId: "solo" });
  const workspace = await openWorkspace({ placement, runId: "solo", sandbox: true, hide: [] });
  const start = performance.now();
  let usage = NO_USAGE;
  try {
    await anthropic({ model: MODELS.generator }).run({
      role: "generator",
      step: "build",
      system: SOLO,
      prompt,
      tools: workspace.workbench.tools({}),
      output: z.object({ summary: z.string() }),
      maxTurns: 200,
      signal: new AbortController().signal,
      async report(event) {
        if (event.type === "usage") usage = addUsage(usage, event);
      },
    });
    await workspace.history.checkpoint("Build it");
    return { seconds: (performance.now() - start) / 1000, usage };
  } finally {
    await workspace.close();
  }
}

async function sparloop(): Promise<object> {
  const agent = (model: string): Agent => record(anthropic({ model }), `${dir}.jsonl`, { append: true });
  const [reviewer, judge] = [agent(MODELS.evaluator), agent(JUDGE)];
  const evaluator: Agent = { ...reviewer, run: (task) => (task.step === "judge" ? judge : reviewer).run(task) };
  const agents = { planner: agent(MODELS.planner), generator: agent(MODELS.generator), evaluator };
  const seconds: Record<string, number> = {};
  const outputTokens: Record<string, number> = {};
  let last: { command: string; at: number } | undefined;
  function onEvent(event: HarnessEvent): void {
    if (event.type === "usage") outputTokens[event.step] = (outputTokens[event.step] ?? 0) + event.outputTokens;
    if (event.type !== "command.started" && event.type !== "run.ended") return;
    if (last) seconds[last.command] = (seconds[last.command] ?? 0) + (event.at - last.at) / 1000;
    last = event.type === "command.started" ? event : undefined;
    console.error(last?.command ?? "ended");
  }
  const result = await runHarness({ prompt, workspace: dir, runId: "versus", mode: "single", agents, onEvent });
  const { status, message, durationMs, usage } = result;
  return { status, message, seconds: durationMs / 1000, usage, byCommand: seconds, outputTokens };
}

console.log(JSON.stringify(await (who === "solo" ? solo() : sparloop()), null, 1));
