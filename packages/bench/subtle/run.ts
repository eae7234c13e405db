// Reports, for each subtle fault, whether the visible checks pass, a hidden check catches it, and a gap points at it.
// It writes results/SET.json, from which judge.ts takes the faults that are left.
// Usage: tsx subtle/run.ts [SET...]
import { type Gap, isChecked, wordGap } from "@sparloop/core";
import { contractOf } from "../error-rate/contracts";
import { type Outcome, save } from "./results";
import { checker, evaluators, type Subject, type SubtleFault, subjects, withApp } from "./subjects";

process.setSourceMapsEnabled(false);

function pointsAt({ kind, subject }: Gap, { gap }: SubtleFault): boolean {
  return kind === gap?.kind && subject.replace(/\/[:{][^/]*/g, "/*") === gap.subject;
}

async function measure(subject: Subject): Promise<void> {
  const whole = contractOf(subject);
  const contract = { ...whole, criteria: whole.criteria.filter(isChecked) };
  const outcomes: Outcome[] = [];
  const uncaught: SubtleFault[] = [];
  // Each fault is tried alone, since one can hide another.
  for (const fault of subject.faults) {
    const results = await withApp(subject, [fault], (target) => checker.run(contract, target));
    const broken = results.find(({ status }) => status === "error");
    if (broken) throw new Error(`A check of ${subject.name} could not be evaluated: ${broken.feedback}`);
    const failed = results.filter(({ status }) => status === "failed");
    const outcome: Outcome = { id: fault.id, visible: [], hidden: [], gap: false };
    for (const { criterion, index } of failed) {
      const check = contract.criteria.find(({ id }) => id === criterion)?.checks?.[index];
      const layer = check?.hidden ? outcome.hidden : outcome.visible;
      if (!layer.includes(criterion)) layer.push(criterion);
    }
    outcomes.push(outcome);
    if (failed.length === 0) uncaught.push(fault);
  }

  // A run looks for gaps once its checks pass.
  const gaps = await withApp(subject, uncaught, (target) => checker.survey().add(contract, target));
  for (const outcome of outcomes) {
    outcome.gap = uncaught.some((fault) => fault.id === outcome.id && gaps.some((gap) => pointsAt(gap, fault)));
  }

  for (const { id, visible, hidden, gap } of outcomes) {
    const passes = visible.length > 0 ? `fail (${visible})` : "pass";
    console.log(
      `${subject.set} ${id}: visible ${passes}, hidden ${hidden.join() || "miss"}, gap ${gap ? "yes" : "no"}`,
    );
  }
  for (const gap of gaps) console.log(`  ${wordGap(gap)}`);
  save(subject.set, { outcomes, gaps });
}

const names = process.argv.slice(2);
const releases = await Promise.all(evaluators.map((evaluator) => evaluator.prepare?.({})));
await Promise.all(subjects.filter(({ set }) => names.length === 0 || names.includes(set)).map(measure));
for (const release of releases) await release?.();
