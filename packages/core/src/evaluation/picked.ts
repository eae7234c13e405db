import type { Check, Contract } from "../contract/contract";
import type { CriterionResult } from "../results";

/** A check, with the id of its criterion. */
export interface Picked {
  criterion: string;
  check: Check;
}

/** The checks of a contract that passed at the first try, in its order. */
export function checksThatPassed({ criteria }: Contract, results: readonly CriterionResult[]): Picked[] {
  const checks = results
    .flatMap(({ checks = [] }) => checks)
    .filter(({ status, flaky }) => status === "passed" && !flaky);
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
