import { mkdir, mkdtemp, readdir } from "node:fs/promises";
import { join } from "node:path";
import { type App, type AppConfig, type Launch, SparloopError } from "@sparloop/core";
import { empty, remove } from "@sparloop/system";
import type { Rule } from "../network/rules";
import type { Undo } from "../network/station";
import { isPostgresUrl, layOut, type Site, type Slot } from "./layout";
import { isTaken } from "./ports";
import { POSTGRES } from "./postgres";
import { runSeed, startedBeforeSeed } from "./seed";
import { type NotUp, type Service, startService } from "./service";
import { startStandIns } from "./stand-ins";

const PORT_ATTEMPTS = 4;
const READY_SECONDS = 60;

const FOREIGN_DATABASE =
  'The app\'s "database" is not its own, so it cannot start empty. Use a SQLite file under $DATA_DIR, or "postgres" for a private server at $DATABASE_URL.';

/** Starts an installed app with empty data, on free ports. It runs until it is stopped, or `signal` aborts. */
export async function launchApp(site: Site, config: AppConfig, signal: AbortSignal): Promise<Launch> {
  if (site.port && (await isTaken(site.port))) {
    throw new SparloopError("misuse", `Port ${site.port} is in use. Choose another port, or none.`);
  }
  for (let attempt = 1; attempt <= PORT_ATTEMPTS; attempt++) {
    signal.throwIfAborted();
    // A signal of its own, since Node prints a warning when many listen to one.
    const outcome = await launchOnce(site, config, AbortSignal.any([signal]));
    if ("app" in outcome) return outcome;
    // Another program may have held the port for just a moment. If it happens twice, the fault is the app's.
    const mayBeChance = attempt === 1 && /EADDRINUSE|address already in use/i.test(outcome.failure);
    if (!outcome.portTaken && !mayBeChance) return { failure: outcome.failure };
  }
  const message = `The app's port was taken by another program ${PORT_ATTEMPTS} times running. A start command must listen itself, and not hand its port to a daemon such as Docker.`;
  throw new SparloopError("process", message);
}

async function launchOnce(site: Site, config: AppConfig, signal: AbortSignal): Promise<{ app: App } | NotUp> {
  const standIns = await startStandIns(site.standIns, config);
  const dataDir = site.dataDir ?? (await mkdtemp(join(site.dataRoot, "sparloop-data-")));
  const layout = await layOut(site, config, dataDir, standIns.env);
  const { slots } = layout;
  const shell = site.shell.apart();
  const local = (port: number): Rule => ({ host: "localhost", port });
  let proxy: string | undefined;
  let revoke: Undo | undefined;
  let running: { label: string; service: Service }[] = [];
  let earlierLogs = "";
  let stopped = false;
  let isHalfSeeded = false;

  async function up(data: "keep" | "empty"): Promise<NotUp | undefined> {
    if (layout.isDatabaseForeign()) return { failure: FOREIGN_DATABASE };
    if (!revoke) {
      const own = slots.length > 0 ? await shell.station() : undefined;
      proxy = own?.proxy;
      await own?.grant(standIns.ports.map(local));
      // Steps and tests run in the checkout's shell, and reach the instance as the harness does.
      revoke = await site.shell.grant([...standIns.ports, ...slots.map(({ port }) => port)].map(local));
    }
    if (!config.seed || data === "keep") return start(slots);
    const early = startedBeforeSeed(layout, config);
    isHalfSeeded = true;
    const problem = await start(slots.slice(0, early));
    if (problem) return problem;
    const failure = await runSeed(site, layout, config, signal);
    if (failure) return { failure };
    isHalfSeeded = false;
    return start(slots.slice(early));
  }

  async function start(some: Slot[]): Promise<NotUp | undefined> {
    for (const slot of some) {
      const { plan, port } = slot;
      const service = await startService({ shell, plan, port, env: layout.env(slot) });
      running.push({ label: plan.name ?? "app", service });
      const outcome = await service.ready((config.readySeconds ?? READY_SECONDS) * 1000, signal);
      if ("failure" in outcome) return outcome;
      slot.url = `http://${outcome.host}:${port}`;
    }
    return undefined;
  }

  function logs(): string {
    const labelled = running.map(({ label, service }) => (slots.length > 1 ? `[${label}]\n` : "") + service.logs());
    return earlierLogs + labelled.join("\n");
  }

  async function down(data: "keep" | "empty"): Promise<void> {
    // PostgreSQL gives its shared memory back only if it is asked to end.
    const gently = (data === "keep" || isPostgresUrl(layout.database)) && !signal.aborted;
    for (const { service } of running.toReversed()) await service.stop(gently);
    earlierLogs = logs().slice(-16_000);
    running = [];
    if (data === "empty") await remove(dataDir);
    // It was empty before, and only an empty one is seeded.
    else if (isHalfSeeded) await empty(dataDir);
  }

  async function stop(): Promise<void> {
    stopped = true;
    signal.removeEventListener("abort", abandon);
    await down(site.dataDir ? "keep" : "empty").finally(() =>
      Promise.all([standIns.stop(), revoke?.(), shell.close()]),
    );
  }

  function abandon(): void {
    stop().catch(() => {});
  }

  const problem = await up((await readdir(dataDir)).length > 0 ? "keep" : "empty").catch(async (error: unknown) => {
    await stop();
    throw error;
  });
  if (problem || signal.aborted) await stop();
  signal.throwIfAborted();
  if (problem) return problem;
  signal.addEventListener("abort", abandon);

  const serving = slots.filter(({ plan }) => plan !== POSTGRES.service);
  const app: App = {
    url: serving.at(-1)?.url,
    services: Object.fromEntries(serving.flatMap(({ plan, url }) => (plan.name ? [[plan.name, url]] : []))),
    proxy,
    config,
    env: layout.env(),
    // The file is read outside the sandbox, and the app can turn it into a link at any time.
    get database() {
      return layout.isDatabaseForeign() ? undefined : layout.database;
    },
    standIns: standIns.running,
    logs,
    crash: () => running.map(({ service }) => service.crash()).find(Boolean),
    async restart(data) {
      signal.throwIfAborted();
      if (stopped) throw new SparloopError("misuse", "An app that was stopped cannot be restarted. Launch another.");
      await down(data);
      if (data === "empty") await Promise.all([mkdir(dataDir, { mode: 0o700 }), standIns.reset()]);
      const outcome = await up(data).finally(() => (stopped ? stop() : undefined));
      if (outcome?.portTaken) throw new SparloopError("process", `The app could not restart. ${outcome.failure}`);
      return outcome?.failure;
    },
    stop,
  };
  return { app };
}
