import type { Check, Contract } from "@sparloop/core";
import { createChecker, defaultEvaluators } from "@sparloop/evaluators";
import { type Subject, type SubtleFault, withApp } from "./subjects";

/** One check, with the id of its criterion. */
export interface Probe {
  criterion: string;
  check: Check;
}

/** The evaluators that all of these measurements use. */
export const evaluators = defaultEvaluators();

/** Their checker. */
export const checker = createChecker(evaluators);

/** Every check of a contract. */
export function probesOf({ criteria }: Contract): Probe[] {
  return criteria.flatMap(({ id, checks = [] }) => checks.map((check) => ({ criterion: id, check })));
}

/** Checks to try on an app. */
export interface Trial {
  subject: Subject;
  flows: Contract["flows"];
  probes: Probe[];
}

/** The checks that fail on a copy with these faults. With `hasty`, a failure is neither waited out in full nor rerun. */
async function failing({ subject, flows, probes }: Trial, faults: SubtleFault[], hasty = false): Promise<Probe[]> {
  if (probes.length === 0) return [];
  const criteria = probes.map(({ check }, index) => ({ id: `p${index}`, description: "A probe.", checks: [check] }));
  const results = await withApp(subject, faults, (target) =>
    checker.run({ flows, criteria }, target, { provingRed: hasty }),
  );
  const broken = results.find(({ status }) => status === "error");
  if (broken) throw new Error(`A check of ${subject.name} could not be evaluated: ${broken.feedback}`);
  return probes.filter((_, index) => results.some((one) => one.criterion === `p${index}` && one.status === "failed"));
}

/**
 * For each fault, the checks that fail when it is the only one. The faults are applied together and then halved, with
 * only the checks that still fail, which costs far less than every check on every fault.
 */
export async function blame(trial: Trial, faults: SubtleFault[]): Promise<Map<SubtleFault, Probe[]>> {
  const [first, second] = faults;
  if (!first) return new Map();
  const probes = await failing(trial, faults, second !== undefined);
  if (probes.length === 0) return new Map();
  if (!second) return new Map([[first, probes]]);
  const middle = Math.ceil(faults.length / 2);
  const left = await blame({ ...trial, probes }, faults.slice(0, middle));
  return new Map([...left, ...(await blame({ ...trial, probes }, faults.slice(middle)))]);
}
