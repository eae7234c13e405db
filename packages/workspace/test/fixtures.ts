import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { callTool } from "@sparloop/core";
import { serveLoopback } from "@sparloop/system";
import { onTestFinished } from "vitest";
import { native, openWorkspace, place } from "../src";

export const signal = new AbortController().signal;
const noSandbox = await native()
  .check()
  .catch((error) => error.message);

/** Skips a test whose program is missing, unless every test must run. */
export function needs(context, present, reason) {
  if (present) return;
  if (process.env.SPARLOOP_TEST_ALL) throw new Error(reason);
  context.skip(reason);
}

export const needsSandbox = (context, wanted = true) => needs(context, !wanted || !noSandbox, noSandbox);

export function tempDir() {
  const dir = realpathSync(mkdtempSync(join(tmpdir(), "workspace-test-")));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }));
  return dir;
}

export function writeFiles(dir, files) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, name)), { recursive: true });
    writeFileSync(join(dir, name), text);
  }
  return dir;
}

export const textOf = (...path) => readFileSync(join(...path), "utf8");

export const git = (cwd, ...args) =>
  execFileSync("git", ["-c", "user.name=Test", "-c", "user.email=test@localhost", ...args], {
    cwd,
    encoding: "utf8",
    stdio: "pipe",
  }).trim();

export function repository(files) {
  const dir = writeFiles(join(tempDir(), "project"), files);
  git(dir, "init", "--initial-branch=main");
  git(dir, "add", "-A");
  git(dir, "commit", "-m", "First");
  return dir;
}

/** A repository with submodules at these paths, which no `.gitmodules` names. */
export function withSubmodules(...paths) {
  const dir = repository({ "a.txt": "a" });
  const commit = git(dir, "rev-parse", "HEAD");
  for (const path of paths) git(dir, "update-index", "--add", "--cacheinfo", `160000,${commit},${path}`);
  git(dir, "commit", "-m", "Submodules");
  return dir;
}

/** Opens a workspace, with its parts side by side, `call` for its tools and `commit` to write files and checkpoint them. */
export async function open({ dir = join(tempDir(), "app"), runId = "run", ...options } = {}) {
  const placement = options.placement ?? (await place({ dir, runId }));
  const workspace = await openWorkspace({ placement, runId, sandbox: false, hide: [], ...options });
  onTestFinished(() => workspace.close());
  const { history, checkouts, workbench } = workspace;
  const call = (name, input) => callTool({ tools: workbench.tools({}), signal, report() {} }, name, input);
  return {
    ...workspace,
    ...history,
    ...checkouts,
    ...workbench,
    checkout: checkouts.clean,
    dir: placement.workdir,
    call,
    bash: async (command) => (await call("bash", { command })).text,
    commit(files) {
      writeFiles(placement.workdir, files);
      return history.checkpoint("Round");
    },
  };
}

/** A server that counts its visits in `DATA_DIR`, and tells its environment. */
export const SERVER = `
const fs = require("fs"), file = process.env.DATA_DIR + "/visits";
require("http").createServer((request, response) => {
  if (request.url === "/crash") process.exit(7);
  if (request.url === "/missing") response.statusCode = 404;
  if (request.url === "/visit") fs.appendFileSync(file, "x");
  response.end(JSON.stringify({ visits: fs.existsSync(file) ? fs.statSync(file).size : 0, env: process.env }));
}).listen(process.env.PORT, process.env.BIND ?? "127.0.0.1", () => console.log("listening"));
`;

export const getJson = async (url) => (await fetch(url, { headers: { connection: "close" } })).json();

/** A server on loopback that stands for one of the user's own. `asked` has the URL of each request. */
export async function neighbour(answer = (_, response) => response.end("neighbour")) {
  const asked = [];
  const server = createServer((request, response) => {
    asked.push(request.url);
    answer(request, response);
  });
  const { port, close } = await serveLoopback(server);
  onTestFinished(close);
  return { port, asked, server };
}
