import { ask } from "../driver/ask";
import type { RunContext } from "../driver/context";
import { storedEvidence } from "../driver/run-files";
import { deliveryResults } from "../evaluation/delivery";
import { evaluateApp, expectedIds } from "../evaluation/evaluate-app";
import { APP_GATE, type Evaluation, type Observed } from "../evaluation/evaluation";
import { baselineOf } from "../evaluation/held";
import { isFirstLookDue, previousOf } from "../evaluation/judging-so-far";
import { protectionResults } from "../evaluation/protection";
import { excused } from "../project/excuse";
import type { CriterionResult, RoundRef } from "../results";
import type { JournalEvent } from "../run/events";
import { briefOf, specOf, usersOwnOf } from "../run/messages";
import { MODES } from "../run/modes";
import { activeContract, describeScope, rubricOf, skillsOf } from "../run/scope";
import { verdictOn } from "../run/scoring";
import { currentSprint, type RoundState, type RunState, required, roundBefore } from "../run/state";

/** Evaluates a round's commit in a clean checkout. A replay keeps what evaluators have said of that commit. */
export async function evaluate(
  context: RunContext,
  { round, replay }: { round: number; replay: boolean },
): Promise<JournalEvent> {
  const { workspace } = context;
  const state = context.journal.state();
  const { settings } = state;
  const { sprint, rounds } = currentSprint(state);
  const current = required(rounds[round - 1], "such round");
  const before = round > 1 ? roundBefore(state, round) : undefined;
  const spec = required(state.spec, "spec");
  const protection = await protectionResults(workspace.history, state, current.commit);

  const evaluation: Evaluation = {
    checkout: await workspace.checkouts.clean(current.commit),
    app: state.app,
    contract: activeContract(state),
    evaluators: context.evaluators,
    checker: context.checker,
    rubric: rubricOf(state),
    scoring: settings.scoring,
    // An app that is only learned is not held to audits.
    baseline: MODES[settings.mode].learns ? undefined : baselineOf(state),
    earlier: [current, isSameWork(current, before) ? before : undefined].flatMap((one) => assessmentsOf(state, one)),
    replay,
    takenIds: [...state.contract.criteria, ...state.amendments].map(({ id }) => id),
    spec: specOf(state),
    brief: briefOf(state),
    scope: describeScope(state),
    usersOwn: usersOwnOf(state),
    firstLook: isFirstLookDue(state, current),
    previous: previousOf(state, current),
    pages: spec.pages,
    skills: skillsOf(state),
    ask: (question) => ask(context, "evaluator", question),
    evidence: storedEvidence(context),
    evaluatorMs: settings.limits.evaluatorMs,
    signal: context.signal,
    onCheck: (progress) => context.emit({ type: "check.ended", ...progress }),
    excuse: (results) => excused(results, evaluation.contract, state),
    // A ruling may yet let this round pass, and the judge is not asked again then.
    gaps: current.disputes.length > 0 ? "always" : "if-passing",
    aside: context.isJudgeScripted ? undefined : () => workspace.checkouts.aside(current.commit),
    afterwards: (results) => deliveryResults(context, evaluation, results, current),
    // Findings are paid for, and a judge that starts again may not come upon them twice.
    onCutShort: (observed) => context.journal.append(evaluated(observed)),
  };

  function evaluated({ criteria: seen, findings, gaps }: Observed): JournalEvent {
    const counted = [...seen, ...protection];
    const criteria = markRegressions(counted, resultsBefore(state, round), { sprint, round });
    const notes = new Set(criteria.filter(({ kind, checks }) => kind === "note" && checks).map(({ id }) => id));
    const expected = expectedIds(evaluation).filter((id) => !notes.has(id));
    const verdict = verdictOn(criteria, expected, settings.scoring);
    return { type: "round.evaluated", sprint, round, replay, ...verdict, criteria, findings, gaps };
  }

  return evaluated(await evaluateApp(evaluation));
}

/** Whether a round offers the code of the one before it, for the same brief. */
function isSameWork(round: RoundState, before: RoundState | undefined): boolean {
  return !round.changed && round.told === before?.told;
}

/** What evaluators said of a round. It holds only if the app started, and with the commands that it has now. */
function assessmentsOf({ appRevision }: RunState, round: RoundState | undefined): CriterionResult[] {
  if (!round || round.revision < appRevision || round.criteria.some(({ id }) => id === APP_GATE)) return [];
  return round.criteria.filter(({ status, checks }) => !checks && (status === "passed" || status === "failed"));
}

type Outcome = Pick<CriterionResult, "id" | "kind" | "status" | "brokenIn">;

/** How things stood before a round. Before the first, the inherited criteria that are unchanged held on the base commit. */
function resultsBefore(state: RunState, round: number): Outcome[] {
  const before = roundBefore(state, round);
  if (before || !state.survey?.started) return before?.criteria ?? [];
  const changed = new Set(state.amendments.filter(({ after }) => after).map(({ id }) => id));
  const held = currentSprint(state).inherited.filter((id) => !changed.has(id));
  return held.map((id) => ({ id, kind: "gate", status: "passed" }));
}

/** Gives each gate that used to pass the round that broke it. */
function markRegressions(criteria: CriterionResult[], before: Outcome[], now: RoundRef): CriterionResult[] {
  const earlier = new Map(before.map((result) => [result.id, result]));
  return criteria.map((result) => {
    if (result.kind !== "gate" || result.status !== "failed") return result;
    const last = earlier.get(result.id);
    const brokenIn = last?.status === "passed" || last?.kind === "note" ? now : last?.brokenIn;
    return brokenIn ? { ...result, brokenIn } : result;
  });
}
