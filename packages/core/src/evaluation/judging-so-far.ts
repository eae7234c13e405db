import type { EvaluationContext } from "../evaluator";
import { currentSprint, type RoundState, type RunState, roundBefore } from "../run/state";

/**
 * Whether the judge should meet the app as a newcomer. That guards against what a model's spec or contract excuses,
 * so it is due once for each sprint's new features, and again when the user has asked for something else.
 */
export function isFirstLookDue(state: RunState, current: RoundState): boolean {
  const { integration, rounds } = currentSprint(state);
  if (state.settings.contract) return false;
  const judged = integration ? state.sprints.flatMap((sprint) => sprint.rounds) : rounds;
  return !judged.some((round) => round !== current && round.told === current.told && wasJudged(round));
}

/** What is left of the round before once its scores and their reasons are taken out. A pivot starts afresh. */
export function previousOf(state: RunState, { round, pivot }: RoundState): EvaluationContext["previous"] {
  const before = roundBefore(state, round);
  if (!before || pivot || !wasJudged(before)) return undefined;
  return {
    critique: before.criteria.filter(({ kind }) => kind === "score").map(({ id, feedback }) => ({ id, feedback })),
    results: before.criteria.filter(({ kind }) => kind !== "score"),
  };
}

function wasJudged({ criteria }: RoundState): boolean {
  return criteria.some(({ kind, blocked }) => kind === "score" && !blocked);
}
