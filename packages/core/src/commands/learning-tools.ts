import { z } from "zod";
import { clipLog } from "../clip-log";
import { type Contract, type Criterion, isChecked } from "../contract/contract";
import type { CheckTarget } from "../contract/step";
import type { DraftEditor } from "../drafting/draft-editor";
import { draftTools } from "../drafting/draft-tools";
import { criterionInput, stepsInput } from "../drafting/step-inputs";
import type { RunContext } from "../driver/context";
import { wordGap } from "../evaluation/gaps";
import { inTurn } from "../in-turn";
import type { CheckResult } from "../results";
import type { SuspectedBug } from "../run/events";
import { currentSprint } from "../run/state";
import { bullets, paragraphs } from "../text";
import { defineTool, type Tool } from "../tool";

const MAX_FEEDBACK = 4000;
const MOST_GAPS = 40;

/** Does some work on an instance of the app of its own. */
export type OnEmptyData = <Value>(work: (target: CheckTarget) => Promise<Value>) => Promise<Value>;

/** The tools with which guards are written. Nothing is taken on the model's word: each is run as it comes. */
export function learningTools(
  context: RunContext,
  { editor, onEmptyData, bugs }: { editor: DraftEditor; onEmptyData: OnEmptyData; bugs: SuspectedBug[] },
): Tool[] {
  const { checker, workspace } = context;
  const state = context.journal.state();
  const { inherited } = currentSprint(state);
  const queue = inTurn();
  const withFlows = (criteria: Criterion[]): Contract => ({ flows: editor.draft().contract.flows, criteria });
  const told = (results: CheckResult[]): string =>
    clipLog(
      paragraphs(...results.map(({ criterion, index, feedback }) => `"${criterion}", check ${index + 1}: ${feedback}`)),
      MAX_FEEDBACK,
    );

  /** Why a criterion cannot be a guard, if it cannot. */
  const flawOf = (criterion: Criterion): Promise<string | undefined> =>
    onEmptyData(async (target) => {
      const failed = (await checker.run(withFlows([criterion]), target)).filter(({ status }) => status !== "passed");
      if (failed.length > 0)
        return `it does not pass. Mend it or, if the app is wrong, report the bug.\n${told(failed)}`;
      if (!target.app.url) return undefined;
      const app = await workspace.checkouts.blankApp(state.app);
      const blank = await checker
        .run(withFlows([criterion]), { ...target, app }, { provingRed: true })
        .finally(() => app.stop());
      const idle = blank.find(({ status }) => status === "passed");
      return idle && `check ${idle.index + 1} also passes against a blank page, so it guards nothing.`;
    });

  const put = defineTool({
    name: "put_criterion",
    description: "Runs a criterion's checks on empty data. If they pass, it is added, or replaces the one with its id.",
    input: z.object({ criterion: criterionInput(editor.steps) }),
    run: ({ criterion }) =>
      queue(async () => {
        if (inherited.includes(criterion.id))
          throw new Error(`Not saved: the project has "${criterion.id}". Use a new id.`);
        if (!isChecked(criterion)) throw new Error("Not saved: a guard needs checks.");
        const before = editor.draft().contract.criteria.find(({ id }) => id === criterion.id);
        editor.put(criterion);
        const flaw = await flawOf(criterion);
        if (flaw === undefined) return "It passes, and is saved.";
        if (before) editor.put(before);
        else editor.remove(criterion.id);
        throw new Error(`Not saved: ${flaw}`);
      }),
  });

  const runAll = defineTool({
    name: "run_checks",
    description:
      "Runs all checks side by side on empty data, and lists the gaps: what could break with no check failing.",
    input: z.object({}),
    run: () =>
      queue(() =>
        onEmptyData(async (target) => {
          const contract = withFlows(editor.draft().contract.criteria.filter(isChecked));
          const failed = (await checker.run(contract, target)).filter(({ status }) => status !== "passed");
          if (failed.length > 0)
            return `These fail beside the others, and will be dropped unless mended.\n${told(failed)}`;
          const gaps = target.app.url ? await checker.survey().add(contract, target) : [];
          return paragraphs(
            "All pass.",
            gaps.length > 0 ? `Gaps:\n${bullets(gaps.slice(0, MOST_GAPS).map(wordGap))}` : "No gap was found.",
          );
        }),
      ),
  });

  const reportBug = defineTool({
    name: "report_bug",
    description:
      "Tells the user of what looks like a bug. The steps run on empty data. The last one asserts the right behaviour, and so fails today.",
    input: z.object({
      title: z.string().min(1),
      description: z.string().min(1),
      steps: stepsInput(editor.steps).min(1),
    }),
    run: (bug) =>
      queue(async () => {
        const { contract, problems } = checker.parse(
          withFlows([{ id: "bug", description: bug.title, checks: [{ steps: bug.steps }] }]),
        );
        if (!contract) throw new Error(`The steps are not valid:\n${bullets(problems.map(({ message }) => message))}`);
        const [result] = await onEmptyData((target) => checker.run(contract, target));
        if (result?.status !== "failed" || result.failedStep !== bug.steps.length) {
          throw new Error(
            `Not reproduced: the last step must fail, and no other.\n${result?.feedback || "Every step passed."}`,
          );
        }
        bugs.push({ ...bug, seen: clipLog(result.feedback, MAX_FEEDBACK) });
        return "Reproduced. The user will be told, and it is no check.";
      }),
  });

  // No check is saved without being run, and what the project has already is not this run's to change.
  const others = draftTools(editor).filter(({ name }) => name !== put.name && name !== "change_checks");
  return [
    ...others.map(
      (tool): Tool => ({
        ...tool,
        run: (input, call) => queue(async () => tool.run({ ...Object(input), reason: undefined }, call)),
      }),
    ),
    put,
    runAll,
    reportBug,
  ];
}
