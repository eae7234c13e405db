import { availableParallelism } from "node:os";
import type { CheckOptions, CheckResult, CheckTarget, Contract, Step } from "@sparloop/core";
import { keepApp } from "./app-keeper";
import type { Bench, Case } from "./attempt";
import { runTrial, type Trial } from "./trial";
import { show } from "./values";
import type { Vocabulary } from "./vocabulary";

/** A case on its way to a verdict. */
interface Job extends Case {
  criterion: string;
  index: number;
  /** The jobs of the same check, this one among them. */
  siblings: Job[];
  first?: Trial;
  final?: Trial;
}

/** Checks mostly wait, so there are more of them than cores. */
const SIDE_BY_SIDE = Math.min(8, availableParallelism() + 2);
/** After reruns have confirmed failures for this long in a row, the app is plainly broken, and the rest share the time. */
const CONFIRMING_ALONE_MS = 20_000;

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
  let done = 0;

  const finish = (job: Job, trial: Trial): void => {
    job.final = trial;
    if (!job.siblings.every((sibling) => sibling.final)) return;
    try {
      onCheck?.({ result: resultOf(job.siblings), done: ++done, total: checks.length });
    } catch {
      // A listener's fault says nothing about the app, and must not leave checks running unattended.
    }
  };
  const tryFirst = async (job: Job): Promise<void> => {
    const trial = await runTrial(job, bench, keeper);
    job.first = trial;
    const stands = trial.status !== "failed" || job.hurried || (trial.conclusive && !trial.brokeApp);
    if (stands && !trial.disturbed) finish(job, trial);
  };
  const tryAgain = async (job: Job): Promise<Trial> => {
    if (!isTainted(job.first)) return runTrial(job, bench, keeper, job.first);
    const untainted = await runTrial(job, bench, keeper);
    if (untainted.status !== "failed" || untainted.conclusive || job.hurried) return untainted;
    return runTrial(job, bench, keeper, untainted);
  };

  const rerun = async (jobs: Job[]): Promise<void> => {
    const waiting = jobs.filter((job) => !job.final);
    // Those that saw the app crash come last, when it is known whether another check is the cause.
    const suspects = waiting.filter((job) => job.first?.brokeApp);
    const others = waiting.filter((job) => !job.first?.brokeApp);
    let explained = false;
    let confirmingMs = 0;
    const alone = async (job: Job): Promise<Trial> => {
      const trial = await tryAgain(job);
      explained ||= trial.brokeApp === true;
      confirmingMs = trial.status === "failed" ? confirmingMs + trial.durationMs : 0;
      return trial;
    };
    const rest: Job[] = [];
    for (const job of others) {
      if (confirmingMs < CONFIRMING_ALONE_MS) finish(job, await alone(job));
      else rest.push(job);
    }
    const disturbed: Job[] = [];
    await sideBySide(rest, 2 * SIDE_BY_SIDE, async (job) => {
      const trial = await tryAgain(job);
      if (isTainted(trial)) disturbed.push(job);
      else finish(job, trial);
    });
    for (const job of disturbed) finish(job, await alone(job));
    const seconds = new Map<Job, Trial>();
    for (const job of suspects) seconds.set(job, await alone(job));
    // A crash that no check causes alone is a crash all the same.
    for (const [job, second] of seconds) finish(job, explained || !job.first ? second : job.first);
  };

  if (target.app.crash() !== undefined) await keeper.restart("keep").catch(() => target.signal.throwIfAborted());
  const [shared = [], ...solitary] = inTurns(checks.flat(), contract.flows);
  await sideBySide(shared, SIDE_BY_SIDE, tryFirst);
  await rerun(shared);
  for (const job of solitary.flat()) {
    await tryFirst(job);
    await rerun([job]);
  }
  return checks.map(resultOf);
}

/** Whether the app went down during a trial, which may have been another check's doing. */
function isTainted(trial: Trial | undefined): boolean {
  return trial?.disturbed === true || trial?.brokeApp === true;
}

function jobsOf(contract: Contract, provingRed: boolean): Job[][] {
  return contract.criteria.flatMap(({ id, checks = [] }) =>
    checks.map((check, index) => {
      // A guard is meant to pass even while proving red, so it gets the full time.
      const job = { check, criterion: id, index, hurried: provingRed && !check.guard, siblings: [] as Job[] };
      for (const item of check.each ?? [undefined]) job.siblings.push({ ...job, item });
      return job.siblings;
    }),
  );
}

/** From the least disturbing to the most: those that share the app, need it alone, restart it, and empty its data. */
function inTurns(jobs: Job[], flows: Contract["flows"] = {}): Job[][] {
  const restarts = (steps: Step[], seen: Set<string>): boolean =>
    steps.some((step) => {
      if (step.do !== "use") return step.do === "restartApp";
      const names = String(step.flow).includes("{{") ? Object.keys(flows) : [String(step.flow)];
      return names.some((name) => !seen.has(name) && restarts(flows[name] ?? [], seen.add(name)));
    });
  const turns: Job[][] = [[], [], [], []];
  for (const job of jobs) {
    const { fresh, exclusive, steps } = job.check;
    turns[fresh ? 3 : restarts(steps, new Set()) ? 2 : exclusive ? 1 : 0]?.push(job);
  }
  return turns;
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
function resultOf(jobs: Job[]): CheckResult {
  const failed = jobs.filter((job) => job.final?.status === "failed");
  const worst = (failed[0] ?? jobs.find((job) => job.final?.status === "error") ?? jobs[0]) as Job;
  const { status, failure, details, taken } = worst.final as Trial;
  const { check, criterion, index } = worst;
  const items = (failed.length > 0 ? failed : [worst]).slice(0, 10).map((job) => show(job.item, 80));
  const which = check.each
    ? [`With {{item}} = ${items[0]}${items[1] ? `. Also failed: ${items.slice(1).join(", ")}` : ""}`]
    : [];
  const last = taken.at(-1);
  const flaky = status === "passed" && jobs.find(({ first }) => first?.status === "failed" && !isTainted(first));
  const trials = jobs.flatMap(({ first, final }) => [...new Set([first, final])]);
  return {
    criterion,
    index,
    ...(check.name !== undefined && { name: check.name }),
    status,
    feedback: status === "passed" ? "" : [failure, ...which, ...details].join("\n"),
    ...(status !== "passed" && last && { failedStep: last.position.index + 1 }),
    ...(flaky && { flaky: true, firstFailure: flaky.first?.failure }),
    evidence: (status === "passed" ? jobs : [worst]).flatMap((job) => job.final?.evidence ?? []),
    durationMs: Math.round(trials.reduce((sum, trial) => sum + (trial?.durationMs ?? 0), 0)),
  };
}
