import { z } from "zod";
import { clipLog } from "../clip-log";
import type { CheckTarget } from "../contract/step";
import { stepsInput } from "../drafting/step-inputs";
import type { RunContext } from "../driver/context";
import type { VisibleContract } from "../firewall";
import { inTurn } from "../in-turn";
import { describeLeftOut } from "../left-out";
import { paragraphs } from "../text";
import { defineTool, type Tool, type ToolResult } from "../tool";
import { runChecks } from "./run-checks";
import { MAX_IMAGES, trySteps } from "./try-steps";

const MAX_TEXT = 16_000;

/** The tools with which the generator uses its own work as the evaluator will, before it hands over. */
export function selfCheckTools(context: RunContext, contract: VisibleContract): Tool[] {
  // Each call replaces the checkout of the one before.
  const queue = inTurn();
  return [
    defineTool({
      name: "run_checks",
      description:
        "Starts the app from a clean copy of your work, with empty data, and runs the visible checks and the audits.",
      input: z.object({ criteria: z.array(z.string()).optional().describe("Only these ids, and no audits.") }),
      run: ({ criteria = [] }, { signal }) =>
        queue(() => withApp(context, signal, (target) => runChecks(context, contract, target, criteria))),
    }),
    defineTool({
      name: "try_steps",
      description: `Starts the app from a clean copy of your work, with empty data, takes these steps, and stops it. It shows you up to ${MAX_IMAGES} screenshots.`,
      input: z.object({ steps: stepsInput(context.checker.steps).min(1) }),
      run: ({ steps }, { signal }) =>
        queue(() => withApp(context, signal, (target) => trySteps(context.checker, contract, target, steps))),
    }),
  ];
}

async function withApp(
  { workspace, journal }: RunContext,
  signal: AbortSignal,
  work: (target: CheckTarget) => Promise<ToolResult>,
): Promise<ToolResult> {
  const { dir, shell, launch } = await workspace.checkouts.draft();
  const { app, failure } = await launch(journal.state().app, signal);
  const result = app
    ? await work({ app, workdir: dir, shell, signal }).finally(() => app.stop())
    : { text: failure, isError: true };
  return { ...result, text: paragraphs(clipLog(result.text, MAX_TEXT), describeLeftOut(workspace.history.leftOut())) };
}
