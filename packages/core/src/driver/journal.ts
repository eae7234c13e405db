import { messageOf, SparloopError } from "../errors";
import { inTurn } from "../in-turn";
import { apply } from "../run/apply";
import type { JournalEntry, JournalEvent } from "../run/events";
import { type RunState, required } from "../run/state";
import type { Lease } from "../store";
import type { Redact } from "./redaction";

/** A run's journal, open for writing. */
export interface Journal {
  /** The state after all that has been appended. */
  state(): RunState;
  /** Stores an event, applies it and announces it. Events are stored in the order of the calls. */
  append(event: JournalEvent): Promise<void>;
  /** Aborted once an append has failed. Nothing may be spent after that, since it could not be counted. */
  broken: AbortSignal;
}

/** What a {@link Journal} is opened with. */
export interface JournalOptions {
  lease: Lease;
  /** The fold of what is stored so far. */
  state: RunState | undefined;
  redact: Redact;
  onEntry(entry: JournalEntry): void;
}

/** Opens a journal for writing. */
export function openJournal({ lease, state, redact, onEntry }: JournalOptions): Journal {
  const broken = new AbortController();
  const queue = inTurn();

  async function write(event: JournalEvent): Promise<void> {
    broken.signal.throwIfAborted();
    const seq = state?.seq ?? 0;
    // A secret such as a database's name can be part of a path, and a run that is redacted there cannot be found.
    const address = event.type === "run.started" && { runId: event.runId, placement: event.placement };
    // What is applied is what a resume would read back, and it shares nothing with the caller's objects.
    const text = JSON.stringify({ seq, at: Date.now(), ...redact(event), ...address });
    try {
      await lease.append(seq, JSON.parse(text));
    } catch (error) {
      broken.abort(storeError(error));
      throw broken.signal.reason;
    }
    state = apply(state, JSON.parse(text));
    onEntry(JSON.parse(text));
  }

  return {
    broken: broken.signal,
    state: () => required(state, "journal"),
    append: (event) => queue(() => write(event)),
  };
}

/** The error for a store that cannot be written. */
export function storeError(cause: unknown): SparloopError {
  const message = `The store could not be written, so nothing more is spent. Mend the cause and resume.\n${messageOf(cause)}`;
  return new SparloopError("store", message, { cause });
}
