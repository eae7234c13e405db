import type { AppKeeper } from "./app-keeper";
import { attemptCheck, type Bench } from "./attempt";
import { inTurns, type Job } from "./jobs";
import { startsUntouched } from "./leftovers";
import type { Retrial, Trial } from "./trial";

/** The run of checks in which failures are diagnosed. */
export interface Clinic {
  bench: Bench;
  keeper: AppKeeper;
  jobs: Job[];
  /** When the run began, in milliseconds since 1970. */
  began: number;
  run(job: Job, how?: Retrial): Promise<Trial>;
  finish(job: Job, trial: Trial): void;
}

/** A check that failed, and then passed alone at a person's pace. */
interface Suspect {
  job: Job;
  first: Trial;
  /** How often it was tried alone at the usual pace, and how often it then failed as it first did. */
  alone: { tries: number; failures: number };
  /** Its reruns could not find what the first trial left. */
  untouched: boolean;
  /** How many times in a row it must pass at a person's pace among its neighbours. */
  owed: number;
}

/** After reruns have confirmed failures for this long in a row, the app is plainly broken, and the rest share the time. */
const CONFIRMING_ALONE_MS = 20_000;
/**
 * An app is slow if the check fails this often at the usual pace, and passes as often at a person's pace as it was
 * tried. A fault that strikes by chance, at whatever rate, looks like that about 1 time in 30.
 */
const SLOW = { failures: 3, tries: 6 };
/** What a check owes that may have met a busy machine. A fault that strikes 1 time in 10 gets past it 1 time in 40. */
const PASSES_AFTER_A_STALL = 35;
/** A race shows only while others are at work, so the neighbours of such a check go round again. */
const MOST_LAPS = 10;

/**
 * Gives a verdict to each check whose first trial failed. The failure stands unless time is shown to be its cause.
 * Every trial here starts on data that no earlier trial of that check has touched.
 */
export async function diagnose(clinic: Clinic): Promise<void> {
  let suspects: Suspect[] = [];
  for (const job of await passAtAPersonsPace(clinic)) {
    const suspect = await tryAtTheUsualPace(job, clinic);
    if (suspect.owed > 0) suspects.push(suspect);
    else clinic.finish(job, explained(suspect, suspect.first, clinic));
  }
  for (let round = 1; suspects.length > 0; round++) {
    const trials = await amongNeighbours(suspects, round, clinic);
    for (const [suspect, trial] of trials) {
      if (trial.status === "passed" && round < suspect.owed) continue;
      const failure = trial.status === "failed" ? trial : suspect.first;
      clinic.finish(suspect.job, trial.status === "passed" ? trial : explained(suspect, failure, clinic));
    }
    suspects = suspects.filter(({ job }) => !job.final);
  }
}

/** Reruns the checks that failed, alone and at a person's pace, and resolves to those that pass so. */
async function passAtAPersonsPace({ bench, keeper, jobs, run, finish }: Clinic): Promise<Job[]> {
  const passing: Job[] = [];
  const rest: Job[] = [];
  const alone = async (job: Job): Promise<Trial> => {
    const trial = await run(job, { empty: true, after: job.first });
    if (trial.status === "passed") passing.push(job);
    else finish(job, trial);
    return trial;
  };

  let confirmingMs = 0;
  for (const job of jobs.filter(({ final }) => !final)) {
    if (confirmingMs >= CONFIRMING_ALONE_MS) rest.push(job);
    else {
      const { status, durationMs } = await alone(job);
      confirmingMs = status === "failed" ? confirmingMs + durationMs : 0;
    }
  }
  if (rest.length > 0) await emptyTheApp(keeper, bench);
  await inTurns(rest, bench, async (job) => {
    const trial = await run(job, { after: job.first });
    if (trial.status === "failed" && !trial.disturbed && !trial.brokeApp) finish(job, trial);
  });
  for (const job of rest) if (!job.final) await alone(job);
  return passing;
}

