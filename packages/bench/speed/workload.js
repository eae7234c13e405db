// One workload of a given size in a process of its own, on the build. It prints its times and its peak memory.
import assert from "node:assert/strict";
import { appendFileSync, mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { api, code } from "../../../dist/evaluators.js";
import { runHarness, verify } from "../../../dist/index.js";
import { defaultStore } from "../../../dist/store.js";
import { fakeAgent } from "../../../dist/testing.js";

const [kind, count, workspace] = process.argv.slice(2);
const size = Number(count);
const criterion = (id, step) => ({ id, description: id, checks: [{ steps: [step] }] });

/** A run whose every round changes 20 files, and whose one check does next to nothing. */
function options(rounds) {
  const build = async (_task, call) => {
    for (let file = 0; file < 20; file++)
      await call("write", {
        path: `part-${file}/file-${file}.js`,
        content: `export const now = ${performance.now()};\n`,
      });
    return { summary: "" };
  };
  const contract = { criteria: [criterion("there", { do: "run", command: "true" })] };
  return {
    prompt: "Change",
    workspace,
    contract,
    evaluators: [code()],
    agent: fakeAgent({ build }),
    limits: { rounds, minRounds: rounds },
  };
}

const workloads = {
  /** The time from the end of each build to the start of the next. */
  async rounds() {
    const ends = [];
    const between = [];
    const onEvent = ({ type }) => {
      if (type === "agent.ended") ends.push(performance.now());
      if (type === "agent.started" && ends.length > 0) between.push(performance.now() - ends.at(-1));
    };
    const start = performance.now();
    assert.equal((await runHarness({ ...options(size), onEvent })).status, "passed");
    return { ms: performance.now() - start, between };
  },
  async checks() {
    const server = createServer((_, response) => response.writeHead(201).end()).listen(0, "127.0.0.1");
    await new Promise((resolve) => server.on("listening", resolve).unref());
    const criteria = Array.from({ length: size }, (_, index) =>
      criterion(`c${index}`, { do: "request", path: "/", expect: { status: 201 } }),
    );
    const start = performance.now();
    assert.ok(
      (await verify({ contract: { criteria }, url: `http://127.0.0.1:${server.address().port}`, evaluators: [api()] }))
        .passed,
    );
    return { ms: performance.now() - start };
  },
  /** A whole follow-up, in a project that has this many checks. */
  async inherited() {
    const asking = (path) => ({ do: "request", path, expect: { json: { $: [path] } } });
    const server = (answer) =>
      `require("node:http").createServer(({ url }, response) => response.end(JSON.stringify([${answer}]))).listen(process.env.PORT);`;
    mkdirSync(join(workspace, ".sparloop/checks"), { recursive: true });
    writeFileSync(join(workspace, "server.cjs"), server('url === "/new" ? null : url'));
    writeFileSync(
      join(workspace, ".sparloop/project.yaml"),
      "version: 1\npages: false\napp: { start: node server.cjs }",
    );
    for (let index = 0; index < size; index++) {
      const text = JSON.stringify(criterion(`c${index}`, asking(`/${index}`)));
      writeFileSync(join(workspace, `.sparloop/checks/c${index}.yaml`), text);
    }
    const build = async (_task, call) => ({
      summary: await call("write", { path: "server.cjs", content: server("url") }),
    });
    const contract = { criteria: [criterion("new", asking("/new"))] };
    const start = performance.now();
    const result = await runHarness({
      prompt: "Add",
      workspace,
      contract,
      evaluators: [api()],
      agent: fakeAgent({ build }),
    });
    assert.deepEqual([result.status, result.inherited], ["passed", { criteria: size, failing: [] }]);
    return { ms: performance.now() - start };
  },
  /** The time from the call of runHarness to its first new event, on a journal of this many. */
  async resume() {
    const stopped = { ...options(1), runId: "long", signal: AbortSignal.abort() };
    await runHarness(stopped);
    const store = await defaultStore(workspace);
    const usage = {
      at: Date.now(),
      type: "usage",
      role: "generator",
      step: "build",
      usd: 0.01,
      inputTokens: 9000,
      outputTokens: 100,
    };
    const known = (await store.read("long")).length;
    const lines = Array.from(
      { length: size - known },
      (_, index) => `${JSON.stringify({ seq: known + index, ...usage })}\n`,
    );
    appendFileSync(join(store.dir, "long/journal.jsonl"), lines.join(""));
    const start = performance.now();
    let ms = 0;
    const result = await runHarness({
      ...stopped,
      onEvent: ({ type }) => {
        if (type === "run.resumed") ms = performance.now() - start;
      },
    });
    assert.equal(result.usage.calls, lines.length);
    return { ms };
  },
};

console.log(JSON.stringify({ ...(await workloads[kind]()), megabytes: process.resourceUsage().maxRSS / 1024 }));
