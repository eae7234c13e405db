import { mkdtemp } from "node:fs/promises";
import { createServer } from "node:http";
import { join } from "node:path";
import { type App, type AppConfig, SparloopError, type StartStandIns } from "@sparloop/core";
import { remove, serveLoopback } from "@sparloop/system";
import { expand, expandAll } from "./layout";
import { startStandIns } from "./stand-ins";

/**
 * An app that someone else runs, at `url`. It cannot be restarted, and stopping it does nothing.
 * A relative `database` stays relative: steps look for it in the folder that is verified.
 */
export function externalApp(url: string, config: AppConfig): App {
  const parsed = URL.parse(url);
  if (!parsed || !/^https?:$/.test(parsed.protocol)) {
    throw new SparloopError("misuse", `"${url}" is not an HTTP address. Write it like http://localhost:3000.`);
  }
  const env = expandAll(config.env, process.env);
  const named = config.database === "postgres" ? "$DATABASE_URL" : config.database;
  return {
    url: parsed.href.replace(/\/+$/, ""),
    services: {},
    config,
    env,
    database: named && expand(named, { ...process.env, ...env }),
    logs: () => "",
    crash: () => undefined,
    stop: async () => {},
  };
}

/** An app that answers 200 and a blank page to everything. A check that passes against it proves nothing. */
export async function startBlankApp(config: AppConfig, dataRoot: string, start?: StartStandIns): Promise<App> {
  const standIns = await startStandIns(start, config);
  const dataDir = await mkdtemp(join(dataRoot, "sparloop-data-"));
  const server = createServer((request, response) => {
    request.resume();
    response.setHeader("content-type", "text/html; charset=utf-8");
    response.end('<!doctype html><html lang="en"><head><title></title></head><body></body></html>');
  });
  const { port, close } = await serveLoopback(server);
  const url = `http://127.0.0.1:${port}`;
  return {
    url,
    services: Object.fromEntries(Object.keys(config.services ?? {}).map((name) => [name, url])),
    config,
    env: { ...standIns.env, PORT: String(port), DATA_DIR: dataDir },
    standIns: standIns.running,
    database: config.database && join(dataDir, "none.db"),
    logs: () => "",
    crash: () => undefined,
    restart: async () => undefined,
    async stop() {
      close();
      await Promise.all([remove(dataDir), standIns.stop()]);
    },
  };
}
