import { availableParallelism } from "node:os";
import { type CheckResult, type Contract, type Step, stepsReached } from "@sparloop/core";
import type { Bench, Case } from "./attempt";
import type { Trial } from "./trial";
import { show } from "./values";

/** A case on its way to a verdict. */
export interface Job extends Case {
  criterion: string;
  index: number;
  /** The jobs of the same check, this one among them. */
  siblings: Job[];
  /** The trial that counts, unless a diagnosis shows that the app was only slow. */
  first?: Trial;
  /** When its first trial began and ended, which tells who its neighbours were. */
  span?: { from: number; to: number };
  final?: Trial;
  /** The time that all of its trials took. */
  spentMs: number;
}

/** Checks mostly wait, so there are more of them than cores. */
const SIDE_BY_SIDE: number = Math.min(8, availableParallelism() + 2);

/** For each check of a contract, a job for each of its values. */
export function jobsOf(contract: Contract, provingRed = false): Job[][] {
  return contract.criteria.flatMap(({ id, checks = [] }) =>
    checks.map((check, index) => {
      // A guard is meant to pass even while proving red, so it gets the full time.
      const job = { check, criterion: id, index, hurried: provingRed && !check.guard, siblings: [] as Job[] };
      for (const item of check.each ?? [undefined]) job.siblings.push({ ...job, item, spentMs: 0 });
      return job.siblings;
    }),
  );
}

/** Whether a check restarts the app, by itself or in a flow. */
function restartsApp(job: Case, bench: Bench): boolean {
  return hasStep(job, bench, (step) => bench.vocabulary.steps[step.do]?.restarts);
}

function runsAlone(job: Case, bench: Bench): boolean {
  return job.check.exclusive || hasStep(job, bench, (step) => bench.vocabulary.steps[step.do]?.alone?.(step));
}

function hasStep({ check }: Case, { flows = {} }: Bench, isMeant: (step: Step) => boolean | undefined): boolean {
  return stepsReached(check, flows).some(isMeant);
}

/**
 * Works through jobs from the least disturbing to the most: side by side those that share the app, and then one at a
 * time those that need it alone, restart it, and empty its data.
 */
export async function inTurns(jobs: Job[], bench: Bench, work: (job: Job) => Promise<void>): Promise<void> {
  const turns: Job[][] = [[], [], [], []];
  for (const job of jobs)
    turns[job.check.fresh ? 3 : restartsApp(job, bench) ? 2 : runsAlone(job, bench) ? 1 : 0]?.push(job);
  const [shared = [], ...solitary] = turns;
  await sideBySide(shared, SIDE_BY_SIDE, work);
  for (const job of solitary.flat()) await work(job);
}

/** It waits for every worker even when one rejects, so that nothing is left running. */
async function sideBySide(jobs: Job[], width: number, work: (job: Job) => Promise<void>): Promise<void> {
  const queue = jobs.values();
  const workers = Array.from({ length: width }, async () => {
    for (const job of queue) await work(job);
  });
  for (const worker of await Promise.allSettled(workers)) if (worker.status === "rejected") throw worker.reason;
}

/** One result for all of a check's values: a failure outweighs an error, which outweighs a pass. */
export function resultOf(jobs: Job[]): CheckResult {
  const failed = jobs.filter((job) => job.final?.status === "failed");
  const worst = (failed[0] ?? jobs.find((job) => job.final?.status === "error") ?? jobs[0]) as Job;
  const { status, failure, details, taken } = worst.final as Trial;
  const { check, criterion, index } = worst;
  const items = (failed.length > 0 ? failed : [worst]).slice(0, 10).map((job) => show(job.item, 80));
  const which = check.each
    ? [`With {{item}} = ${items[0]}${items[1] ? `. Also failed: ${items.slice(1).join(", ")}` : ""}`]
    : [];
  const last = taken.at(-1);
  const flaky = status === "passed" && jobs.find(({ first }) => first?.status === "failed");
  return {
    criterion,
    index,
    ...(check.name !== undefined && { name: check.name }),
    status,
    feedback: status === "passed" ? "" : [failure, ...which, ...details].join("\n"),
    ...(status !== "passed" && last && { failedStep: last.position.index + 1 }),
    ...(flaky && { flaky: true, firstFailure: flaky.first?.failure }),
    evidence: (status === "passed" ? jobs : [worst]).flatMap((job) => job.final?.evidence ?? []),
    durationMs: Math.round(jobs.reduce((sum, { spentMs }) => sum + spentMs, 0)),
  };
}
