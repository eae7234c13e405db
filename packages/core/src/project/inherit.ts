import { type Contract, isChecked, type Step } from "../contract/contract";
import type { Amendment } from "../run/events";
import type { RunSettings } from "../run/settings";
import { paragraphs } from "../text";

/** The part of the project's contract that a run is held to: all that a given contract does not replace. */
export function inheritedContract({ project, contract: given, judged }: RunSettings): Contract {
  if (!project) return { criteria: [] };
  const replaced = new Set(given?.criteria.map(({ id }) => id));
  const criteria = project.contract.criteria.filter((one) => !replaced.has(one.id) && (judged || isChecked(one)));
  return withFlowsApart({ ...project.contract, criteria }, given?.flows ?? {});
}

/** A given contract, after the inherited one. */
export function withGiven(inherited: Contract, given: Contract): Contract {
  const flows = { ...inherited.flows, ...given.flows };
  const isKnown = given.interface && inherited.interface?.includes(given.interface.trim());
  const text = isKnown ? inherited.interface : paragraphs(inherited.interface, given.interface);
  return {
    ...given,
    ...(text && { interface: text }),
    ...(inherited.flows && { flows }),
    criteria: [...inherited.criteria, ...given.criteria],
  };
}

/** An amendment for each inherited criterion that a given contract replaces with other checks. */
export function replacedByGiven({ project, contract }: RunSettings): Amendment[] {
  return (contract?.criteria ?? []).flatMap((after) => {
    const before = project?.contract.criteria.find(({ id }) => id === after.id);
    if (!before || JSON.stringify(before.checks) === JSON.stringify(asInherited(after).checks)) return [];
    const reason = "The run's own contract has a criterion with this id.";
    return { kind: "superseded", id: after.id, upheld: true, reason, before, after };
  });
}

/** A criterion as later runs get it. Every inherited check is a guard, and none is hidden, so both flags go. */
export function asInherited<Some extends Contract["criteria"][number]>(criterion: Some): Some {
  const checks = criterion.checks?.map(({ hidden: _hidden, guard: _guard, ...check }) => check);
  return checks ? { ...criterion, checks } : criterion;
}

/** Inherited checks must keep their meaning, so an inherited flow gives up its name to a given one that differs. */
function withFlowsApart(contract: Contract, given: Record<string, Step[]>): Contract {
  const flows = Object.entries(contract.flows ?? {});
  const taken = new Set([...flows.map(([name]) => name), ...Object.keys(given)]);
  const names = new Map<unknown, string>();
  const rename = (steps: Step[]): Step[] =>
    steps.map((step) => (step.do === "use" && names.has(step.flow) ? { ...step, flow: names.get(step.flow) } : step));
  const clashes = ([name, steps]: [string, Step[]]): boolean =>
    !names.has(name) && Object.hasOwn(given, name) && JSON.stringify(given[name]) !== JSON.stringify(rename(steps));

  // A flow that uses a renamed one differs from its namesake too.
  for (let clash = flows.find(clashes); clash; clash = flows.find(clashes)) {
    let number = 2;
    while (taken.has(`${clash[0]}${number}`)) number++;
    names.set(clash[0], `${clash[0]}${number}`);
    taken.add(`${clash[0]}${number}`);
  }
  if (names.size === 0) return contract;
  const criteria = contract.criteria.map((one) =>
    one.checks ? { ...one, checks: one.checks.map((check) => ({ ...check, steps: rename(check.steps) })) } : one,
  );
  const renamed = flows.map(([name, steps]) => [names.get(name) ?? name, rename(steps)]);
  const isUsed = (name: string): boolean =>
    JSON.stringify([criteria, renamed]).includes(`"flow":${JSON.stringify(name)}`);
  const kept = renamed.filter(([name]) => ![...names.values()].includes(name as string) || isUsed(name as string));
  return { ...contract, criteria, flows: Object.fromEntries(kept) };
}
