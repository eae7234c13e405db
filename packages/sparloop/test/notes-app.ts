import { execFileSync } from "node:child_process";
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { api } from "@sparloop/evaluators";
import { onTestFinished } from "vitest";

/** A folder that is removed after the test. */
export function scratch() {
  const dir = realpathSync(mkdtempSync(join(tmpdir(), "sparloop-test-")));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }));
  return dir;
}

export function git(dir, ...args) {
  const identity = ["-c", "user.name=Test", "-c", "user.email=test@example.com"];
  return execFileSync("git", [...identity, ...args], { cwd: dir, encoding: "utf8" }).trim();
}

/** The source of a small notes API. Each option switches one behaviour off or on. */
export function notesServer({ persists = true, validates = true, counts = false, mark = "" } = {}) {
  return `// ${mark}
const fs = require("node:fs");
const file = process.env.DATA_DIR + "/notes.json";
const notes = ${persists} && fs.existsSync(file) ? JSON.parse(fs.readFileSync(file, "utf8")) : [];
require("node:http").createServer(async (request, response) => {
  const send = (status, body) => response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
  const url = new URL(request.url, "http://localhost");
  const found = () => notes.filter(({ text }) => text.includes(url.searchParams.get("q") ?? ""));
  if (${counts} && url.pathname === "/count") return send(200, { count: found().length });
  if (url.pathname !== "/notes") return send(404, {});
  if (request.method === "GET") return send(200, found());
  const note = await require("node:stream/consumers").json(request);
  if (${validates} && !note.text) return send(400, {});
  notes.push(note);
  fs.writeFileSync(file, JSON.stringify(notes));
  send(201, note);
}).listen(process.env.PORT);
`;
}

export const APP = { start: "node server.cjs" };
export const POST = {
  do: "request",
  method: "POST",
  path: "/notes",
  json: { text: "{{unique}}" },
  expect: { status: 201 },
};
export const LIST = { do: "request", path: "/notes?q={{unique}}", expect: { json: { "$[0].text": "{{unique}}" } } };
export const COUNT = { do: "request", path: "/count?q={{unique}}", expect: { json: { "$.count": 1 } } };
export const REFUSE_EMPTY = { ...POST, json: { text: "" }, expect: { status: 400 } };

export const CONTRACT = {
  criteria: [
    { id: "keeps", description: "A note survives a restart.", checks: [{ steps: [POST, { do: "restartApp" }, LIST] }] },
  ],
};

/** A `build` handler that writes the next of these versions in each round, and the last from then on. */
export function builds(...versions) {
  let round = 0;
  return async (_task, call) => {
    const { disputes, fixes, source, ...options } = versions[Math.min(round++, versions.length - 1)];
    await call("write", { path: "server.cjs", content: source ?? notesServer(options) });
    return { summary: `Round ${round}.`, disputes, fixes };
  };
}

/** A handler whose first call says that it was `reached`, and waits for `release()`. */
export function heldBuild(handler) {
  let [reach, release] = [];
  const reached = new Promise((resolve) => (reach = resolve));
  const released = new Promise((resolve) => (release = resolve));
  const held = async (...args) => {
    reach();
    await released;
    return handler(...args);
  };
  return Object.assign(held, { reached, release });
}

/** Options for a run against the notes contract, with no browser and no judge. */
export function notesRun(options) {
  return { prompt: "A notes API", workspace: scratch(), contract: CONTRACT, app: APP, evaluators: [api()], ...options };
}

export function statuses({ criteria }) {
  return Object.fromEntries(criteria.map(({ id, status }) => [id, status]));
}

export function stepsOf(agent) {
  return agent.calls.map(({ step }) => step);
}
