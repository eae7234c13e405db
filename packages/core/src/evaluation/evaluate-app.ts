import type { CheckTarget } from "../contract/step";
import { messageOf } from "../errors";
import type { EvaluatorCriterion } from "../evaluator";
import { unevaluated } from "../run/scoring";
import { type Assessing, assess, judgedCriteria } from "./assess";
import { unassessed } from "./assessments";
import { resultsOfAudits, runAudits } from "./audits";
import { resultsOfChecks } from "./check-results";
import { judgeEarly } from "./early-judge";
import type { Evaluation, Observed } from "./evaluation";
import { findGaps } from "./gaps";
import { blameTheMachine } from "./machine";
import { notStarted } from "./not-started";

/** Starts the app, runs checks and audits, and has each evaluator assess its criteria. */
export async function evaluateApp(evaluation: Evaluation): Promise<Observed> {
  const { checkout, checker, evaluators, evidence, signal } = evaluation;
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
    const assessing: Assessing = { evaluation, target, observed, survey: checker.survey() };
    const checking = checkApp(assessing);
    const judging = judgeEarly({ ...assessing, checking });
    await Promise.allSettled([checking, judging]);
    const [, early] = await Promise.all([checking, judging]);
    // Models go last where they can: if something cheaper cannot be evaluated, the round is tried again.
    for (const evaluator of evaluators.filter(({ usesModel }) => usesModel)) {
      criteria.push(...((evaluator.judges && early) || (await assess(evaluator, assessing))));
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

/** All that needs no model: checks, audits, plugins and the search for gaps. */
async function checkApp(assessing: Assessing): Promise<void> {
  const { evaluation, target, observed, survey } = assessing;
  const { contract, checker, evaluators, baseline, pages, onCheck } = evaluation;
  const checked = resultsOfChecks(contract, await checker.run(contract, target, { onCheck }));
  const results = evaluation.excuse?.(checked) ?? checked;
  if (baseline) {
    const outcomes = await runAudits(evaluators, { ...target, contract, pages }, evaluation.evaluatorMs);
    results.push(...resultsOfAudits(outcomes, baseline));
  }
  await blameTheMachine(results, target.shell, target.app);
  observed.criteria.unshift(...results);
  for (const evaluator of evaluators.filter(({ usesModel }) => !usesModel)) {
    observed.criteria.push(...(await assess(evaluator, assessing)));
  }
  observed.gaps = await findGaps(evaluation, survey, observed.criteria, target);
}

/** The ids that must have a result for the evaluation to pass. */
export function expectedIds(evaluation: Evaluation): string[] {
  return everyCriterion(evaluation).map(({ id }) => id);
}

function everyCriterion({ contract, rubric, evaluators }: Evaluation): EvaluatorCriterion[] {
  return [...contract.criteria, ...rubric, ...evaluators.flatMap(({ criteria = [] }) => criteria)];
}
