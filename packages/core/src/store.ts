import type { JournalEntry } from "./run/events";

/** The right to write one run's journal. */
export interface Lease {
  /**
   * Appends an entry, and resolves once it is durable. `expectedSeq` is the number of entries that the writer knows.
   * If the journal has another number, or the lease was lost, it writes nothing and rejects with the code `leased`.
   */
  append(expectedSeq: number, entry: JournalEntry): Promise<void>;
  /** Gives the run up. Calling it again does nothing. */
  release(): Promise<void>;
}

/** Holds the truth about runs: their journals, transcripts and evidence. */
export interface Store {
  /** The folder that it writes to, if any. The sandbox hides it. */
  dir?: string;
  /** Takes a run, new or old. It rejects with the code `leased` while a live driver holds it, and takes over from a dead one. */
  lease(runId: string): Promise<Lease>;
  /** Whether a live driver holds the run. It takes nothing. Without it, `listRuns` finds out by trying the lease. */
  isLeased?(runId: string): Promise<boolean>;
  /** The journal, in order. It is empty for an unknown run. It needs no lease. Damage rejects with the code `store`. */
  read(runId: string): Promise<JournalEntry[]>;
  /** Any text that changes whenever the journal does, and is cheap to get. It spares a follower from reading again. */
  revision?(runId: string): Promise<string>;
  /** The ids of the runs that have a journal. */
  list(): Promise<string[]>;
  /** Stores a file of a run under a name such as `evidence/3/failure.png`, in place of any earlier one. */
  put(runId: string, name: string, data: Uint8Array): Promise<void>;
  /** A file of a run, or undefined. */
  get(runId: string, name: string): Promise<Uint8Array | undefined>;
}

/** A run's id becomes a folder name and a branch name, so it keeps to letters, digits, `-`, `_` and single dots. */
export const RUN_ID = /^(?!.*\.lock$)(?=.{1,100}$)[a-z0-9][\w-]*(\.[\w-]+)*$/i;
