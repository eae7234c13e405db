import type { Check, Contract } from "../contract/contract";
import type { CriterionResult } from "../results";

/** A check, with the id of its criterion. */
export interface Picked {
  criterion: string;
  check: Check;
}

/** The checks of a contract that passed, in its order. Those that needed a rerun are left out, unless `slowOnes`. */
export function checksThatPassed(
  { criteria }: Contract,
  results: readonly CriterionResult[],
  { slowOnes = false } = {},
): Picked[] {
  const checks = results
    .flatMap(({ checks = [] }) => checks)
    .filter(({ status, flaky }) => status === "passed" && (slowOnes || !flaky));
  const passed = new Set(checks.map(({ criterion, index }) => `${index} ${criterion}`));
  return criteria.flatMap(({ id, checks = [] }) =>
    checks.flatMap((check, index) => (passed.has(`${index} ${id}`) ? { criterion: id, check } : [])),
  );
}

/** A contract that has these checks and no others, so that a run of it gives their results in the same order. */
export function only(contract: Contract, picked: readonly Picked[]): Contract {
  return {
    ...contract,
    criteria: picked.map(({ criterion, check }) => ({ id: criterion, description: "", checks: [check] })),
  };
}
