import type { App } from "../app";
import type { GapSurvey } from "../contract/checker";
import { isChecked } from "../contract/contract";
import type { CheckTarget } from "../contract/step";
import { abortable, withDeadline } from "../driver/abortable";
import { endsTheRun, messageOf, SparloopError } from "../errors";
import type { EvaluationContext, Evaluator, EvaluatorCriterion } from "../evaluator";
import { inTurn } from "../in-turn";
import type { CriterionResult } from "../results";
import { unevaluated } from "../run/scoring";
import { grade, resultsOfAssessments, unassessed } from "./assessments";
import type { Evaluation, Observed } from "./evaluation";
import { keep, reproduce } from "./findings";

/** An evaluator that was stopped in an agent's step has this long to see that step's spend into the journal. */
const GRACE_MS = 1500;

/** The criteria that the judge scores. */
export function judgedCriteria({ contract, rubric }: Evaluation): EvaluatorCriterion[] {
  return [...contract.criteria.filter((criterion) => !isChecked(criterion)), ...rubric];
}

/** An evaluation under way. */
export interface Assessing {
  evaluation: Evaluation;
  target: CheckTarget;
  observed: Observed;
  survey: GapSurvey;
  /** The checks, if they are still running. */
  checking?: Promise<unknown>;
}

/** The criteria that an evaluator is to assess, and what it has said of them before, if that still holds. */
export function taskOf(
  evaluation: Evaluation,
  evaluator: Evaluator,
): { criteria: EvaluatorCriterion[]; said?: CriterionResult[] } {
  const criteria = [...(evaluator.judges ? judgedCriteria(evaluation) : []), ...(evaluator.criteria ?? [])];
  const earlier = criteria.flatMap((criterion) => {
    const said = evaluation.earlier?.find(
      ({ id, description }) => id === criterion.id && description === criterion.description,
    );
    // A ruling may have changed its threshold or its weight since.
    return said?.score === undefined ? (said ?? []) : { ...said, ...grade(said.score, criterion, evaluation.scoring) };
  });
  const holds = criteria.length === 0 || evaluator.usesModel || evaluation.replay;
  return { criteria, said: holds && earlier.length === criteria.length ? earlier : undefined };
}

/** Has one evaluator assess its criteria. */
export async function assess(evaluator: Evaluator, assessing: Assessing): Promise<CriterionResult[]> {
  const { evaluation, target, observed, checking } = assessing;
  const { name, usesModel } = evaluator;
  const { criteria, said } = taskOf(evaluation, evaluator);
  if (said) return said;
  if (usesModel && !evaluation.ask) return unassessed(criteria, "skipped", "It needs a model, and none was given.");
  if (usesModel && unevaluated(observed.criteria).length > 0) {
    return unassessed(criteria, "skipped", "No model was asked, because something else could not be evaluated.");
  }
  const down = !checking && (await revive(target.app, usesModel ?? false));
  if (down) return unassessed(criteria, "failed", `The app did not start again: ${down}`);

  const evaluate = (signal: AbortSignal): unknown =>
    evaluator.evaluate?.(contextFor({ ...assessing, target: { ...target, signal } }, criteria));
  try {
    // A model may wait hours for its provider. The budget bounds it, and not the clock for plugins.
    const returned = await (usesModel
      ? abortable(evaluate(target.signal), target.signal, GRACE_MS)
      : withDeadline({ ms: evaluation.evaluatorMs, signal: target.signal, what: "It" }, evaluate));
    return resultsOfAssessments({ name, criteria, scoring: evaluation.scoring }, returned);
  } catch (error) {
    target.signal.throwIfAborted();
    if (endsTheRun(error)) throw error;
    const crash = !usesModel && target.app.crash();
    if (crash)
      return unassessed(criteria, "failed", `The app crashed while "${name}" used it: ${crash}\n${target.app.logs()}`);
    return unassessed(criteria, "error", `The evaluator "${name}" threw: ${messageOf(error)}`);
  }
}

/** A model gets an app with empty data, as a new user would. A plugin only needs it to be up. */
async function revive(app: App, empty: boolean): Promise<string | undefined> {
  if (empty) return app.restart?.("empty");
  return app.crash() ? app.restart?.("keep") : undefined;
}

function contextFor(
  { evaluation, target, observed, survey, checking }: Assessing,
  criteria: EvaluatorCriterion[],
): EvaluationContext {
  const { contract, spec, brief, scope, pages, skills, evidence, checker, checkout } = evaluation;
  const { usersOwn, firstLook, previous } = evaluation;
  // Another evaluator's feedback may quote the source.
  const critique = previous?.critique.filter(({ id }) => criteria.some((own) => own.id === id)) ?? [];
  // One finding at a time, so that no two take the same id.
  const queue = inTurn();
  const trying = { evaluation, observed, survey, reportersApp: target.app };
  const seen = () =>
    structuredClone({ results: observed.criteria.filter(({ kind }) => kind !== "score"), gaps: observed.gaps });
  // If the checks reject, so does the evaluation.
  const pending = checking?.then(seen, seen);
  return {
    ...target,
    ...structuredClone({
      contract,
      criteria,
      skills,
      usersOwn,
      previous: previous && { ...previous, critique },
    }),
    ...(pending ? { results: [], pending } : seen()),
    spec,
    brief,
    scope,
    firstLook,
    pages,
    evidence,
    checker,
    readTools: checkout.readTools,
    ask: evaluation.ask ?? askNobody,
    reproduce: (finding) => queue(() => reproduce(finding, trying)),
    keep: (check) =>
      queue(async () => {
        await pending;
        return keep(check, trying);
      }),
  };
}

async function askNobody(): Promise<never> {
  throw new SparloopError("misuse", "It asked a model, and none was given. Set `usesModel` on the evaluator.");
}
