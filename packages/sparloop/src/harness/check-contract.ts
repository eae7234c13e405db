import {
  APP_GATE,
  bullets,
  type Checker,
  type Contract,
  FIRST_START_GATE,
  PROTECTION_GATE,
  SparloopError,
} from "@sparloop/core";

/** Throws one error for all of these problems, if there are any. */
export function refuse(heading: string, problems: string[]): void {
  if (problems.length > 0) throw new SparloopError("misuse", `${heading}\n${bullets(problems)}`);
}

/** The user's contract, validated. */
export function parseContract(value: unknown, checker: Checker): Contract {
  const { contract, problems } = checker.parse(value);
  if (contract) return contract;
  throw new SparloopError("misuse", `The contract is not valid:\n${bullets(problems.map(({ message }) => message))}`);
}

/** Throws if two things that get a result would share an id. */
export function checkIds(owners: Record<string, readonly { id: string }[]>): void {
  const seen = new Map([APP_GATE, PROTECTION_GATE, FIRST_START_GATE].map((id) => [id, "the harness"]));
  const clashes: string[] = [];
  for (const [owner, items] of Object.entries(owners)) {
    for (const { id } of items) {
      if (seen.has(id)) clashes.push(`"${id}" is used by ${seen.get(id)} and by ${owner}. Rename one.`);
      seen.set(id, owner);
    }
  }
  refuse("Criteria need ids of their own:", clashes);
}
