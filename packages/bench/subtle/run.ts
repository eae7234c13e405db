// Reports, for each subtle fault, whether the visible checks pass, a hidden check catches it, and a gap points at it.
// It writes results/APP.json, from which judge.ts takes the faults that are left.
// Usage: tsx subtle/run.ts [APP...]
import { type Gap, isChecked, wordGap } from "@sparloop/core";
import { contractOf } from "../error-rate/contracts";
import { blame, checker, evaluators, type Probe, probesOf } from "./blame";
import { type Outcome, save } from "./results";
import { type Subject, type SubtleFault, subjects, withApp } from "./subjects";

process.setSourceMapsEnabled(false);

function pointsAt({ kind, subject }: Gap, { gap }: SubtleFault): boolean {
  return kind === gap?.kind && subject.replace(/\/[:{][^/]*/g, "/*") === gap.subject;
}

async function measure(subject: Subject): Promise<void> {
  const contract = contractOf(subject);
  const { flows } = contract;
  const probes = probesOf(contract);
  const blamed = await blame({ subject, flows, probes }, subject.faults);
  const uncaught = (): SubtleFault[] => subject.faults.filter((fault) => !blamed.has(fault));
  // One fault can hide another, so the rest are tried without those that were caught.
  for (let known = 0; blamed.size > known; ) {
    known = blamed.size;
    const hidden = probes.filter(({ check }) => check.hidden);
    for (const entry of await blame({ subject, flows, probes: hidden }, uncaught())) blamed.set(...entry);
  }
  console.log(`${subject.name}: checks catch ${[...blamed.keys()].map(({ id }) => id).join(", ") || "none"}`);

  // A run looks for gaps once its checks pass.
  const checked = { ...contract, criteria: contract.criteria.filter(isChecked) };
  const gaps = await withApp(subject, uncaught(), (target) => checker.survey().add(checked, target));
  const outcomes = subject.faults.map((fault): Outcome => {
    const layer = (hidden: boolean): string[] => {
      const own: Probe[] = blamed.get(fault)?.filter(({ check }) => (check.hidden ?? false) === hidden) ?? [];
      return [...new Set(own.map(({ criterion }) => criterion))];
    };
    return { id: fault.id, visible: layer(false), hidden: layer(true), gap: gaps.some((gap) => pointsAt(gap, fault)) };
  });

  for (const { id, visible, hidden, gap } of outcomes) {
    const passes = visible.length > 0 ? `fail (${visible})` : "pass";
    console.log(
      `${subject.name} ${id}: visible ${passes}, hidden ${hidden.join() || "miss"}, gap ${gap ? "yes" : "no"}`,
    );
  }
  for (const gap of gaps) console.log(`  ${wordGap(gap)}`);
  save(subject.name, { outcomes, gaps });
}

const names = process.argv.slice(2);
const releases = await Promise.all(evaluators.map((evaluator) => evaluator.prepare?.({})));
await Promise.all(subjects.filter(({ name }) => names.length === 0 || names.includes(name)).map(measure));
for (const release of releases) await release?.();