/** Finds whether pace is what made the check fail, and so what it owes for a pass: nothing, if it cannot have one. */
async function tryAtTheUsualPace(job: Job, { bench, run, began }: Clinic): Promise<Suspect> {
  const first = job.first as Trial;
  const alone = { tries: 0, failures: 0 };
  while (alone.tries < SLOW.tries && alone.failures < SLOW.failures) {
    const { status, taken } = await run(job, { empty: true });
    alone.tries++;
    if (status === "failed" && taken.length === first.taken.length) alone.failures++;
  }
  const untouched = await startsUntouched(first, bench.target, began);
  if (alone.failures === SLOW.failures) return { job, first, alone, untouched, owed: alone.tries };
  // An answer that came and was wrong owes nothing to a busy machine. A wait that ran out, or a page, may.
  const mayHaveStalled = first.waited || first.taken.some(({ definition }) => definition?.page);
  return { job, first, alone, untouched, owed: mayHaveStalled && untouched ? PASSES_AFTER_A_STALL : 0 };
}

/**
 * Runs the suspects at a person's pace, on empty data, beside the checks that ran beside them at first. In the first
 * round, all that ran before them runs too, since it may be those checks' data that matters.
 */
async function amongNeighbours(suspects: Suspect[], round: number, clinic: Clinic): Promise<Map<Suspect, Trial>> {
  const { bench, keeper, jobs, run } = clinic;
  const byJob = new Map(suspects.map((suspect) => [suspect.job, suspect]));
  const crowd = jobs.filter((other) => byJob.has(other) || suspects.some(({ job }) => met(job, other, round === 1)));
  const busy = round > 1 && suspects.some(({ owed }) => owed === PASSES_AFTER_A_STALL);
  const neighbours = crowd.filter((job) => !byJob.has(job));
  const laps = Array.from({ length: busy ? MOST_LAPS - 1 : 0 }, () => neighbours);

  const trials = new Map<Suspect, Trial>();
  const over = new AbortController();
  const signal = AbortSignal.any([bench.target.signal, over.signal]);
  const aside = { ...bench, target: { ...bench.target, evidence: undefined, signal } };
  await emptyTheApp(keeper, bench);
  await inTurns([...crowd, ...laps.flat()], bench, async (job) => {
    const suspect = byJob.get(job);
    if (suspect) trials.set(suspect, await run(job, { after: suspect.first }));
    else if (!over.signal.aborted) await attemptCheck(job, aside).catch(() => bench.target.signal.throwIfAborted());
    if (trials.size === suspects.length) over.abort();
  });
  return trials;
}

/** Whether another check ran beside this one or, with `orBefore`, before it. One that crashes the app is left out. */
function met(job: Job, other: Job, orBefore: boolean): boolean {
  if (other === job || !job.span || !other.span || job.check.fresh || other.first?.brokeApp) return false;
  return other.span.from < job.span.to && (orBefore || other.span.to > job.span.from);
}

/** If the app does not come back, each trial says so. */
async function emptyTheApp(keeper: AppKeeper, { target }: Bench): Promise<void> {
  await keeper.restart("empty").catch(() => target.signal.throwIfAborted());
}

/** A failure, with what the reruns say of its cause. */
function explained(suspect: Suspect, failure: Trial, clinic: Clinic): Trial {
  return { ...failure, details: [causeOf(suspect, clinic), ...failure.details] };
}

function causeOf({ job, alone, untouched }: Suspect, { jobs }: Clinic): string {
  if (!untouched) {
    return "It passed when run again, perhaps on what this attempt left behind. Make its data with {{unique}}, or let the harness empty the app: that takes a start command, and data under $DATA_DIR.";
  }
  const isByChance = alone.failures > 0 && alone.failures < alone.tries;
  if (isByChance || !jobs.some((other) => met(job, other, true))) {
    return "It fails by chance: the same steps, run again alone on empty data, sometimes pass. Look for a lost write, an unawaited promise or a random value.";
  }
  return 'It passes alone on empty data, and fails beside other checks. Either the app has a race or mixes up its users\' data, or the check should be "exclusive" or "fresh": if so, dispute it.';
}
