import {
  clip,
  defineTool,
  type EvaluationContext,
  inTurn,
  type Step,
  stepsInput,
  type Tool,
  type ToolResult,
} from "@sparloop/core";
import { z } from "zod";
import { targetSchema } from "../browser/target";
import { withoutAppLog } from "./app-log";
import type { Explorer } from "./explorer";
import { MAX_SCREENS, MAX_STEPS, STEP_TEXT_LIMIT } from "./limits";
import type { Notebook, Observation } from "./notebook";
import type { Vocabulary } from "./vocabulary";

/** What the judge's tools work with. */
export interface ToolOptions {
  explorer: Explorer;
  notebook: Notebook;
  vocabulary: Vocabulary;
  /** Left out for a model that only uses the app. */
  reproduce?: EvaluationContext["reproduce"];
  /** Left out if there is no gap to close. */
  keep?: EvaluationContext["keep"];
  pages: boolean;
}

/** The schema of a target refers to itself and lists every role, which is too much to send on each turn. */
const flatTarget = z
  .looseObject({ role: z.string(), name: z.string(), text: z.string(), css: z.string(), nth: z.number() })
  .partial();

/** The judge's tools. */
export function judgeTools({ explorer, notebook, vocabulary, reproduce, keep, pages }: ToolOptions): Tool[] {
  const steps = stepsInput(vocabulary.steps).min(1).max(MAX_STEPS);

  // A model may send several calls in one turn. They share pages, and their ids must follow their order.
  const queue = inTurn();
  const recorded = (observe: () => Promise<Observation>): Promise<ToolResult> =>
    queue(async () => notebook.record(await observe()));

  function allowed(list: Step[]): Step[] {
    for (const [index, step] of list.entries()) {
      const refusal = vocabulary.refusal(step);
      if (refusal) throw new Error(`No step was taken. Step ${index + 1}: ${refusal}.`);
    }
    return list;
  }

  const act = defineTool({
    name: "act",
    description: "Takes steps in order until one fails, and tells what changed. State lasts from call to call.",
    input: z.strictObject({ steps }),
    run: (input) => recorded(() => explorer.act(allowed(input.steps))),
  });

  const look = defineTool({
    name: "look",
    description:
      "Shows a screenshot of a user's page. `screens` scrolls through a long page, as [1,2,3]. `target` shows one element, and `outline` the whole text.",
    input: z.strictObject({
      as: z.string().optional(),
      screens: z.array(z.number().min(1)).min(1).max(MAX_SCREENS).optional(),
      target: flatTarget.optional(),
      outline: z.boolean().optional(),
    }),
    run: (input) => recorded(() => explorer.look({ ...input, target: targetSchema.optional().parse(input.target) })),
  });

  const findingInput = z.strictObject({
    title: z.string().trim().min(1),
    description: z.string().trim().min(1),
    steps,
    fresh: z.boolean().optional(),
  });

  const reportBug =
    reproduce &&
    defineTool({
      name: "report_bug",
      description:
        "Has the harness reproduce a bug. `description` says what should happen. The last step asserts that, and so fails today. Set `fresh` if no other data may exist.",
      input: findingInput,
      run: (finding) =>
        recorded(async () => {
          // The judge cannot see what a flow asserts, and a gate cannot be withdrawn.
          if (allowed(finding.steps).at(-1)?.do === "use") {
            throw new Error("No step was taken. End on an assertion of your own, and not on a flow.");
          }
          const { reproduced, message } = await reproduce(finding);
          const seen = clip(withoutAppLog(message), STEP_TEXT_LIMIT);
          const remark = reproduced
            ? "It reproduced, and is now a gate."
            : "It did not reproduce, so it does not count.";
          return { label: finding.title, input: finding, seen, remarks: [remark] };
        }),
    });

  const addCheck =
    keep &&
    defineTool({
      name: "add_check",
      description:
        "Closes gaps with a check that passes today. It runs on empty data, so it makes what it needs with {{unique}}. Assert only what the spec requires, since the check is kept.",
      input: findingInput,
      run: (check) =>
        recorded(async () => {
          allowed(check.steps);
          const { message } = await keep(check);
          return { label: check.title, input: check, seen: clip(withoutAppLog(message), STEP_TEXT_LIMIT) };
        }),
    });

  return [act, pages ? look : [], reportBug ?? [], addCheck ?? []].flat();
}
