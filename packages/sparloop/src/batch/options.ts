import type { Budget, Usage } from "@sparloop/core";
import type { BatchRow, ConfigurationSummary } from "@sparloop/report";
import { z } from "zod";
import type { Config } from "../config";
import type { Fleet } from "../fleet/connect-fleet";
import type { HarnessOptions } from "../harness/options";

/** The options of a run that are plain data, and so can stand in a file or go to another machine. */
const DATA_OPTIONS = [
  "prompt",
  "mode",
  "spec",
  "contract",
  "app",
  "stack",
  "rubric",
  "scoring",
  "limits",
  "budget",
  "skills",
  "protect",
  "context",
  "continueOnFailure",
] as const;

const MERGED = ["budget", "limits", "scoring", "agents"];

/** The data options in a schema that checks only their names. Their values are checked as a run's. */
export const DATA_FIELDS = Object.fromEntries(DATA_OPTIONS.map((key) => [key, z.unknown().optional()]));

/** What to build, as plain data. */
export interface JobData extends Pick<HarnessOptions, (typeof DATA_OPTIONS)[number]> {
  prompt: string;
}

/** One job of a batch. It is run once with each configuration. */
export interface BatchJob extends JobData {
  /** Names its runs. By default it is made from all that the job says, except its budget and limits. */
  id?: string;
  /** @internal Where it was written, such as `jobs.jsonl:3`, for errors. */
  source?: string;
}

/** What a batch is to do. `budget` is for each run. */
export interface BatchOptions extends Config {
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

/** The fields of `options` that are plain data. */
export function dataOf(options: JobData): JobData {
  const pairs = DATA_OPTIONS.flatMap((key) => (options[key] === undefined ? [] : [[key, options[key]]]));
  return Object.fromEntries(pairs);
}

/** Options laid over one another. Budgets, limits, scoring and the roles' agents are merged field by field. */
export function layered(...layers: Partial<HarnessOptions>[]): Partial<HarnessOptions> {
  const options: Record<string, unknown> = {};
  for (const layer of layers) {
    // An agent for every role also takes the roles that were filled one by one below it.
    if (layer.agent) options.agents = undefined;
    for (const [key, value] of Object.entries(layer)) {
      const below = options[key];
      const merges = MERGED.includes(key) && isRecord(below) && isRecord(value);
      if (value !== undefined) options[key] = merges ? { ...below, ...value } : value;
    }
  }
  return options;
}

/** Whether a value is an object with fields, and no list. */
export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
