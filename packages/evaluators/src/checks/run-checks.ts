import type { CheckOptions, CheckResult, CheckTarget, Contract } from "@sparloop/core";
import { keepApp } from "./app-keeper";
import type { Bench } from "./attempt";
import { type Clinic, diagnose } from "./diagnose";
import { inTurns, type Job, jobsOf, resultOf } from "./jobs";
import { keepSighting } from "./sightings";
import { runTrial, type Trial } from "./trial";
import type { Vocabulary } from "./vocabulary";

/** Runs every check of a contract, and resolves to their results in the contract's order. */
export async function runChecks(
  contract: Contract,
  { vocabulary, target, provingRed = false, onCheck }: CheckOptions & { vocabulary: Vocabulary; target: CheckTarget },
): Promise<CheckResult[]> {
  target.signal.throwIfAborted();
  const bench: Bench = {
    vocabulary,
    flows: contract.flows,
    target: provingRed ? { ...target, evidence: undefined } : target,
  };
  const keeper = keepApp(target);
  const checks = jobsOf(contract, provingRed);
  const jobs = checks.flat();
  let done = 0;

  const clinic: Clinic = {
    bench,
    keeper,
    jobs,
    began: Date.now(),
    async run(job, how) {
      const trial = await runTrial(job, bench, keeper, how);
      job.spentMs += trial.durationMs;
      return trial;
    },
    finish(job, trial) {
      job.final = trial;
      keepSighting(job, trial, bench);
      if (!job.siblings.every((sibling) => sibling.final)) return;
      try {
        onCheck?.({ result: resultOf(job.siblings), done: ++done, total: checks.length });
      } catch {
        // A listener's fault says nothing about the app, and must not leave checks running unattended.
      }
    },
  };

  if (target.app.crash() !== undefined) await keeper.restart("keep").catch(() => target.signal.throwIfAborted());
  await inTurns(jobs, bench, async (job) => {
    const from = performance.now();
    const trial = await clinic.run(job);
    Object.assign(job, { first: trial, span: { from, to: performance.now() } });
    if (!trial.disturbed && (job.hurried || (stands(trial) && !trial.brokeApp))) clinic.finish(job, trial);
  });
  await findWhoBrokeTheApp(clinic);
  await diagnose(clinic);
  return checks.map(resultOf);
}

/** Whether no further trial could change its outcome. */
function stands(trial: Trial): boolean {
  return trial.status !== "failed" || trial.conclusive === true;
}

/** A check that saw the app go down may only have been beside the cause, so each such check is tried anew, alone. */
async function findWhoBrokeTheApp({ jobs, run, finish }: Clinic): Promise<void> {
  const seconds = new Map<Job, Trial>();
  for (const job of jobs) {
    if (!job.final && (job.first?.disturbed || job.first?.brokeApp)) seconds.set(job, await run(job, { empty: true }));
  }
  const isExplained = [...seconds.values()].some(({ brokeApp }) => brokeApp);
  for (const [job, second] of seconds) {
    // A crash that no check causes alone is a crash all the same.
    const counted = job.first?.brokeApp && !isExplained ? job.first : second;
    Object.assign(job, { first: counted, span: undefined });
    if (job.hurried || counted.brokeApp || stands(counted)) finish(job, counted);
  }
}
