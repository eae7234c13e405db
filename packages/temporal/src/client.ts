import { setMaxListeners } from "node:events";
import { type Approval, messageOf, NO_USAGE, SparloopError, type Usage } from "@sparloop/core";
import {
  DEFAULT_QUEUE,
  type FleetStatus,
  NAMES,
  REFUSED,
  type RunInput,
  STOPPED,
  type WorkflowStatus,
} from "./protocol";
import { notInstalled, type TemporalAddress, unreachable } from "./sdk";

const DEFAULT_SILENCE_MS = 30_000;
/** Workers tell a run's spend with each heartbeat, so asking more often gains nothing. */
const LOOKS_PER_SILENCE = 6;

/** How to connect to Temporal. */
export interface TemporalClientOptions extends TemporalAddress {
  /** How long a worker may be silent before its runs move to another. By default, 30 seconds. */
  silenceMs?: number;
  /** @internal A workflow continues as new at this many events. By default it does when the server suggests it. */
  maxHistory?: number;
}

/** How a run on a fleet is followed. */
export interface FleetRunOptions {
  /** Aborting it ends the run as `stopped`. */
  signal?: AbortSignal;
  /** Called every few seconds with all that the run has spent, the command under way included. */
  onUsage?(usage: Usage): void;
}

/** Starts and steers the workflows of runs. Each has its run's id. */
interface TemporalClient {
  /** Starts a run's workflow, or joins it if it is going, and resolves to how it ended. */
  run(runId: string, following: FleetRunOptions): Promise<Pick<FleetStatus, "status" | "reason" | "message">>;
  status(runId: string): Promise<FleetStatus>;
  approve(runId: string, answer: Approval): Promise<void>;
  close(): Promise<void>;
}

/** Connects to a Temporal server. */
export async function connectTemporal(options: TemporalClientOptions): Promise<TemporalClient> {
  const {
    address,
    namespace,
    queue = DEFAULT_QUEUE,
    apiKey,
    tls,
    silenceMs = DEFAULT_SILENCE_MS,
    maxHistory,
  } = options;
  const sdk = await import("@temporalio/client").catch(notInstalled("A fleet", ["client"]));
  const connection = await sdk.Connection.connect({ address, apiKey, tls }).catch(unreachable(address));
  const { workflow } = new sdk.Client({ connection, namespace });

  const closing = new AbortController();

  function explain(runId: string): (error: unknown) => never {
    return (error) => {
      if (error instanceof sdk.WorkflowNotFoundError) {
        throw new SparloopError("misuse", `The fleet has no run "${runId}". Check its id and the namespace.`);
      }
      const cause = (error instanceof Error && error.cause) || error;
      const isRefusal = cause instanceof sdk.ApplicationFailure && cause.type === REFUSED;
      throw new SparloopError(isRefusal ? "misuse" : "fleet", messageOf(cause), { cause: error });
    };
  }

  async function usageOf(runId: string): Promise<Usage | undefined> {
    const { raw } = await workflow.getHandle(runId).describe();
    const host = raw.pendingActivities?.find(({ activityType }) => activityType?.name === "host");
    const [payload] = host?.heartbeatDetails?.payloads ?? [];
    return payload && sdk.defaultPayloadConverter.fromPayload<Usage | undefined>(payload);
  }

  const status = (runId: string): Promise<FleetStatus> =>
    workflow
      .getHandle(runId)
      .query<WorkflowStatus>(NAMES.status)
      .then((known) => ({ usage: NO_USAGE, ...known }), explain(runId));

  return {
    status,

    async run(runId, { signal, onUsage }) {
      const input: RunInput = { runId, silenceMs, maxHistory };
      const handle = await workflow
        .start(NAMES.workflow, {
          workflowId: runId,
          taskQueue: queue,
          args: [input],
          workflowIdConflictPolicy: "USE_EXISTING",
        })
        .catch(explain(runId));
      const following = new AbortController();
      const givenUp = AbortSignal.any([following.signal, closing.signal]);
      // The SDK adds a listener for each of its long polls.
      setMaxListeners(0, givenUp);
      let looksSinceStop = 0;
      // A look or a request to stop that fails is made again at the next tick.
      const tick = async (): Promise<void> => {
        // With no worker alive, nothing answers. Temporal keeps the request for the first that comes.
        if (signal?.aborted && ++looksSinceStop > 2 * LOOKS_PER_SILENCE) return following.abort();
        if (signal?.aborted) await workflow.getHandle(runId).cancel();
        const usage = onUsage && (await usageOf(runId));
        if (usage && !following.signal.aborted) onUsage(usage);
      };
      const look = (): void => void tick().catch(() => {});
      const timer = setInterval(look, silenceMs / LOOKS_PER_SILENCE);
      signal?.addEventListener("abort", look);
      if (signal?.aborted) look();
      try {
        return await connection.withAbortSignal(givenUp, () => handle.result());
      } catch (error) {
        return following.signal.aborted ? STOPPED : explain(runId)(error);
      } finally {
        following.abort();
        clearInterval(timer);
        signal?.removeEventListener("abort", look);
      }
    },

    async approve(runId, answer) {
      const { phase } = await status(runId);
      if (phase !== "approval") {
        throw new SparloopError("misuse", `Run "${runId}" is not waiting for approval: its phase is "${phase}".`);
      }
      await workflow.getHandle(runId).signal(NAMES.approval, answer).catch(explain(runId));
    },

    close() {
      closing.abort();
      return connection.close();
    },
  };
}
