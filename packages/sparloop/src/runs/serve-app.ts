import { createHash } from "node:crypto";
import { mkdir, realpath } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import {
  type App,
  type AppConfig,
  fold,
  hasServer,
  type Isolation,
  messageOf,
  type RunningStandIn,
  resultOf,
  SparloopError,
  type Store,
  standInsOf,
} from "@sparloop/core";
import { defaultEvaluators } from "@sparloop/evaluators";
import { standInStarter } from "@sparloop/standins";
import { addressOf, checkoutCommit, rulesIn } from "@sparloop/workspace";
import { z } from "zod";
import { checkOptions, sharedOptions } from "../harness/check-options";
import { chooseSandbox } from "../harness/choose-sandbox";
import { createCleanups } from "../harness/cleanups";
import type { HarnessOptions } from "../harness/options";
import { addressFields, type RunAddress, readStoredRun } from "./stored-run";

const POLL_MS = 500;
const SMTP_PORTS = [25, 465, 587];

/** Which run's app to start, and how. */
export interface ServeAppOptions
  extends RunAddress,
    Pick<HarnessOptions, "sandbox" | "network" | "secrets" | "evaluators"> {
  /** One of the run's commits. By default, that of its best round so far. */
  commit?: string;
  /** The app's `$DATA_DIR`, which is made if need be, and kept. Without it the data starts empty and goes with the app. */
  dataDir?: string;
  /** A port on 127.0.0.1. By default, a free one. */
  port?: number;
  /** Aborting it stops the app, or rejects if that is not up yet. */
  signal?: AbortSignal;
}

/** A run's app, while it is up. */
export interface ServedApp {
  /** On loopback, with no trailing slash. */
  url: string;
  commit: string;
  isolation: Isolation;
  /** The outside services that are played, by name: those for which `secrets` has no real variable. */
  standIns: Record<string, RunningStandIn>;
  /** The tail of what the app has written. */
  logs(): string;
  /** Resolves once the app is down and cleaned up: to how it crashed, or to undefined if it was stopped. */
  ended: Promise<string | undefined>;
  /** Calling it again does nothing. */
  stop(): Promise<void>;
}

const schema = z.strictObject({
  ...addressFields,
  commit: z.string().optional(),
  dataDir: z.string().min(1).optional(),
  port: z.int().min(1).max(65_535).optional(),
  signal: sharedOptions.signal.optional(),
  secrets: sharedOptions.secrets.optional(),
  evaluators: sharedOptions.evaluators.optional(),
  sandbox: sharedOptions.sandbox.optional(),
  network: sharedOptions.network.optional(),
});

/**
 * Installs and starts a run's app from a clean checkout, in the sandbox. The run may still be going.
 * An outside service is real if `secrets` has one of its variables, and is otherwise played by its stand-in.
 * If the app does not install or start, it rejects with the code `app`, and the app's logs.
 */
export async function serveApp(options: ServeAppOptions): Promise<ServedApp> {
  checkOptions(schema, options);
  const { runId, port, secrets, evaluators = defaultEvaluators() } = options;
  const { store, journal, started } = await readStoredRun(options);
  const result = resultOf(journal);
  const commit = options.commit ?? result.commit;
  if (!commit) {
    throw new SparloopError("misuse", `Run "${runId}" has no evaluated round yet. Resume it, or wait for it.`);
  }
  if (!hasServer(result.app)) {
    throw new SparloopError("misuse", `Run "${runId}" built no server. Its files are in ${result.workdir}.`);
  }
  const policy = reaching(options.network ?? fold(journal)?.settings.network, result.app, secrets);
  const { sandbox } = await chooseSandbox(options.sandbox, false, policy);
  const standIns = standInStarter(standInsOf(evaluators), secrets);
  const dataDir = options.dataDir && (await makeDataDir(options.dataDir));
  const stopping = new AbortController();
  const starting = new AbortController();
  const abort = (): void => starting.abort(options.signal?.reason);
  const cleanups = createCleanups();
  try {
    options.signal?.throwIfAborted();
    options.signal?.addEventListener("abort", abort);
    if (dataDir && result.app.database === "postgres") cleanups.add(await holdDataDir(store, dataDir));
    const { placement } = started;
    const hide = store.dir ? [store.dir] : [];
    const checkout = await checkoutCommit({
      placement,
      runId,
      commit,
      sandbox,
      network: { policy },
      hide,
      env: secrets,
      standIns,
      dataDir,
      port,
    });
    cleanups.add(checkout.close);
    // Once the app is up, an abort must not reach the launch, which would kill it before it has saved its data.
    const { app, failure } = await checkout.launch(result.app, starting.signal);
    if (app) cleanups.add(() => app.stop());
    if (!app?.url) throw new SparloopError("app", `The app of run "${runId}" did not start. ${failure}`);
    const signal = AbortSignal.any([stopping.signal, ...(options.signal ? [options.signal] : [])]);
    const ended = crashOf(app, signal).finally(cleanups.run);
    const stop = async (): Promise<void> => {
      stopping.abort();
      await ended;
    };
    const { isolation } = checkout.shell;
    return { url: app.url, commit, isolation, standIns: app.standIns ?? {}, logs: () => app.logs(), ended, stop };
  } catch (error) {
    await cleanups.run();
    throw error;
  } finally {
    options.signal?.removeEventListener("abort", abort);
  }
}

/** Adds the addresses that the user gave for real services, unless the policy is closed. Mail is not sent on port 443. */
function reaching(
  policy: HarnessOptions["network"],
  { standIns = [] }: AppConfig,
  secrets: Record<string, string> = {},
): HarnessOptions["network"] {
  if (policy === "open" || policy?.only) return policy;
  const { SMTP_URL, SMTP_HOST, SMTP_PORT, ANTHROPIC_BASE_URL, OPENAI_BASE_URL } = secrets;
  const urls = standIns.flatMap((name) => {
    if (name === "llm") return [ANTHROPIC_BASE_URL, OPENAI_BASE_URL];
    if (name === "mail") return [SMTP_URL, SMTP_HOST && `smtp://${SMTP_HOST}${SMTP_PORT ? `:${SMTP_PORT}` : ""}`];
    return secrets[`${name.toUpperCase()}_URL`];
  });
  const hosts = rulesIn(urls.join(" ")).flatMap(({ host, port }) =>
    (port ? [port] : SMTP_PORTS).map((one) => addressOf(host, one)),
  );
  return hosts.length > 0 ? { ...policy, allow: [...(policy?.allow ?? []), ...hosts] } : policy;
}

async function makeDataDir(dir: string): Promise<string> {
  try {
    await mkdir(dir, { recursive: true });
    return await realpath(dir);
  } catch (cause) {
    throw new SparloopError("misuse", `${dir} cannot be the app's data folder: ${messageOf(cause)}`, { cause });
  }
}

/** Two PostgreSQL servers on one folder would ruin it, and in sandboxes neither can see that the other is up. */
async function holdDataDir(store: Store, dir: string): Promise<() => Promise<void>> {
  const lease = await store
    .lease(`data-${createHash("sha256").update(dir).digest("hex").slice(0, 20)}`)
    .catch((cause: unknown) => {
      if (!SparloopError.is(cause, "leased")) throw cause;
      throw new SparloopError("leased", `Another app has its database in ${dir}. Stop that app first.`, { cause });
    });
  return () => lease.release();
}

async function crashOf(app: App, signal: AbortSignal): Promise<string | undefined> {
  while (!signal.aborted && !app.crash()) await sleep(POLL_MS, undefined, { signal }).catch(() => {});
  return signal.aborted ? undefined : app.crash();
}
