import { z } from "zod";
import { clipLog } from "../clip-log";
import { stepsInput } from "../drafting/step-inputs";
import type { RunContext } from "../driver/context";
import type { VisibleContract } from "../firewall";
import { inTurn } from "../in-turn";
import { describeLeftOut } from "../left-out";
import { paragraphs } from "../text";
import { defineTool, type Tool, type ToolResult } from "../tool";
import { checkRunner } from "./run-checks";
import { MAX_IMAGES, trySteps } from "./try-steps";

const MAX_TEXT = 16_000;

/** The tools with which the generator uses its own work as the evaluator will, before it hands over. */
export function selfCheckTools(context: RunContext, contract: VisibleContract): Tool[] {
  // Each call replaces the checkout of the one before.
  const queue = inTurn();
  const told = async (work: () => Promise<ToolResult>): Promise<ToolResult> => {
    const result = await queue(work);
    const leftOut = describeLeftOut(context.workspace.history.leftOut());
    return { ...result, text: paragraphs(clipLog(result.text, MAX_TEXT), leftOut) };
  };
  const runChecks = checkRunner(context, contract);
  return [
    defineTool({
      name: "run_checks",
      description:
        "Starts the app from a clean copy of your work, with empty data, and runs the visible checks and the audits.",
      input: z.object({ criteria: z.array(z.string()).optional().describe("Only these ids, and no audits.") }),
      run: ({ criteria = [] }, { signal }) => told(() => runChecks(criteria, signal)),
    }),
    defineTool({
      name: "try_steps",
      description: `Starts the app from a clean copy of your work, with empty data, takes these steps, and stops it. It shows you up to ${MAX_IMAGES} screenshots.`,
      input: z.object({ steps: stepsInput(context.checker.steps).min(1) }),
      run: ({ steps }, { signal }) =>
        told(async () => {
          const { dir, shell, launch } = await context.workspace.checkouts.draft();
          const { app, failure } = await launch(context.journal.state().app, signal);
          if (!app) return { text: failure, isError: true };
          return trySteps(context.checker, contract, { app, workdir: dir, shell, signal }, steps).finally(() =>
            app.stop(),
          );
        }),
    }),
  ];
}
