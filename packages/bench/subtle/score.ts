// Gives the share of the subtle faults that each layer catches. It calls no model.
// A finding catches a fault if the clean app passes it, and the app with that fault alone fails its last step.
// Usage: tsx subtle/score.ts
import type { CheckResult, Criterion } from "@sparloop/core";
import { contractOf } from "../error-rate/contracts";
import { type Copy, copies, judgedOf, measuredOf } from "./results";
import { checker, evaluators, type SubtleFault, subjects, withApp } from "./subjects";

process.setSourceMapsEnabled(false);

/** Resolves to the number of the copy's faults that the judge caught. */
async function scoreCopy(copy: Copy): Promise<number> {
  const { name, subject } = copy;
  const { flows } = contractOf(subject);
  const run = async (criteria: Criterion[], faults: SubtleFault[]): Promise<CheckResult[]> =>
    criteria.length === 0 ? [] : withApp(subject, faults, (target) => checker.run({ flows, criteria }, target));

  const findings = judgedOf(copy)?.findings;
  if (!findings) {
    console.log(`${name}: not judged, so its ${copy.faults.length} faults count as missed`);
    return 0;
  }
  const onClean = await run(findings, []);
  const sound = findings.filter(({ id }) => onClean.some((one) => one.criterion === id && one.status === "passed"));
  for (const { description } of findings.filter((finding) => !sound.includes(finding))) {
    console.log(`${name}: the clean app fails this too: ${description}`);
  }
  let caught = 0;
  for (const fault of copy.faults) {
    const failures = (await run(sound, [fault])).filter(({ status }) => status === "failed");
    const finding = sound.find(({ id, checks }) =>
      failures.some(({ criterion, failedStep }) => criterion === id && failedStep === checks?.[0]?.steps.length),
    );
    if (finding) caught++;
    console.log(`${name} ${fault.id}: ${finding ? `caught by "${finding.description}"` : "missed"}`);
  }
  return caught;
}

const releases = await Promise.all(evaluators.map((evaluator) => evaluator.prepare?.({})));
for (const heldOut of [false, true]) {
  let judge = 0;
  for (const copy of copies().filter(({ subject }) => subject.heldOut === heldOut)) judge += await scoreCopy(copy);
  const subtle = subjects
    .filter((subject) => subject.heldOut === heldOut)
    .flatMap((subject) => measuredOf(subject).outcomes)
    .filter(({ visible }) => visible.length === 0);
  const hidden = subtle.filter((one) => one.hidden.length > 0).length;
  const gaps = subtle.filter((one) => one.hidden.length === 0 && one.gap).length;
  const share = Math.round((100 * (hidden + gaps + judge)) / subtle.length);
  const faults = `${subtle.length} ${heldOut ? "held-out " : ""}faults`;
  console.log(`Of ${faults}: hidden checks ${hidden}, then gaps ${gaps}, then the judge ${judge}. In all ${share}%.`);
}
for (const release of releases) await release?.();
