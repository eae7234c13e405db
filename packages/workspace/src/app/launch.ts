import { mkdir, mkdtemp } from "node:fs/promises";
import { join, resolve } from "node:path";
import { type App, type AppConfig, type Launch, SparloopError } from "@sparloop/core";
import { isWithin, realPath, remove } from "../paths";
import type { JobShell } from "../process/shell";
import { freePort } from "./ports";
import { POSTGRES } from "./postgres";
import { type NotUp, type Service, type ServicePlan, startService } from "./service";

const PORT_ATTEMPTS = 4;

/** Where an app is launched. */
export interface Site {
  dir: string;
  shell: JobShell;
  dataRoot: string;
  /** If given, the database must lie in this folder, under `DATA_DIR`, or on one of the app's own ports. */
  boundary?: string;
  /** Further variables that `env` and `database` may name. */
  variables?: NodeJS.ProcessEnv;
}

/** Starts an instance of an app whose dependencies are installed, with empty data, on free ports. */
export async function launchApp(site: Site, config: AppConfig, signal: AbortSignal): Promise<Launch> {
  for (let attempt = 1; ; attempt++) {
    signal.throwIfAborted();
    const outcome = await launchOnce(site, config, signal);
    if ("app" in outcome) return outcome;
    if (!outcome.portTaken) return { failure: outcome.failure };
    if (attempt === PORT_ATTEMPTS) {
      const message = `The app's port was taken by another program ${attempt} times running. A start command must listen itself, not hand its port to a daemon.`;
      throw new SparloopError("process", message);
    }
  }
}

async function launchOnce(site: Site, config: AppConfig, signal: AbortSignal): Promise<{ app: App } | NotUp> {
  const slots = await Promise.all(plansOf(config).map(async (plan) => ({ plan, port: await freePort(), url: "" })));
  const dataDir = await mkdtemp(join(site.dataRoot, "sparloop-data-"));
  const mainPort = String(slots.at(-1)?.port ?? (await freePort()));
  const database = config.database === "postgres" ? POSTGRES.url : config.database;
  const isServer = isPostgresUrl(database);
  let running: { label: string; service: Service }[] = [];
  let earlierLogs = "";
  let stopped = false;

  function envFor(port: string, own?: Record<string, string>): Record<string, string> {
    const given: Record<string, string> = { PORT: port, DATA_DIR: dataDir };
    for (const slot of slots) {
      const name = slot.plan.name?.toUpperCase();
      if (!name) continue;
      given[`${name}_PORT`] = String(slot.port);
      given[`${name}_URL`] = slot.url || `http://127.0.0.1:${slot.port}`;
    }
    const known = { ...site.variables, ...given };
    const derived =
      database && isServer ? { DATABASE_URL: expand(database, { ...known, ...config.env, ...given }) } : {};
    const wanted = Object.entries({ ...config.env, ...own });
    const expanded = wanted.map(([name, value]) => [name, expand(value, { ...known, ...derived })]);
    return { ...derived, ...Object.fromEntries(expanded), ...given };
  }

  async function up(): Promise<NotUp | undefined> {
    for (const slot of slots) {
      const { plan, port } = slot;
      const service = await startService({ shell: site.shell, plan, port, env: envFor(String(port), plan.env) });
      running.push({ label: plan.name ?? "app", service });
      const outcome = await service.ready((config.readySeconds ?? 60) * 1000, signal);
      if ("failure" in outcome) return outcome;
      slot.url ||= `http://${outcome.host}:${port}`;
    }
    return undefined;
  }

  function logs(): string {
    const labelled = running.map(({ label, service }) => (slots.length > 1 ? `[${label}]\n` : "") + service.logs());
    return earlierLogs + labelled.join("\n");
  }

  async function down(gently: boolean): Promise<void> {
    for (const { service } of running.toReversed()) await service.stop(gently && !signal.aborted);
    earlierLogs = logs().slice(-4000);
    running = [];
  }

  async function stop(): Promise<void> {
    stopped = true;
    signal.removeEventListener("abort", abandon);
    // PostgreSQL gives its shared memory back only if it is asked to end.
    await down(isServer);
    await remove(dataDir);
  }
  const abandon = (): void => void stop().catch(() => {});

  const located = (): string | undefined => {
    const text = database && expand(database, { ...site.variables, ...envFor(mainPort) });
    return !text || isPostgresUrl(text) ? text : resolve(site.dir, text);
  };
  const isOwn = (target: string): boolean => {
    if (!site.boundary) return true;
    if (!isPostgresUrl(target)) return [site.boundary, dataDir].some((dir) => isWithin(dir, realPath(target)));
    const { hostname = "", port, search = "" } = URL.canParse(target) ? new URL(target) : {};
    const isLocal = ["127.0.0.1", "localhost", "[::1]"].includes(hostname) && !/host|port/.test(search);
    return isLocal && slots.some((slot) => String(slot.port) === port);
  };

  const target = located();
  const problem =
    target && !isOwn(target)
      ? { failure: FOREIGN_DATABASE }
      : await up().catch(async (error: unknown) => {
          await stop();
          throw error;
        });
  if (problem || signal.aborted) await stop();
  signal.throwIfAborted();
  if (problem) return problem;
  signal.addEventListener("abort", abandon);

  const app: App = {
    url: slots.findLast(({ plan }) => plan !== POSTGRES.service)?.url,
    services: Object.fromEntries(
      slots.flatMap(({ plan, url }) => (plan.name && plan !== POSTGRES.service ? [[plan.name, url]] : [])),
    ),
    config,
    env: envFor(mainPort),
    // The file is read outside the sandbox, and the app can turn it into a link at any time.
    get database() {
      return target && isOwn(target) ? target : undefined;
    },
    logs,
    crash: () => running.map(({ service }) => service.crash()).find(Boolean),
    async restart(data) {
      signal.throwIfAborted();
      if (stopped) throw new SparloopError("misuse", "An app that was stopped cannot be restarted. Launch another.");
      await down(data === "keep" || isServer);
      if (data === "empty") {
        await remove(dataDir);
        await mkdir(dataDir, { mode: 0o700 });
      }
      const outcome = await up().finally(() => (stopped ? stop() : undefined));
      if (outcome?.portTaken) throw new SparloopError("process", `The app could not restart. ${outcome.failure}`);
      return outcome?.failure;
    },
    stop,
  };
  return { app };
}

const FOREIGN_DATABASE =
  'The app\'s "database" is not its own, so it cannot start empty. Use a SQLite file under $DATA_DIR, or "postgres" for a private server at $DATABASE_URL.';

function plansOf({ services = {}, start, ready, database }: AppConfig): ServicePlan[] {
  const named = Object.entries(services).map(([name, service]): ServicePlan => ({ name, ...service }));
  const last = named.at(-1);
  if (last && !start) last.ready ??= ready;
  return [...(database === "postgres" ? [POSTGRES.service] : []), ...named, ...(start ? [{ start, ready }] : [])];
}

/** Whether a `database` is a server and not a file. */
export function isPostgresUrl(database = ""): boolean {
  return /^postgres(ql)?:\/\//.test(database);
}

/** Fills in `$NAME` and `${NAME}`. What names no variable stays as it is, since passwords hold dollar signs too. */
export function expand(text: string, variables: NodeJS.ProcessEnv): string {
  return text.replace(/\$(?:(\w+)|\{(\w+)\})/g, (whole, bare?: string, braced?: string) => {
    const value = variables[bare ?? braced ?? ""];
    return typeof value === "string" ? value : whole;
  });
}
