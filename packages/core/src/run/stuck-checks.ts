import { STUCK_CLAIM } from "../prompts/rule";
import type { Dispute } from "./events";
import { currentRound, currentSprint, type RunState } from "./state";

/** So many errors have one cause, and it is not how the checks are written. */
const MAX_CASES = 20;

/**
 * A dispute of each criterion that a model wrote whose checks keep ending in `error` in this round, once one attempt is left.
 * A bad selector or query does that, and no retry or resume would get past it, so the evaluator hears of each once.
 */
export function stuckChecks(state: RunState): Dispute[] {
  const { settings, failures, amendments } = state;
  const { sprint } = currentSprint(state);
  const { round, criteria } = currentRound(state);
  if (failures.length < settings.limits.attempts - 1) return [];
  const heard = amendments.filter((one) => one.sprint === sprint && one.round === round);
  const excluded = [...heard, ...(settings.contract?.criteria ?? [])].map(({ id }) => id);
  return criteria
    .filter(({ id, status, checks }) => status === "error" && checks && !excluded.includes(id))
    .slice(0, MAX_CASES)
    .map(({ id }) => ({ id, reason: STUCK_CLAIM }));
}
