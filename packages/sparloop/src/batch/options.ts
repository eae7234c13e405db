import type { Budget, Usage } from "@sparloop/core";
import type { BatchRow, ConfigurationSummary } from "@sparloop/report";
import type { Config } from "../config";
import type { Fleet } from "../fleet/connect-fleet";
import type { JobData } from "../job";

/** One job of a batch. It is run once with each configuration. */
export interface BatchJob extends JobData {
  /** Names its runs. By default it is made from all that the job says, except its budget and limits. */
  id?: string;
  /** @internal Where it was written, such as `jobs.jsonl:3`, for errors. */
  source?: string;
}

/** What a batch is to do. `budget` is for each run. */
export interface BatchOptions extends Config {
  /** What to build. Each job is run once with each configuration. */
  jobs: BatchJob[];
  /** Each run's workspace is a folder in it. Its name starts each run's id, so the same `dir` resumes the batch. */
  dir: string;
  /** The most runs at once. By default, 2. */
  concurrency?: number;
  /** What all of the batch's runs may spend together, over all of its resumes. */
  totalBudget?: Pick<Budget, "usd" | "tokens">;
  /** Runs the jobs on a fleet, from `connectFleet` in `sparloop/temporal`. Its store is then the batch's. */
  fleet?: Fleet;
  /** Aborting it stops every run, and starts no more. */
  signal?: AbortSignal;
  /** Called when a run has ended, with how many have and the spend so far. If it throws, the batch goes on. */
  onRunEnded?(run: BatchRun, progress: { done: number; total: number; usage: Usage }): unknown;
}

/** One job with one configuration. */
export interface BatchRun extends BatchRow {
  runId: string;
}

/** How a batch ended. */
export interface BatchResult {
  /** `stopped` if any run is without a verdict: running the batch again goes on with those. */
  status: "passed" | "failed" | "stopped";
  /** Why the batch as a whole stopped, if it did. */
  reason?: "aborted" | "budget";
  /** Why it stopped, in a sentence with the next step. */
  message?: string;
  /** Job by job, each with every configuration. */
  runs: BatchRun[];
  /** Pass rate, rounds, cost and time of each configuration. */
  configurations: ConfigurationSummary[];
  /** The spend of every run that the batch has had, those of jobs that were since taken out too. */
  usage: Usage;
}
