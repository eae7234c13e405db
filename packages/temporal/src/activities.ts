import { clip, fold, messageOf, required, SparloopError, type Store } from "@sparloop/core";
import { type HostActivities, type Hosted, NAMES, REFUSED, type StepActivities } from "./protocol";
import type { ActivitySdk } from "./sdk";
import { createSession, type OpenRun, type Session, standingOf } from "./session";

const MAX_FAILURE = 4000;

/** How many heartbeats are sent in the time that a worker may be silent. */
const BEATS_PER_TIMEOUT = 6;

/** What a worker's activities work with. */
export interface ActivityOptions {
  store: Store;
  /**
   * Starts or resumes a run on this machine, unless it is over.
   * The codes `misuse` and `credentials` end its workflow, and the rest is tried again.
   */
  open(runId: string): Promise<OpenRun | undefined>;
}

/** The activities of one worker, whose own task queue is `queue`. */
export function createActivities(
  { Context, ApplicationFailure, CancelledFailure }: ActivitySdk,
  { store, open, queue }: ActivityOptions & { queue: string },
): { shared: HostActivities; own: StepActivities } {
  const sessions = new Map<string, Session>();

  /** Sends heartbeats while `work` lasts, and fails without a stack trace, which would hold this machine's paths. */
  async function beating<Result>(
    work: (signal: AbortSignal) => Promise<Result>,
    details?: () => unknown,
  ): Promise<Result> {
    const { heartbeat, cancellationSignal, info } = Context.current();
    const timer = setInterval(() => heartbeat(details?.()), (info.heartbeatTimeoutMs ?? 0) / BEATS_PER_TIMEOUT);
    try {
      return await work(cancellationSignal);
    } catch (error) {
      const isRefusal = SparloopError.is(error, "misuse") || SparloopError.is(error, "credentials");
      const failure = cancellationSignal.aborted
        ? new CancelledFailure(messageOf(cancellationSignal.reason))
        : ApplicationFailure.create({
            message: clip(messageOf(error), MAX_FAILURE),
            type: isRefusal ? REFUSED : "Error",
          });
      throw Object.assign(failure, { stack: "" });
    } finally {
      clearInterval(timer);
    }
  }

  const host: HostActivities["host"] = ({ runId, turn, resume }) => {
    const { client, cancelled, info } = Context.current();
    let run: OpenRun | undefined;
    const hold = async (): ReturnType<HostActivities["host"]> => {
      const state = fold(await store.read(runId));
      if (state?.ended && (!resume || state.ended.status === "passed")) return standingOf(state);
      run = await open(runId);
      if (!run) return standingOf(required(fold(await store.read(runId)), "journal"));
      const session = createSession(run);
      sessions.set(runId, session);
      try {
        const { workflowId = "", runId: execution } = info.workflowExecution ?? {};
        const hosted: Hosted = { turn, queue, standing: standingOf(run.context.journal.state()) };
        await client.workflow.getHandle(workflowId, execution).signal(NAMES.hosted, hosted);
        await Promise.race([session.ended, cancelled]);
        return undefined;
      } finally {
        sessions.delete(runId);
        await session.close();
      }
    };
    return beating(hold, () => run?.context.journal.state().usage);
  };

  function sessionOf(runId: string): Session {
    const session = sessions.get(runId);
    if (!session) throw new Error(`This worker no longer holds run "${runId}".`);
    return session;
  }

  return {
    shared: { host },
    own: {
      step: (request) => beating((signal) => sessionOf(request.runId).step(request, signal)),
      stop: (runId) => beating(() => sessionOf(runId).stop()),
    },
  };
}
