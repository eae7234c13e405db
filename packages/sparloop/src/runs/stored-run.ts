import { type JournalEntry, SparloopError, type Store } from "@sparloop/core";
import { z } from "zod";
import { storeOption } from "../harness/check-options";
import { defaultStore } from "../harness/default-store";

/** Where runs are kept. Give at least one of the two. */
export interface RunsPlace {
  /** The runs' workspace, whose default store is used unless there is a `store`. */
  workspace?: string;
  /** The store that the runs were given, if they were given one. */
  store?: Store;
}

/** One run, by its place and its id. */
export interface RunAddress extends RunsPlace {
  /** The run's id. */
  runId: string;
}

/** A run that exists. */
interface StoredRun {
  store: Store;
  journal: JournalEntry[];
  started: Extract<JournalEntry, { type: "run.started" }>;
}

/** The schemas of the fields of {@link RunsPlace}. */
export const placeFields = { workspace: z.string().min(1).optional(), store: storeOption.optional() };

/** The schemas of the fields of {@link RunAddress}. */
export const addressFields = { ...placeFields, runId: z.string() };

/** The store of a place, or undefined for a workspace in which nothing has run. */
export async function storeAt({ workspace, store }: RunsPlace): Promise<Store | undefined> {
  if (store) return store;
  if (workspace !== undefined) return defaultStore(workspace);
  throw new SparloopError("misuse", "Nothing says where the runs are. Give their `workspace`, or their `store`.");
}

/** Reads a run, and rejects if there is none at that address. */
export async function readStoredRun(address: RunAddress): Promise<StoredRun> {
  const store = await storeAt(address);
  const journal = (await store?.read(address.runId)) ?? [];
  const [started] = journal;
  if (store && started?.type === "run.started") return { store, journal, started };
  const place = address.store ? "the store" : address.workspace;
  throw new SparloopError("misuse", `There is no run "${address.runId}" in ${place}. listRuns gives the ids.`);
}
