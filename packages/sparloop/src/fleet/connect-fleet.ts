import { type Approval, type RunResult, resultOf, SparloopError, type Store } from "@sparloop/core";
import {
  connectTemporal,
  type FleetRunOptions,
  type FleetStatus,
  type TemporalClientOptions,
} from "@sparloop/temporal";
import { z } from "zod";
import { checkHarnessOptions, checkOptions } from "../harness/check-options";
import { DATA_FIELDS, dataOf } from "../job";
import { pauseRun, sayToRun } from "../runs/steer-run";
import { type FleetJob, onRemote, putJob } from "./job-file";

const jobSchema = z.strictObject({
  ...DATA_FIELDS,
  prompt: z.string(),
  runId: z.string(),
  configuration: z.string().optional(),
  approval: z.boolean().optional(),
});

/** Where a fleet is. */
export interface FleetOptions extends TemporalClientOptions {
  /** The store that its workers share. */
  store: Store;
}

/** Workers that take runs from a Temporal server. */
export interface Fleet {
  store: Store;
  /**
   * Submits a run, or joins it if it is going, and resolves to its result. The run goes on if this process ends.
   * There is no result if it was stopped before any worker took it. It rejects if the workers refuse it or keep dying.
   */
  run(job: FleetJob, options?: FleetRunOptions): Promise<RunResult | undefined>;
  /** Where a run stands. It takes a live worker to answer. */
  status(runId: string): Promise<FleetStatus>;
  /** Answers the spec of a run whose phase is `approval`. The spec is in the store: `resultOf(await store.read(runId)).spec`. */
  approve(runId: string, answer: Approval): Promise<void>;
  /** Changes a run's brief, once a worker has started it. It resolves when the message is in the journal. */
  say(runId: string, text: string): Promise<void>;
  /** Has a run that a worker holds stop once its present step is done. Submit it again to go on. */
  pause(runId: string): Promise<void>;
  /** Closes the connection to Temporal. The store stays open. */
  close(): Promise<void>;
}

/** Connects to a fleet. It needs the package `@temporalio/client`. */
export async function connectFleet(options: FleetOptions): Promise<Fleet> {
  const store = sharedStore(options.store);
  const { run, status, approve, close } = await connectTemporal(options);
  return {
    store,
    status,
    approve,
    say: (runId, text) => sayToRun({ store, runId, text }),
    pause: (runId) => pauseRun({ store, runId }),
    close,
    async run(job, following = {}) {
      const { runId } = job;
      checkOptions(jobSchema, job);
      checkHarnessOptions({ ...dataOf(job), runId, workspace: "." });
      await putJob(store, job);
      const ending = await run(runId, following);
      const journal = await store.read(runId);
      if (journal.length === 0) return undefined;
      const result = onRemote(resultOf(journal));
      return result.reason === "unfinished" ? { ...result, reason: ending.reason, message: ending.message } : result;
    },
  };
}

/** The store of a fleet, which has no default. */
export function sharedStore(store: Store | undefined): Store {
  if (store) return store;
  const message =
    "A fleet needs a `store` that all of its machines share. Set `store: postgresStore({ url })` in the config.";
  throw new SparloopError("misuse", message);
}
