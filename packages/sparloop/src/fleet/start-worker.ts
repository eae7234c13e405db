import { execFile } from "node:child_process";
import { rm } from "node:fs/promises";
import { resolve } from "node:path";
import { promisify } from "node:util";
import { type HarnessEvent, messageOf, SparloopError, type Store } from "@sparloop/core";
import { type FleetWorker, type OpenRun, startTemporalWorker, type TemporalAddress } from "@sparloop/temporal";
import { z } from "zod";
import { type BatchConfiguration, type Config, DEFAULT_CONFIGURATION } from "../config";
import { checkHarnessOptions, checkOptions } from "../harness/check-options";
import { createCleanups } from "../harness/cleanups";
import { isOver, openRun } from "../harness/open-run";
import { dataOf, layered } from "../job";
import { sharedStore } from "./connect-fleet";
import { getJob } from "./job-file";
import { sharedSite, shareWork } from "./shared-work";

const DEFAULT_CONCURRENCY = 2;
const PROBE_MS = 60_000;

const text = z.string().min(1);
const workerSchema = z.looseObject({
  address: text,
  remote: text,
  dir: text,
  concurrency: z.int().positive().optional(),
});

/** Where a worker works, and what with. */
export interface FleetWorkerOptions extends TemporalAddress {
  /** The git remote that the fleet shares: a URL, or the path of a bare repository. Each run has a branch there. */
  remote: string;
  /** A folder of this worker's own. Each run that it holds has a folder in it. */
  dir: string;
  /** The agents, evaluators and store of its runs, and the configurations that jobs may name. */
  config: Config;
  /** The most runs that it holds at once. By default, 2. */
  concurrency?: number;
  /** Its name in Temporal's histories. By default, its process id and host. */
  name?: string;
  /** Called with errors of Temporal's SDK, which belong to no run. */
  onWarning?(message: string): void;
}

/**
 * Starts a worker, and resolves once it is polling for runs.
 * It needs the packages `@temporalio/worker`, `@temporalio/workflow`, `@temporalio/activity` and `@temporalio/client`.
 */
export async function startWorker(options: FleetWorkerOptions): Promise<FleetWorker> {
  checkOptions(workerSchema, options);
  const { configurations = {}, ...shared } = options.config ?? {};
  const store = sharedStore(shared.store);
  for (const own of [{}, ...Object.values(configurations)]) {
    checkHarnessOptions({ ...layered(shared, own), workspace: options.dir });
  }
  await Promise.all([probeRemote(options.remote), store.read("probe")]);
  return startTemporalWorker({
    ...options,
    store,
    concurrency: options.concurrency ?? DEFAULT_CONCURRENCY,
    warn: (message) => options.onWarning?.(message),
    open: (runId) => openHere(runId, store, options),
  });
}

async function openHere(runId: string, store: Store, worker: FleetWorkerOptions): Promise<OpenRun | undefined> {
  const { configurations = {}, onEvent, ...shared } = worker.config;
  const { remote } = worker;
  const job = await getJob(store, runId);
  const dir = resolve(worker.dir, runId);
  const options = {
    ...layered(shared, dataOf(job), configurationOf(configurations, job.configuration)),
    runId,
    workspace: dir,
    // The workflow asks, and hands its answer to the command. This only makes the run wait for one.
    approve: job.approval ? (): boolean => false : undefined,
  };
  const cleanups = createCleanups();

  function emit(event: HarnessEvent): void {
    (async () => onEvent?.(event))().catch(() => {});
  }

  try {
    const opened = await openRun(options, { emit, cleanups, site: sharedSite({ dir, runId, remote, store }) });
    if ("result" in opened) return await cleanups.run().then(() => undefined);
    const { journal, workspace } = opened.context;
    return {
      // The journal has the folder of the machine that started the run.
      context: {
        ...opened.context,
        journal: { ...journal, state: () => ({ ...journal.state(), placement: workspace.placement }) },
      },
      share: (context, event) => shareWork(context, event, remote),
      async close() {
        await cleanups.run();
        // The remote has all of a finished run. One that may come back keeps its unfinished work here.
        // A folder that the run did not get for itself was someone else's before it.
        if (isOver(journal.state()) && workspace.placement.kind === "in-place")
          await rm(dir, { recursive: true, force: true }).catch(() => {});
      },
    };
  } catch (error) {
    await cleanups.run();
    throw error;
  }
}

function configurationOf(all: Record<string, BatchConfiguration>, name = DEFAULT_CONFIGURATION): BatchConfiguration {
  const found = new Map([[DEFAULT_CONFIGURATION, {}], ...Object.entries(all)]).get(name);
  if (found) return found;
  const known = Object.keys(all).join(", ") || "none";
  const message = `The worker has no configuration "${name}" (it has ${known}). Start every worker with the batch's config and --model flags.`;
  throw new SparloopError("misuse", message);
}

async function probeRemote(remote: string): Promise<void> {
  const env = { ...process.env, GIT_TERMINAL_PROMPT: "0" };
  await promisify(execFile)("git", ["ls-remote", "--", remote, "HEAD"], { env, timeout: PROBE_MS }).catch((cause) => {
    const message = `The fleet's git remote cannot be read. Check its address and this machine's access, or make one with \`git init --bare\`.\n${cause.stderr?.trim() || messageOf(cause).replaceAll(remote, "REMOTE")}`;
    throw new SparloopError("misuse", message);
  });
}
