import { type Check, type Contract, type Criterion, checkKey } from "./contract/contract";
import type { RoundRef } from "./results";
import type { Amendment } from "./run/events";
import { activeContract } from "./run/scope";
import { currentSprint, type RoundState, type RunState, roundBefore } from "./run/state";

// All that reaches the generator of contracts and results is built here, in types that have no place for a score,
// the judge's reasoning or a hidden check.

/** A criterion as the generator may see it. */
type VisibleCriterion = Omit<Criterion, "weight" | "threshold">;

/** A contract as the generator may see it. */
export interface VisibleContract extends Omit<Contract, "criteria"> {
  criteria: VisibleCriterion[];
}

/** One remark on the last round. */
export interface Remark {
  id: string;
  description: string;
  text: string;
  /** A scored criterion that by itself keeps the round from passing. */
  fallsShort: boolean;
  brokenIn?: RoundRef;
  /** The checks that failed, which are hidden no more. */
  checks: Check[];
}

/** What the generator is told of the last round. */
export interface Feedback {
  passed: boolean;
  /** Gates that failed. */
  failures: Remark[];
  /** What the judge and other scorers would have done better. */
  critique: Remark[];
  /** What audits noticed, which fails nothing. */
  notes: Remark[];
  rulings: Pick<Amendment, "id" | "upheld" | "reason">[];
}

/** Whether the generator must not be shown this check. */
export function isSecret(state: RunState, check: Check): boolean {
  return check.hidden === true && !state.revealed.includes(checkKey(check));
}

/** A contract without its hidden checks and its numbers. */
export function visibleContract(state: RunState, contract: Contract): VisibleContract {
  const criteria = contract.criteria.map(({ id, description, features, checks = [] }) => {
    const visible = checks.filter((check) => !isSecret(state, check));
    return { id, description, features, ...(visible.length > 0 && { checks: visible }) };
  });
  return { ...contract, criteria };
}

/** The feedback for the build of a round, if a round came before it. */
export function feedbackFor(state: RunState, { round }: RoundState): Feedback | undefined {
  const last = roundBefore(state, round);
  if (!last) return undefined;
  const { sprint } = currentSprint(state);
  // After an amendment the last round was replayed, so its results point into this contract. An earlier sprint's may not.
  const criteria = round > 1 ? activeContract(state).criteria : [];
  const remarks = (keep: (result: RoundState["criteria"][number]) => boolean): Remark[] =>
    last.criteria
      .filter((result) => !result.blocked && keep(result))
      .map(({ id, description, kind, status, feedback, brokenIn, checks = [] }) => {
        const written = criteria.find((criterion) => criterion.id === id)?.checks ?? [];
        const failed = checks.flatMap(({ status, index }) => (status === "failed" && written[index]) || []);
        return {
          id,
          description,
          text: feedback,
          fallsShort: kind === "score" && status === "failed",
          brokenIn,
          checks: failed,
        };
      });
  return {
    passed: last.passed,
    failures: remarks(({ kind, status }) => kind === "gate" && status === "failed"),
    critique: remarks(({ kind, feedback }) => kind === "score" && feedback !== ""),
    notes: remarks(({ kind, status }) => kind === "note" && status === "failed"),
    rulings: state.amendments
      .filter((amendment) => amendment.sprint === sprint && amendment.round === round - 1)
      .map(({ id, upheld, reason }) => ({ id, upheld, reason })),
  };
}
