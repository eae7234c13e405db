import { lstat, mkdir, mkdtemp } from "node:fs/promises";
import { join } from "node:path";
import type { App, AppConfig, Launch, Shell, UpgradableApp, Versions } from "@sparloop/core";
import { ifMissing, remove } from "@sparloop/system";
import { freePort } from "./app/ports";
import { startStandIns } from "./app/stand-ins";
import type { CleanCheckout, Place } from "./clean-checkout";
import { fields } from "./git/git";
import { DISPOSABLE } from "./git/ignored";

/** What an app writes in its own folder that is no data of its users. */
const NOT_DATA = [
  ...DISPOSABLE,
  "venv/",
  "dist/",
  "build/",
  "target/",
  ".next/",
  ".nuxt/",
  ".svelte-kit/",
  ".cache/",
  "*.log",
  "*.pid",
];
const DATABASE = /\.(db|sqlite3?)(-wal|-shm|-journal)?$/;

/**
 * Starts the code of `versions.from` in the folder `old`, as an app that can be upgraded to the code in `current`.
 * It keeps its ports, its stand-ins and its data, as when a user stops it, pulls, installs and starts it again.
 */
export async function launchUpgradable(
  { old, current }: Record<"old" | "current", CleanCheckout>,
  versions: Versions,
  signal: AbortSignal,
): Promise<Launch<UpgradableApp>> {
  const { from, to } = versions;
  const next = await current.switchTo(to.commit);
  const standIns = await startStandIns(current.site.standIns, {
    standIns: [...new Set([from, to].flatMap(({ app }) => app.standIns ?? []))],
  });
  const dataDir = await mkdtemp(join(current.quarters.dataRoot, "sparloop-data-"));
  const ports: Record<string, number> = {};
  for (const name of ["postgres", ...Object.keys(from.app.services ?? {})]) ports[name] = await freePort();
  const place: Place = {
    dataDir,
    ports,
    port: await freePort(),
    standIns: async () => ({ ...standIns, async stop() {} }),
  };

  let earlier = await old.switchTo(from.commit);
  let shell: Shell = earlier.shell;
  let running: App | undefined;
  let upSince = 0;

  async function run(checkout: typeof next, config: AppConfig): Promise<string | undefined> {
    const { app, failure } = await checkout.launch(config, signal, place);
    running = app ?? running;
    shell = checkout.shell;
    return failure;
  }

  async function startOver(): Promise<string | undefined> {
    await remove(dataDir);
    await Promise.all([mkdir(dataDir, { mode: 0o700 }), standIns.reset()]);
    if (running && (await dataIn(old, upSince)).length > 0) earlier = await old.switchTo(from.commit);
    const failure = await earlier.install(from.app, signal);
    upSince = Date.now();
    shell = earlier.shell;
    return failure ?? run(earlier, from.app);
  }

  async function upgrade(): Promise<string | undefined> {
    await running?.stop();
    const paths = shell === next.shell ? [] : await dataIn(old, upSince);
    if (paths.length === 0) return run(next, to.app);
    const failure = await next.install(to.app, signal);
    if (failure) return failure;
    for (const path of await dataIn(current, Number.POSITIVE_INFINITY)) await current.files.remove(path);
    for (const path of paths) await current.files.write(path, await old.files.read(path));
    // An app that keeps its data in its own folder may well migrate it as it installs.
    return (await next.install(to.app, signal, { again: true })) ?? run(next, to.app);
  }

  async function stop(): Promise<void> {
    await running?.stop();
    await Promise.all([standIns.stop(), remove(dataDir)]);
  }

  const failure = await startOver().catch(async (error: unknown) => {
    await stop();
    throw error;
  });
  if (failure) return stop().then(() => ({ failure }));
  const own: Omit<UpgradableApp, keyof App> & Pick<App, "restart" | "stop"> = {
    dir: next.dir,
    shell: {
      isolation: shell.isolation,
      run: (...args) => shell.run(...args),
      spawn: (...args) => shell.spawn(...args),
    },
    async restart(data) {
      await running?.stop();
      return data === "empty" ? startOver() : run(earlier, from.app);
    },
    upgrade,
    stop,
  };
  // The rest of it is that of whichever version is up.
  return {
    app: new Proxy(own, { get: (_, key) => Reflect.get(key in own ? own : (running as App), key) }) as UpgradableApp,
  };
}

/** The files in an app's own folder that are databases, or that it has written since a time. */
async function dataIn({ git, root }: CleanCheckout, since: number): Promise<string[]> {
  const listing = ["ls-files", "-z", "--others", "--modified", ...NOT_DATA.map((pattern) => `--exclude=${pattern}`)];
  const paths: string[] = [];
  for (const path of fields(await git(listing))) {
    const entry = await lstat(join(root, path)).catch(ifMissing);
    if (entry?.isFile() && (DATABASE.test(path) || entry.mtimeMs >= since)) paths.push(path);
  }
  return paths;
}
