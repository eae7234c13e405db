import { setTimeout as sleep } from "node:timers/promises";
import { fold, type JournalEntry, type RunState, redactor, SparloopError, type Store } from "@sparloop/core";
import { z } from "zod";
import { checkOptions } from "../harness/check-options";
import type { HarnessOptions } from "../harness/options";
import { checkRequest, messageRequest, pauseRequest, type Request, readInbox, writeInbox } from "./inbox";
import { isDriven } from "./list-runs";
import { addressFields, type RunAddress, readStoredRun } from "./stored-run";

const RETRY_MS = 100;
const PATIENCE_MS = 60_000;

/** What to say, and to which run. The values of `secrets` are taken out before anything is stored. */
export interface SayOptions extends RunAddress, Pick<HarnessOptions, "secrets"> {
  /** What should change, in up to 10,000 characters. */
  text: string;
}

const saySchema = z.strictObject({
  ...addressFields,
  text: z.string(),
  secrets: z.record(z.string(), z.string()).optional(),
});

/**
 * Changes the brief of a run that any process drives, or none does. It resolves once the message is in the journal,
 * and rejects if the run is over.
 */
export async function sayToRun(options: SayOptions): Promise<void> {
  checkOptions(saySchema, options);
  const redact = redactor(Object.values(options.secrets ?? {}));
  await deliver(options, messageRequest(redact(options.text)));
}

/** Has a running run stop once its present step is done. It resolves when the run has heard, which is before that. */
export async function pauseRun(address: RunAddress): Promise<void> {
  checkOptions(z.strictObject(addressFields), address);
  await deliver(address, pauseRequest());
}

async function deliver(address: RunAddress, request: Request): Promise<void> {
  const { store } = await readStoredRun(address);
  const { runId } = address;
  const isInInbox = async (): Promise<boolean> =>
    (await readInbox(store, runId).catch(() => undefined))?.id === request.id;
  const deadline = performance.now() + PATIENCE_MS;
  try {
    while (await stateWithout(store, runId, request)) {
      if (performance.now() > deadline) {
        const message = `The process that drives run "${runId}" did not answer in ${PATIENCE_MS / 1000} s. It may be suspended, or from an older release. Try again, or stop it first.`;
        throw new SparloopError("leased", message);
      }
      if (!(await isDriven(store, runId)) && (await journalAlone(store, runId, request))) return;
      if (!(await isInInbox())) await writeInbox(store, runId, request);
      await sleep(RETRY_MS);
    }
  } finally {
    if (await isInInbox()) await writeInbox(store, runId);
  }
}

/** The run's state while it lacks the request, and undefined once it has it. It throws if the run cannot take it. */
async function stateWithout(store: Store, runId: string, request: Request): Promise<RunState | undefined> {
  const state = fold(await store.read(runId));
  if (!state) throw new SparloopError("misuse", `Run "${runId}" has been removed from its store.`);
  if (state.requests.includes(request.id)) return undefined;
  checkRequest(state, request);
  return state;
}

/** Writes to the journal of a run that has no driver. It resolves to false if one has come in the meantime. */
async function journalAlone(store: Store, runId: string, request: Request): Promise<boolean> {
  if (request.type === "pause.requested") {
    throw new SparloopError("misuse", `Run "${runId}" is not running, so there is nothing to pause.`);
  }
  const lease = await store.lease(runId).catch((error: unknown) => {
    if (!SparloopError.is(error, "leased")) throw error;
  });
  if (!lease) return false;
  try {
    const state = await stateWithout(store, runId, request);
    if (!state) return true;
    const at = Date.now();
    // None of the time since the last entry was spent working.
    const entry: JournalEntry = { ...request, seq: state.seq, at, jumpMs: at - state.lastAt };
    await lease.append(state.seq, entry);
    return true;
  } finally {
    await lease.release();
  }
}
