import { once } from "node:events";
import { mkdirSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { test } from "@playwright/test";
import { type App, type AppConfig, type StartStandIns, seedNeeds } from "@sparloop/core";
import { freePort } from "../../code/free-port";
import { POSTGRES_SCHEME } from "../../code/sql/postgres";
import { plainShell, startProgram } from "./shell";

/** The app as `playwright.config.js` gives it. `root` is where its commands run. */
export type SuiteConfig = AppConfig & { root: string; startStandIns?: StartStandIns };

/** One process of the app. */
interface Server extends Pick<AppConfig, "ready" | "env"> {
  start: string;
  port: string;
  url: string;
}

/** Starts the app on free ports and empty data. With `BASE_URL` it is already running. It throws if it does not come up. */
export async function startApp(config: SuiteConfig): Promise<App> {
  const external = process.env.BASE_URL?.replace(/\/$/, "");
  const dataDir = realpathSync(mkdtempSync(join(tmpdir(), "app-data-")));
  const standIns = external ? undefined : await config.startStandIns?.(config.standIns ?? []);
  const own: Record<string, string> = { ...standIns?.env, DATA_DIR: (external && process.env.DATA_DIR) || dataDir };
  const services: App["services"] = {};
  const servers: Server[] = [];
  for (const [name, plan] of Object.entries({
    ...config.services,
    ...(config.start && { "": { start: config.start } }),
  })) {
    const [prefix, port] = [name.toUpperCase(), await freePort()];
    // Some servers listen on IPv6 alone, and localhost reaches both kinds.
    const url = (external && process.env[`${prefix}_URL`]) || `http://localhost:${port}`;
    if (name) [own[`${prefix}_PORT`], own[`${prefix}_URL`], services[name]] = [port, url, url];
    servers.push({ ...plan, port, url });
  }
  const main = servers.at(-1);
  if (main && standIns) own.APP_URL = main.url;
  if (main) main.ready ??= config.ready;

  const envOf = (PORT: string, env?: AppConfig["env"]): App["env"] => {
    const wanted = Object.entries({ ...config.env, ...env }).map(([name, text]) => [
      name,
      expand(text, { ...own, PORT }),
    ]);
    return { ...Object.fromEntries(wanted), ...own, PORT };
  };
  const port = main?.port ?? (await freePort());
  const named = process.env.APP_DATABASE || config.database;
  if (named === "postgres" && !external)
    throw new Error("Set APP_DATABASE to the URL of an empty PostgreSQL database.");
  const database = named && named !== "postgres" ? expand(named, envOf(port)) : undefined;
  const isPostgres = POSTGRES_SCHEME.test(database ?? "");
  if (database && isPostgres) own.DATABASE_URL = database;

  const running: ReturnType<typeof startProgram>[] = [];
  let log = "";
  const start = async (data: "keep" | "empty"): Promise<string | undefined> => {
    if (external) return undefined;
    if (!config.seed || data === "keep") return startAll(servers);
    const early = Object.keys(services).findLastIndex((name) => seedNeeds(config, name)) + 1;
    return (await startAll(servers.slice(0, early))) ?? (await seed(config.seed)) ?? startAll(servers.slice(early));
  };
  const seed = async (command: string): Promise<string | undefined> => {
    const result = await plainShell(config.root).run(command, { env: envOf(port), timeoutMs: 300_000 });
    return result.exitCode === 0 ? undefined : `${command} failed:\n${(result.stdout + result.stderr).slice(-3000)}`;
  };
  const startAll = async (some: Server[]): Promise<string | undefined> => {
    for (const server of some) {
      const program = startProgram("/bin/sh", ["-c", server.start], config.root, envOf(server.port, server.env));
      running.push(program);
      for (const output of [program.child.stdout, program.child.stderr]) {
        output.on("data", (text) => {
          log = (log + text).slice(-3000);
        });
      }
      for (const deadline = Date.now() + 1000 * (config.readySeconds ?? 60); !(await isUp(server)); await delay(50)) {
        if (program.child.stdout.closed || Date.now() > deadline) return `${server.start} did not come up:\n${log}`;
      }
    }
  };
  const halt = async (): Promise<void> => {
    for (const { kill, exited } of running.splice(0).reverse()) {
      kill("SIGTERM");
      await Promise.race([exited, delay(3000, undefined, { ref: false })]);
      kill();
    }
  };
  const erase = async (): Promise<void> => {
    await halt();
    await standIns?.reset();
    rmSync(dataDir, { recursive: true, force: true });
  };
  const stop = (): Promise<void> => erase().finally(standIns?.stop);
  const restart: App["restart"] = async (data) => {
    test.skip(Boolean(external), "It restarts the app, which cannot be done with BASE_URL.");
    test.skip(data === "empty" && isPostgres, "It needs empty data, and the suite does not empty PostgreSQL.");
    await (data === "empty" ? erase() : halt());
    mkdirSync(dataDir, { recursive: true });
    return start(data);
  };

  const failure = await start("empty");
  if (failure) await stop().then(() => Promise.reject(new Error(failure)));
  const url = external || main?.url;
  return {
    url,
    services,
    standIns: standIns?.running,
    config,
    env: envOf(port),
    database,
    logs: () => log,
    crash: () => undefined,
    restart,
    stop,
  };
}

function expand(text: string, known: Record<string, string>): string {
  return text.replace(/\$(?:(\w+)|\{(\w+)\})/g, (all, a, b) => known[a ?? b] ?? process.env[a ?? b] ?? all);
}

async function isUp({ url, port, ready }: Server): Promise<boolean> {
  try {
    if (ready === "tcp") {
      const socket = connect(Number(port), "localhost");
      return Boolean(await once(socket, "connect").finally(() => socket.destroy()));
    }
    const response = await fetch(url + (ready ?? "/"), { redirect: "manual", signal: AbortSignal.timeout(5000) });
    await response.body?.cancel();
    return !ready || response.status < 400;
  } catch {
    return false;
  }
}
