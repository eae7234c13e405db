import { messageOf, SparloopError } from "../errors";
import { inTurn } from "../in-turn";
import { apply } from "../run/apply";
import type { JournalEntry, JournalEvent } from "../run/events";
import { admits } from "../run/messages";
import { type RunState, required } from "../run/state";
import type { Lease } from "../store";
import { type Redact, sealer } from "./redaction";
import { workClock } from "./work-clock";

/** The date and the work clock drift apart by less than this, unless the date jumps. */
const MIN_JUMP_MS = 2000;

/** A run's journal, open for writing. */
export interface Journal {
  /** The state after all that has been appended. */
  state(): RunState;
  /** How long the run has worked since its last entry. */
  sinceLastMs(): number;
  /** Stores an event, applies it and announces it. Events are stored in the order of the calls, if the run `admits` them. */
  append(event: JournalEvent): Promise<void>;
  /** Aborted once an append has failed. Nothing may be spent after that, since it could not be counted. */
  broken: AbortSignal;
}

/** What a {@link Journal} is opened with. */
interface JournalOptions {
  lease: Lease;
  /** The fold of what is stored so far, unsealed. */
  state: RunState | undefined;
  redact: Redact;
  /** The option `secrets`. Where a check or a spec holds one, the state has its value and the store its name. */
  secrets?: Record<string, string>;
  onEntry(entry: JournalEntry): void;
}

/** Opens a journal for writing. */
export function openJournal({ lease, state, redact, secrets, onEntry }: JournalOptions): Journal {
  const broken = new AbortController();
  const queue = inTurn();
  const { seal, unseal } = sealer(secrets);
  let last = { at: Date.now(), worked: workClock() };

  async function write(event: JournalEvent): Promise<void> {
    broken.signal.throwIfAborted();
    if (state && !admits(state, event)) return;
    const seq = state?.seq ?? 0;
    // A secret such as a database's name can be part of a path, and a run that is redacted there cannot be found.
    const address = event.type === "run.started" && { runId: event.runId, placement: event.placement };
    const now = { at: Date.now(), worked: workClock() };
    const jumpMs = now.at - last.at - (now.worked - last.worked);
    const time = { at: now.at, ...(Math.abs(jumpMs) >= MIN_JUMP_MS && { jumpMs }) };
    // What is applied is what a resume would read back, and it shares nothing with the caller's objects.
    const text = JSON.stringify({ seq, ...time, ...redact(seal(event)), ...address });
    try {
      await lease.append(seq, JSON.parse(text));
    } catch (error) {
      broken.abort(storeError(error));
      throw broken.signal.reason;
    }
    last = now;
    state = apply(state, unseal(JSON.parse(text)));
    onEntry(JSON.parse(text));
  }

  return {
    broken: broken.signal,
    state: () => required(state, "journal"),
    sinceLastMs: () => workClock() - last.worked,
    append: (event) => queue(() => write(event)),
  };
}

/** The error for a store that cannot be written. */
export function storeError(cause: unknown): SparloopError {
  const message = `The store could not be written, so nothing more is spent. Fix the cause, then resume the run.\n${messageOf(cause)}`;
  return new SparloopError("store", message, { cause });
}
