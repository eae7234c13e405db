import type { App } from "../app";
import { isChecked } from "../contract/contract";
import type { CheckTarget } from "../contract/step";
import { abortable, withDeadline } from "../driver/abortable";
import { endsTheRun, messageOf, SparloopError } from "../errors";
import type { EvaluationContext, Evaluator, EvaluatorCriterion } from "../evaluator";
import { inTurn } from "../in-turn";
import type { CriterionResult } from "../results";
import { unevaluated } from "../run/scoring";
import { grade, resultsOfAssessments, unassessed } from "./assessments";
import { resultsOfAudits, runAudits } from "./audits";
import { resultsOfChecks } from "./check-results";
import type { Evaluation, Observed } from "./evaluation";
import { reproduce } from "./findings";
import { blameTheMachine } from "./machine";
import { notStarted } from "./not-started";

/** An evaluator that was stopped in an agent's step has this long to see that step's spend into the journal. */
const GRACE_MS = 1500;

/** Starts the app, runs checks and audits, and has each evaluator assess its criteria. */
export async function evaluateApp(evaluation: Evaluation): Promise<Observed> {
  const { checkout, contract, checker, evaluators, baseline, evidence, signal } = evaluation;
  const { app, failure } = await checkout.launch(evaluation.app, signal);
  if (!app) {
    const scores = judgedCriteria(evaluation);
    const gates = everyCriterion(evaluation).filter((criterion) => !scores.includes(criterion));
    const criteria = notStarted(failure, { gates, scores });
    await blameTheMachine(criteria, checkout.shell);
    return { criteria, findings: [] };
  }
  const observed: Observed = { criteria: [], findings: [] };
  const { criteria, findings } = observed;
  try {
    const target: CheckTarget = { app, workdir: checkout.dir, shell: checkout.shell, evidence, signal };
    criteria.push(...resultsOfChecks(contract, await checker.run(contract, target, { onCheck: evaluation.onCheck })));
    if (baseline) {
      const outcomes = await runAudits(
        evaluators,
        { ...target, contract, pages: evaluation.pages },
        evaluation.evaluatorMs,
      );
      criteria.push(...resultsOfAudits(outcomes, baseline));
    }
    await blameTheMachine(criteria, checkout.shell, app);
    // Models go last: if something cheaper cannot be evaluated, the round is tried again and their work would be wasted.
    const cheapFirst = evaluators.toSorted((a, b) => Number(a.usesModel ?? false) - Number(b.usesModel ?? false));
    for (const evaluator of cheapFirst) {
      criteria.push(...(await assess(evaluation, evaluator, target, observed)));
    }
    if (!evaluators.some(({ judges }) => judges)) {
      criteria.push(...unassessed(judgedCriteria(evaluation), "skipped", "It has no checks, and there is no judge."));
    }
    await app.stop();
    if (unevaluated(criteria).length === 0) {
      const last = (await evaluation.afterwards?.(criteria)) ?? [];
      await blameTheMachine(last, checkout.shell);
      criteria.push(...last);
    }
    return observed;
  } catch (error) {
    if (findings.length > 0) {
      const left = everyCriterion(evaluation).filter(({ id }) => !criteria.some((result) => result.id === id));
      const unfinished = unassessed(left, "error", `The evaluation was cut short: ${messageOf(error)}`);
      await evaluation.onCutShort?.({ criteria: [...criteria, ...unfinished], findings: [...findings] });
    }
    throw error;
  } finally {
    await app.stop();
  }
}

/** The ids that must have a result for the evaluation to pass. */
export function expectedIds(evaluation: Evaluation): string[] {
  return everyCriterion(evaluation).map(({ id }) => id);
}

function everyCriterion({ contract, rubric, evaluators }: Evaluation): EvaluatorCriterion[] {
  return [...contract.criteria, ...rubric, ...evaluators.flatMap(({ criteria = [] }) => criteria)];
}

function judgedCriteria({ contract, rubric }: Evaluation): EvaluatorCriterion[] {
  return [...contract.criteria.filter((criterion) => !isChecked(criterion)), ...rubric];
}

async function assess(
  evaluation: Evaluation,
  evaluator: Evaluator,
  target: CheckTarget,
  observed: Observed,
): Promise<CriterionResult[]> {
  const { name, usesModel } = evaluator;
  const criteria = [...(evaluator.judges ? judgedCriteria(evaluation) : []), ...(evaluator.criteria ?? [])];
  if (criteria.length === 0) return [];
  const earlier = criteria.flatMap((criterion) => {
    const said = evaluation.earlier?.find(
      ({ id, description }) => id === criterion.id && description === criterion.description,
    );
    // A ruling may have changed its threshold or its weight since.
    return said?.score === undefined ? (said ?? []) : { ...said, ...grade(said.score, criterion, evaluation.scoring) };
  });
  if (earlier.length === criteria.length && (usesModel || evaluation.replay)) return earlier;
  if (usesModel && !evaluation.ask) return unassessed(criteria, "skipped", "It needs a model, and none was given.");
  if (usesModel && unevaluated(observed.criteria).length > 0) {
    return unassessed(criteria, "skipped", "No model was asked, because something else could not be evaluated.");
  }
  const down = await revive(target.app, usesModel ?? false);
  if (down) return unassessed(criteria, "failed", `The app did not start again: ${down}`);

  const evaluate = (signal: AbortSignal): unknown =>
    evaluator.evaluate?.(contextFor(evaluation, { ...target, signal }, criteria, observed));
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
  evaluation: Evaluation,
  target: CheckTarget,
  criteria: EvaluatorCriterion[],
  observed: Observed,
): EvaluationContext {
  const { contract, spec, brief, scope, pages, skills, evidence, checker, checkout } = evaluation;
  // One finding at a time, so that no two take the same id.
  const queue = inTurn();
  return {
    ...target,
    ...structuredClone({
      contract,
      criteria,
      skills,
      results: observed.criteria.filter(({ kind }) => kind !== "score"),
    }),
    spec,
    brief,
    scope,
    pages,
    evidence,
    checker,
    readTools: checkout.readTools,
    ask: evaluation.ask ?? askNobody,
    reproduce: (finding) => queue(() => reproduce(finding, { evaluation, observed, reportersApp: target.app })),
  };
}

async function askNobody(): Promise<never> {
  throw new SparloopError("misuse", "It asked a model, and none was given. Set `usesModel` on the evaluator.");
}
