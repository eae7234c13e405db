import { type RunResult, resultOf, SparloopError, type Store } from "@sparloop/core";
import { z } from "zod";
import { checkOptions } from "../harness/check-options";
import { addressFields, placeFields, type RunAddress, type RunsPlace, readStoredRun, storeAt } from "./stored-run";

/** A run's result so far. */
export interface ListedRun extends Omit<RunResult, "status"> {
  /** `running`: a live process is working on it. A run that was killed is `stopped`, with the reason `unfinished`. */
  status: RunResult["status"] | "running";
}

/** Which runs to list. */
export interface ListRunsOptions extends RunsPlace {
  /** Called for a run that cannot be read, which is then left out. Without it, such a run rejects the listing. */
  onError?(error: unknown, runId: string): void;
}

/** The runs of a workspace or a store, the newest first, whichever process drives them. */
export async function listRuns(options: ListRunsOptions): Promise<ListedRun[]> {
  checkOptions(z.strictObject({ ...placeFields, onError: z.function().optional() }), options);
  const store = await storeAt(options);
  const runs: ListedRun[] = [];
  for (const runId of (await store?.list()) ?? []) {
    try {
      runs.push(await readRun({ store, runId }));
    } catch (error) {
      if (!options.onError) throw error;
      options.onError(error, runId);
    }
  }
  return runs.sort((a, b) => b.startedAt - a.startedAt);
}

/** One run, as {@link listRuns} gives it. It rejects if there is no such run. */
export async function readRun(address: RunAddress): Promise<ListedRun> {
  checkOptions(z.strictObject(addressFields), address);
  const { store, journal } = await readStoredRun(address);
  const result = resultOf(journal);
  if (result.reason !== "unfinished") return result;
  if (await isDriven(store, address.runId)) {
    const { reason: _reason, message: _message, ...going } = result;
    return { ...going, status: "running" };
  }
  // It may have ended, and its driver gone, since the journal was read.
  const last = resultOf(await store.read(address.runId));
  if (last.reason !== "unfinished") return last;
  return { ...last, message: "The run's process has gone without ending it. Resume the run to go on." };
}

/** Whether a live process holds a run. Trying the lease is the last resort: it could keep out a resume that is starting. */
export async function isDriven(store: Store, runId: string): Promise<boolean> {
  if (store.isLeased) return store.isLeased(runId);
  try {
    await (await store.lease(runId)).release();
    return false;
  } catch (error) {
    if (SparloopError.is(error, "leased")) return true;
    throw error;
  }
}
