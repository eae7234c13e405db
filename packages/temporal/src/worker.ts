import { randomUUID } from "node:crypto";
import { createRequire } from "node:module";
import { messageOf, SparloopError } from "@sparloop/core";
import type { Worker } from "@temporalio/worker";
import { type ActivityOptions, createActivities } from "./activities";
import { DEFAULT_QUEUE } from "./protocol";
import { notInstalled, type TemporalAddress, unreachable } from "./sdk";

type WorkerSdk = typeof import("@temporalio/worker");

/** A cancellation reaches an activity in the answer to a heartbeat, so the SDK may hold none back for longer. */
const HEARTBEAT_THROTTLE_MS = 1000;

/** What {@link startTemporalWorker} takes. */
interface TemporalWorkerOptions extends TemporalAddress, ActivityOptions {
  /** The most runs that it holds at once. */
  concurrency: number;
  /** Its name in Temporal's histories. */
  name?: string;
  /** Called with the SDK's own errors. */
  warn(message: string): void;
}

/** A worker that is polling for runs. */
export interface FleetWorker {
  /** Resolves once it has stopped, and rejects if it broke down. */
  stopped: Promise<void>;
  /** Hands its runs back to the fleet, and stops. */
  stop(): Promise<void>;
}

/** The workflow's code, as Temporal runs it. `#workflow` is an import of the nearest manifest: a source, or its build. */
export function bundleWorkflow(sdk: WorkerSdk): ReturnType<WorkerSdk["bundleWorkflowCode"]> {
  const workflowsPath = createRequire(import.meta.url).resolve("#workflow");
  return sdk.bundleWorkflowCode({ workflowsPath, logger: sdk.Runtime.instance().logger });
}

/** Polls the fleet's queue for workflows and for runs to hold, and a queue of its own for those runs' commands. */
export async function startTemporalWorker(options: TemporalWorkerOptions): Promise<FleetWorker> {
  const { address, namespace, queue = DEFAULT_QUEUE, apiKey, tls, concurrency } = options;
  const [sdk, activitySdk] = await Promise.all([import("@temporalio/worker"), import("@temporalio/activity")]).catch(
    notInstalled("A worker", ["worker", "workflow", "activity", "client"]),
  );
  installRuntime(sdk, options.warn);
  const workflowBundle = await bundleWorkflow(sdk);
  const connection = await sdk.NativeConnection.connect({ address, apiKey, tls }).catch(unreachable(address));
  const ownQueue = `${queue}-${randomUUID()}`;
  const { shared, own } = createActivities(activitySdk, { ...options, queue: ownQueue });
  const common = {
    connection,
    namespace,
    ...(options.name && { identity: options.name }),
    maxConcurrentActivityTaskExecutions: concurrency,
    maxHeartbeatThrottleInterval: HEARTBEAT_THROTTLE_MS,
  };
  const workers: Worker[] = [];
  try {
    // A workflow that another release began may not replay. Left to retry it would hang, and failed it can be submitted again.
    const workflows = { workflowBundle, workflowFailureErrorTypes: { "*": ["NondeterminismError"] } };
    workers.push(await sdk.Worker.create({ ...common, ...workflows, taskQueue: queue, activities: shared }));
    workers.push(await sdk.Worker.create({ ...common, taskQueue: ownQueue, activities: own }));
  } catch (cause) {
    // Only a worker that has run lets its connection go, and an open connection keeps the process alive.
    await Promise.allSettled(workers.map((worker) => worker.runUntil(Promise.resolve())));
    await Promise.allSettled([connection.close()]);
    throw new SparloopError("misuse", `The worker could not join the fleet at ${address}: ${messageOf(cause)}`, {
      cause,
    });
  }

  function shutDown(): void {
    for (const worker of workers) if (worker.getState() === "RUNNING") worker.shutdown();
  }

  const stopped = Promise.allSettled(workers.map((worker) => worker.run().finally(shutDown))).then(async (endings) => {
    await connection.close();
    for (const ending of endings) if (ending.status === "rejected") throw ending.reason;
  });
  return {
    stopped,
    stop() {
      shutDown();
      return stopped;
    },
  };
}

/** By default the SDK prints, and takes over the process's signals. A runtime that is installed already is left as it is. */
function installRuntime(
  { Runtime, DefaultLogger, IllegalStateError }: WorkerSdk,
  warn: (message: string) => void,
): void {
  const logger = new DefaultLogger("ERROR", ({ message, meta }) =>
    warn(`Temporal: ${message} ${meta?.error ?? ""}`.trim()),
  );
  try {
    const telemetryOptions = { logging: { filter: { core: "ERROR", other: "ERROR" }, forward: {} } } as const;
    Runtime.install({ logger, shutdownSignals: [], telemetryOptions });
  } catch (error) {
    if (!(error instanceof IllegalStateError)) throw error;
  }
}
