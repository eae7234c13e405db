import { MODES } from "./modes";
import type { RunSettings } from "./settings";
import type { RoundState, SprintState } from "./state";

/** Scores this close are within a judge's noise. */
const NEAR_TIE = 0.25;

function gatesPassed({ criteria }: RoundState): number {
  return criteria.filter(({ kind, status }) => kind === "gate" && status === "passed").length;
}

/** Two rounds that passed are level: one has more gates only because it was evaluated after a finding was added. */
function byGates(a: RoundState, b: RoundState): number {
  // A round that was built before a message answers another brief.
  if (a.told !== b.told) return b.told - a.told;
  if (a.passed && b.passed) return 0;
  return Number(b.passed) - Number(a.passed) || gatesPassed(b) - gatesPassed(a);
}

/** The evaluated rounds, best first: by passed, then most gates passed, then score. Of two equals, the later. */
function ranked({ rounds }: SprintState): RoundState[] {
  return rounds
    .filter(({ next }) => next === "done")
    .sort((a, b) => byGates(a, b) || (b.score ?? -1) - (a.score ?? -1) || b.round - a.round);
}

/** The two best rounds, if they differ only by a sliver of score. */
export function nearTie(sprint: SprintState): [RoundState, RoundState] | undefined {
  const [first, ...others] = ranked(sprint);
  const second = others.find(({ commit }) => commit !== first?.commit);
  if (!first || !second || first.score === null || second.score === null) return undefined;
  return byGates(first, second) === 0 && first.score - second.score <= NEAR_TIE ? [first, second] : undefined;
}

/** The judge's answer on two rounds side by side, if it has given one. */
export function comparisonOf(
  sprint: SprintState,
  pair: [RoundState, RoundState],
): SprintState["comparisons"][number] | undefined {
  return sprint.comparisons.find(({ rounds }) => pair.every(({ round }) => rounds.includes(round)));
}

/** The round that the sprint would end on now. */
export function bestRound(sprint: SprintState): RoundState | undefined {
  const tie = nearTie(sprint);
  const winner = tie && comparisonOf(sprint, tie)?.winner;
  return tie?.find(({ round }) => round === winner) ?? ranked(sprint)[0];
}

/** Whether the last two rounds failed to beat the best score before them, since the last change of direction. */
function hasStalled({ rounds }: SprintState): boolean {
  const lastPivot = rounds.findLastIndex(({ pivot }) => pivot);
  const scores = rounds.slice(Math.max(0, lastPivot)).flatMap(({ score }) => score ?? []);
  return scores.length >= 3 && Math.max(...scores.slice(-2)) <= Math.max(...scores.slice(0, -2));
}

/** Whether the next build should drop its direction. The last round never does, since a new try needs one to refine it. */
export function shouldPivot({ limits, mode, scoring }: RunSettings, sprint: SprintState): boolean {
  const latest = sprint.rounds.at(-1);
  const lastRound = sprint.rounds.some(({ passed }) => passed)
    ? Math.min(limits.minRounds, limits.rounds)
    : limits.rounds;
  if (!latest || latest.round + 1 >= lastRound || !hasStalled(sprint)) return false;
  if (MODES[mode].pivotsGoodWork) return true;
  // Work that scores well and only fails a check needs a repair, not a new direction.
  const someScoreIsLow = latest.criteria.some(({ score, status }) => score !== undefined && status === "failed");
  return latest.score !== null && (someScoreIsLow || latest.score < scoring.average);
}
