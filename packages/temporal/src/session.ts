import { setMaxListeners } from "node:events";
import {
  decide,
  fold,
  type JournalEntry,
  type JournalEvent,
  perform,
  type RunContext,
  type RunState,
  SparloopError,
  setback,
} from "@sparloop/core";
import { outline } from "./outline";
import { orderOf, type Position, type Progress, type StepRequest } from "./protocol";

/** An entry's outline is about 200 bytes, and each model call makes one. */
const MAX_ENTRIES = 500;

/** A run that is open on this worker. */
export interface OpenRun {
  context: RunContext;
  /** The whole journal so far. */
  journal(): readonly JournalEntry[];
  /** Called before an event is appended. It resolves once any worker could go on from that event. */
  share(context: RunContext, event: JournalEvent): Promise<void>;
  /** It never rejects. */
  close(): Promise<void>;
}

/** Does a workflow's commands on an open run, one at a time. */
export interface Session {
  /** Rejects if `signal` cuts the command short or the journal is broken. What was spent is in the journal even so. */
  step(request: StepRequest, signal: AbortSignal): Promise<Progress>;
  /** Journals that the run was stopped. */
  stop(position: Position): Promise<Progress>;
  /** Resolves once the run has ended. */
  ended: Promise<void>;
  /** Cuts short what is under way, and closes the run. */
  close(): Promise<void>;
}

/** The state that a workflow works with, after this journal. */
export function outlineState(journal: readonly JournalEntry[]): RunState {
  const state = fold(journal.map(outline));
  if (!state) throw new Error("An open run has an empty journal.");
  return state;
}

/** Takes charge of an open run. */
export function createSession(run: OpenRun): Session {
  const { journal } = run.context;
  const closing = new AbortController();
  let last: Promise<unknown> = Promise.resolve();
  let markEnded: () => void;
  const ended = new Promise<void>((resolve) => {
    markEnded = resolve;
  });

  /** Does some work after all that came before it, and tells what the journal has gained since `seq`. */
  function inTurn({ seq }: Position, work: () => Promise<void>): Promise<Progress> {
    const progress = last.then(async (): Promise<Progress> => {
      closing.signal.throwIfAborted();
      await work();
      if (journal.state().ended) markEnded();
      const fresh = run.journal().slice(seq);
      return fresh.length > MAX_ENTRIES ? { state: outlineState(run.journal()) } : { entries: fresh.map(outline) };
    });
    last = progress.catch(() => {});
    return progress;
  }

  async function step({ runId, seq, order, answer }: StepRequest, cancelled: AbortSignal): Promise<void> {
    // The order rests on an older journal, and may have been done already. The workflow decides again.
    if (journal.state().seq !== seq) return;
    const command = decide(journal.state());
    if (command.type === "done" || JSON.stringify(orderOf(command)) !== JSON.stringify(order)) {
      const message = `The workflow of run "${runId}" asks for "${order.type}", and its journal leads to "${command.type}". Give every worker the same release of Sparloop, and submit the run again.`;
      throw new SparloopError("misuse", message);
    }
    const signal = AbortSignal.any([run.context.signal, closing.signal, cancelled]);
    setMaxListeners(0, signal);
    const context = { ...run.context, signal, approve: () => answer ?? false };
    const event = await perform(context, command)
      .then((done) => run.share(context, done).then(() => done))
      .catch((error: unknown) => {
        // Only the workflow knows whether this is a stop, or a move to another worker.
        signal.throwIfAborted();
        return setback(context, command, error);
      });
    await journal.append(event);
  }

  async function stop(): Promise<void> {
    if (journal.state().ended) return;
    const stopped = { ...run.context, signal: AbortSignal.abort() };
    await journal.append(setback(stopped, decide(journal.state()), stopped.signal.reason));
  }

  return {
    ended,
    step: (request, signal) => inTurn(request, () => step(request, signal)),
    stop: (position) => inTurn(position, stop),
    async close() {
      closing.abort(new Error("The worker has let the run go."));
      await last;
      await run.close();
    },
  };
}
