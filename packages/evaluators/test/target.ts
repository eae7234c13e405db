import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer, type RequestListener, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { App, CheckTarget, Evidence, EvidenceLocker } from "@sparloop/core";
import { onTestFinished } from "vitest";
import { plainShell } from "../src/export/suite/shell";

export { plainShell };

/** A locker that keeps evidence in memory, and lists it in `saved`. */
export function memoryLocker(): EvidenceLocker & { saved: Evidence[] } {
  const contents = new Map<string, Uint8Array>();
  const saved: Evidence[] = [];
  return {
    saved,
    async save({ kind, label, extension, data }) {
      const evidence = { name: `evidence/${saved.length + 1}.${extension}`, kind, label };
      contents.set(evidence.name, Buffer.from(data));
      saved.push(evidence);
      return evidence;
    },
    load: async ({ name }) => contents.get(name),
  };
}

/** What an app under test is given each time it starts. */
export interface Boot {
  /** Kept over `restart("keep")`, and new after `restart("empty")`. */
  data: Map<string, unknown>;
  log(line: string): void;
  /** Ends the server as if its process had died. */
  crash(how: string): void;
}

/** How a test's target differs from the plain one. */
export interface TargetOptions {
  /** Makes the handler anew at each start, so that what it keeps in a closure is lost on a restart. */
  boot?(boot: Boot): RequestListener;
  app?: Partial<App>;
  /** An empty temporary folder unless given. */
  workdir?: string;
  signal?: AbortSignal;
}

/** A target whose evidence can be listed. */
export type TestTarget = CheckTarget & { evidence: ReturnType<typeof memoryLocker> };

/**
 * A target around a real server on loopback, or, with no handler and no `boot`, around an app with no server.
 * Call it inside a test: it is stopped when that test ends.
 */
export async function startTarget(handler?: RequestListener, options: TargetOptions = {}): Promise<TestTarget> {
  const boot = options.boot ?? (handler && (() => handler));
  const folder = mkdtempSync(join(tmpdir(), "sparloop-target-"));
  const workdir = options.workdir ?? folder;
  const lines: string[] = [];
  let data = new Map<string, unknown>();
  let server: Server | undefined;
  let crashed: string | undefined;
  let port = 0;

  const stop = async () => {
    const closing = server;
    server = undefined;
    await new Promise((resolve) => (closing ? closing.close(resolve).closeAllConnections() : resolve(undefined)));
  };
  const crash = (how: string) => {
    crashed = how;
    void stop();
  };
  const start = async () => {
    if (!boot) return;
    crashed = undefined;
    server = createServer(boot({ data, crash, log: (line) => lines.push(line) })).listen(port, "127.0.0.1");
    await once(server, "listening");
    port = (server.address() as AddressInfo).port;
  };

  await start();
  onTestFinished(async () => {
    await stop();
    rmSync(folder, { recursive: true, force: true });
  });
  const app: App = {
    url: boot && `http://127.0.0.1:${port}`,
    services: {},
    config: {},
    env: { PORT: String(port), DATA_DIR: folder },
    logs: () => lines.join("\n"),
    crash: () => crashed,
    async restart(kept) {
      await stop();
      if (kept === "empty") data = new Map();
      await start();
      return undefined;
    },
    stop,
    ...options.app,
  };
  const signal = options.signal ?? new AbortController().signal;
  return { app, workdir, shell: plainShell(workdir), signal, evidence: memoryLocker() };
}

/** A handler that serves HTML by path, and leaves other paths to `rest` or answers them with 404. */
export function pages(html: Record<string, string>, rest?: RequestListener): RequestListener {
  return (request, response) => {
    const page = html[(request.url ?? "/").replace(/\?.*/, "")];
    if (page === undefined && rest) return rest(request, response);
    response.writeHead(page === undefined ? 404 : 200, { "content-type": "text/html; charset=utf-8" });
    response.end(`<!doctype html>${page ?? "Not found"}`);
  };
}
