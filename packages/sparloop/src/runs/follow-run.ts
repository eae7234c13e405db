import { setTimeout as sleep } from "node:timers/promises";
import { type JournalEntry, resultOf } from "@sparloop/core";
import type { CustomerEvent } from "@sparloop/report";
import { z } from "zod";
import { checkOptions } from "../harness/check-options";
import { addressFields, type RunAddress, readStoredRun } from "./stored-run";

const POLL_MS = 250;

/** A journal entry, with the id of its run. */
export type RunEntry = JournalEntry & { runId: string };

/** Which run to follow, and from where. */
export interface FollowRunOptions extends RunAddress {
  /** The `seq` of the first entry to give. By default 0, the start. */
  from?: number;
  /** Aborting it ends the iteration, with no error. */
  signal?: AbortSignal;
  /** `customer` gives only what is safe to show one: no checks, feedback, costs, paths or other runs' ids. */
  audience?: "operator" | "customer";
}

const schema = z.strictObject({
  ...addressFields,
  from: z.int().nonnegative().optional(),
  signal: z.instanceof(AbortSignal).optional(),
  audience: z.enum(["operator", "customer"]).optional(),
});

/**
 * A run's journaled events in order, first those that are stored and then each new one, whichever process drives the
 * run. It ends when it has given them all and nothing drives the run: that has ended, waits or was killed.
 */
export function followRun(options: FollowRunOptions & { audience: "customer" }): AsyncGenerator<CustomerEvent, void>;
export function followRun(options: FollowRunOptions & { audience?: "operator" }): AsyncGenerator<RunEntry, void>;
export async function* followRun(options: FollowRunOptions): AsyncGenerator<RunEntry | CustomerEvent, void> {
  checkOptions(schema, options);
  const { runId, signal } = options;
  let { store, journal, started } = await readStoredRun(options);
  const view =
    options.audience === "customer"
      ? await (await import("@sparloop/report")).customerView(store, started)
      : (entry: JournalEntry): RunEntry => ({ ...entry, runId });
  let next = options.from ?? 0;
  let seen: string | undefined;
  while (!signal?.aborted) {
    // Asked before the read, so that a driver's last entries are not missed.
    const isLeased = await store.isLeased?.(runId);
    const revision = await store.revision?.(runId);
    if (revision === undefined || revision !== seen) journal = await store.read(runId);
    seen = revision;
    for (; next < journal.length && !signal?.aborted; next++) {
      const event = view(journal[next] as JournalEntry);
      if (event) yield event;
    }
    if (!(isLeased ?? resultOf(journal).reason === "unfinished")) return;
    await sleep(POLL_MS, undefined, { signal }).catch(() => {});
  }
}
