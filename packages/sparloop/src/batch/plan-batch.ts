import { stat } from "node:fs/promises";
import { join, resolve } from "node:path";
import {
  type Budget,
  DEFAULT_USD,
  fold,
  type RunState,
  redactor,
  SparloopError,
  type Store,
  UNPRICED_CAP,
} from "@sparloop/core";
import { createChecker, defaultEvaluators } from "@sparloop/evaluators";
import { z } from "zod";
import { DEFAULT_CONFIGURATION } from "../config";
import { refuse } from "../harness/check-contract";
import { checkHarnessOptions, checkOptions } from "../harness/check-options";
import { storeIn } from "../harness/default-store";
import { checkNoSecrets } from "../harness/open-run";
import type { HarnessOptions } from "../harness/options";
import { newSettings, resumedSettings } from "../harness/settings";
import { DATA_FIELDS, dataOf, type JobData, layered } from "../job";
import { STACKS } from "../stacks";
import type { BatchOptions } from "./options";
import { runIdOf, withIds } from "./run-ids";

const positive = z.number().positive();

const batchSchema = z.looseObject({
  jobs: z.array(z.looseObject({})).min(1, "must hold a job"),
  dir: z.string().min(1),
  concurrency: z.int().positive().optional(),
  totalBudget: z.strictObject({ usd: positive, tokens: positive }).partial().optional(),
  configurations: z
    .record(z.string(), z.looseObject({ store: z.undefined("is for the whole batch").optional() }))
    .refine((all) => Object.keys(all).length > 0, "must name one, or be left out")
    .optional(),
});

const jobSchema = z.strictObject({
  ...DATA_FIELDS,
  prompt: z.string("must be the text that says what to build"),
  id: z.string().regex(/\S/, "must not be blank").optional(),
});

/** One run of a batch, checked and ready to start. */
export interface PlannedRun {
  job: string;
  configuration: string;
  options: HarnessOptions & JobData & Required<Pick<HarnessOptions, "runId" | "evaluators">>;
  /** The run so far, if the batch is being resumed. */
  earlier?: RunState;
}

/** The store that holds one of a batch's runs: the batch's own, or else the default of the run's workspace. */
export function storeOf({ fleet, store, dir }: BatchOptions, runId: string): Store {
  return fleet?.store ?? store ?? storeIn(resolve(dir, runId, ".git"));
}

/** Every job with every configuration. It throws one error for all that is wrong with any of them. */
export async function planBatch(batch: BatchOptions): Promise<PlannedRun[]> {
  checkOptions(batchSchema, batch);
  const { jobs, dir, concurrency, totalBudget, fleet, onRunEnded, configurations: named, ...shared } = batch;
  if ((await stat(dir).catch(() => undefined))?.isFile()) {
    throw new SparloopError("misuse", `The batch's dir, ${dir}, is a file. Name a folder.`);
  }
  const configurations = Object.entries(named ?? { [DEFAULT_CONFIGURATION]: {} });
  const defaults = { evaluators: shared.evaluators ?? defaultEvaluators() };
  const planned: PlannedRun[] = [];
  const problems: string[] = [];
  const sources = new Map<string, string>();

  for (const [index, { source = `jobs[${index}]`, ...job }] of withIds(jobs).entries()) {
    let where = source;
    try {
      checkOptions(jobSchema, job);
      const first = sources.get(job.id);
      if (first) throw new SparloopError("misuse", `The id "${job.id}" is taken by ${first}. Rename one.`);
      sources.set(job.id, source);
      for (const [configuration, own] of configurations) {
        if (named) where = `${source}, with the configuration "${configuration}"`;
        const runId = runIdOf(dir, job.id, configuration);
        const place = { runId, workspace: join(resolve(dir), runId) };
        const options = layered(defaults, shared, dataOf(job), own, place) as PlannedRun["options"];
        checkHarnessOptions(options);
        const earlier = await readState(storeOf(batch, runId), runId);
        options.budget = withinTotal(options.budget, totalBudget, earlier);
        await checkSettings(options, earlier);
        planned.push({ job: job.id, configuration, options, earlier });
      }
    } catch (error) {
      if (!SparloopError.is(error, "misuse")) throw error;
      problems.push(`${where}: ${error.message.replaceAll("\n", "\n  ")}`);
    }
  }
  refuse("The batch cannot start, and nothing was spent:", problems);
  return planned;
}

/**
 * A run's budget, lowered where it is above the whole batch's: on a fleet, runs outlive the process that keeps the
 * total. Naming dollars also refuses an agent whose dollars could not be counted.
 */
function withinTotal(own: Budget | undefined, total: Budget = {}, earlier?: RunState): Budget {
  const budget = { ...own };
  const { usd = 0, tokens = 0 } = earlier?.settings.budget ?? {};
  if (total.usd) budget.usd = Math.min(total.usd, budget.usd ?? Math.max(usd, DEFAULT_USD));
  if (total.tokens && total.tokens < (budget.tokens ?? UNPRICED_CAP.tokens)) budget.tokens = total.tokens;
  // A total that was raised must also raise what it had lowered.
  else if (total.tokens && tokens) budget.tokens ??= Math.max(tokens, UNPRICED_CAP.tokens);
  return budget;
}

/** A run's state. If its journal cannot be read, the run itself says so, and the others go on. */
function readState(store: Store, runId: string): Promise<RunState | undefined> {
  return store
    .read(runId)
    .then(fold)
    .catch(() => undefined);
}

/** What opening the run would refuse, except what depends on the machine that runs it. */
async function checkSettings(options: PlannedRun["options"], earlier: RunState | undefined): Promise<void> {
  const { evaluators, stack } = options;
  const checker = createChecker(evaluators);
  const redact = redactor(Object.values(options.secrets ?? {}));
  if (earlier) {
    resumedSettings(options, evaluators, checker, earlier.settings);
    return;
  }
  const chosen = typeof stack === "string" ? STACKS.find(({ name }) => name === stack) : stack;
  // Given an app in its place, the settings do not probe this machine for a stack. A stack that is wrong stays.
  const unprobed = stack === undefined || (chosen && !options.app);
  const given = unprobed ? { ...options, stack: undefined, app: options.app ?? chosen?.app ?? {} } : options;
  checkNoSecrets(await newSettings(given, evaluators, checker), redact);
}
