import { setMaxListeners } from "node:events";
import {
  clip,
  decide,
  inTurn,
  type JournalEvent,
  perform,
  type RunContext,
  type RunState,
  setback,
} from "@sparloop/core";
import type { Standing, StepRequest } from "./protocol";

const MAX_MESSAGE = 2000;

/** A run that is open on this worker. */
export interface OpenRun {
  context: RunContext;
  /** Called before an event is appended. It resolves once any worker could go on from that event. */
  share(context: RunContext, event: JournalEvent): Promise<void>;
  /** It never rejects. */
  close(): Promise<void>;
}

/** Takes the steps of an open run, one at a time. */
export interface Session {
  /** Rejects if `signal` cuts the command short or the journal is broken. What was spent is in the journal even so. */
  step(request: StepRequest, signal: AbortSignal): Promise<Standing>;
  /** Journals that the run was stopped. */
  stop(): Promise<Standing>;
  /** Resolves once the run has ended. */
  ended: Promise<void>;
  /** Cuts short what is under way, and closes the run. */
  close(): Promise<void>;
}

/** How far a run has come. A person's requests do not count, so that a message does not outdate their approval. */
function progressOf({ seq, requests }: RunState): number {
  return seq - requests.length;
}

/** What a workflow is told of a state. */
export function standingOf(state: RunState): Standing {
  const { runId, usage, sprints, ended } = state;
  const place = {
    runId,
    seq: progressOf(state),
    usage,
    sprint: sprints.at(-1)?.sprint,
    round: sprints.at(-1)?.rounds.at(-1)?.round,
  };
  if (!ended) return { ...place, command: decide(state).type };
  return { ...place, ...ended, message: ended.message && clip(ended.message, MAX_MESSAGE) };
}

/** Takes charge of an open run. */
export function createSession(run: OpenRun): Session {
  const { journal } = run.context;
  const closing = new AbortController();
  const queue = inTurn();
  let markEnded: () => void;
  const ended = new Promise<void>((resolve) => {
    markEnded = resolve;
  });

  function take(work: () => Promise<void>): Promise<Standing> {
    return queue(async () => {
      closing.signal.throwIfAborted();
      await work();
      if (journal.state().ended) markEnded();
      return standingOf(journal.state());
    });
  }

  async function step({ seq, answer }: StepRequest, cancelled: AbortSignal): Promise<void> {
    const command = decide(journal.state());
    // A request that rests on an older journal has been served already, and its answer was to an older spec.
    if (progressOf(journal.state()) !== seq || command.type === "done") return;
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
    step: (request, signal) => take(() => step(request, signal)),
    stop: () => take(stop),
    async close() {
      closing.abort(new Error("The worker has let the run go."));
      await queue(() => run.close());
    },
  };
}
