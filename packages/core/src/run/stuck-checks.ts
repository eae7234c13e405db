import type { CriterionResult } from "../results";
import { currentRound, currentSprint, type RunState } from "./state";

/**
 * The criteria that a model wrote whose checks keep ending in `error` in this round, once one attempt is left.
 * A bad selector or query does that, and no retry or resume would get past it, so the evaluator hears of each once.
 */
export function stuckChecks(state: RunState): CriterionResult[] {
  const { settings, failures, amendments } = state;
  const { sprint } = currentSprint(state);
  const { round, next, criteria } = currentRound(state);
  if (next !== "evaluate" || failures.length < settings.limits.attempts - 1) return [];
  const heard = amendments.filter((one) => one.sprint === sprint && one.round === round);
  const excluded = [...heard, ...(settings.contract?.criteria ?? [])].map(({ id }) => id);
  return criteria.filter(({ id, status, checks }) => status === "error" && checks && !excluded.includes(id));
}
