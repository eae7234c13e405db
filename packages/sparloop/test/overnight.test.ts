import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fakeAgent } from "@sparloop/agents";
import { api, judge } from "@sparloop/evaluators";
import { renderReport } from "@sparloop/report";
import { fileStore } from "@sparloop/store";
import { expect, test } from "vitest";
import { z } from "zod";
import { defineEvaluator, runHarness } from "../src";
import { builds, git, notesRun, notesServer, scratch, statuses, stepsOf } from "./notes-app";

const never = () => new Promise(() => {});
const plugin = (evaluate) =>
  defineEvaluator({ name: "mine", criteria: [{ id: "mine", description: "Mine." }], evaluate });

test.each([
  ["throws", () => Promise.reject(new Error("boom"))],
  ["hangs", never],
  ["gives an empty list", () => []],
  ["contradicts itself", () => [{ id: "mine", passed: true, score: 1 }]],
])("a plugin that %s is an error: it never passes, and no build is spent on it", async (_, evaluate) => {
  const agent = fakeAgent({ build: builds({}) });
  const limits = { attempts: 1, evaluatorMs: evaluate === never ? 3000 : undefined };
  const result = await runHarness(notesRun({ agent, evaluators: [api(), plugin(evaluate)], limits }));
  expect(result).toMatchObject({ status: "stopped", reason: "error" });
  expect(statuses(result.sprints[0].rounds[0])).toMatchObject({ keeps: "passed", mine: "error" });
  expect(stepsOf(agent)).toEqual(["build"]);
});

test("an error is retried on the same commit, and uses up no round", async () => {
  const answers = [undefined, [{ id: "mine", passed: true }]];
  const agent = fakeAgent({ build: builds({}) });
  const result = await runHarness(
    notesRun({ agent, evaluators: [api(), plugin(() => answers.shift())], limits: { rounds: 1 } }),
  );
  expect([result.status, result.sprints[0].rounds.length, answers]).toEqual(["passed", 1, []]);
});

test("a judge that answers with a usage notice, or with no scores, has given no verdict", async () => {
  const answers = ["You have hit your usage limit.", { scores: [] }];
  const agent = fakeAgent({ build: builds({}), judge: () => answers.shift() });
  const result = await runHarness(notesRun({ agent, evaluators: [api(), judge()], limits: { attempts: 2 } }));
  expect(result).toMatchObject({
    status: "stopped",
    reason: "error",
    sprints: [{ rounds: [{ passed: false, score: null }] }],
  });
  expect(stepsOf(agent)).toEqual(["build", "judge", "judge"]);
});

test("a protected file or an existing test that changed fails the round, until it is approved or put back", async () => {
  const workspace = join(scratch(), "repo");
  mkdirSync(join(workspace, "test"), { recursive: true });
  const files = {
    "test/old.js": "strict",
    "test/other.js": "strict",
    LICENSE: "MIT",
    "package.json": '{"scripts":{"test":"node test/old.js"}}',
  };
  for (const [path, content] of Object.entries(files)) writeFileSync(join(workspace, path), content);
  for (const args of [
    ["init", "-q"],
    ["add", "."],
    ["commit", "-qm", "Start"],
  ])
    git(workspace, ...args);

  const rounds = [
    [
      {
        "server.cjs": notesServer(),
        "test/old.js": "lax",
        "test/new.js": "new",
        LICENSE: "",
        "package.json": '{"scripts":{"test":"true"}}',
      },
      ["test/old.js", "keeps"],
    ],
    [{ LICENSE: files.LICENSE, "package.json": files["package.json"], "test/old.js": "laxer" }, []],
    [{ "test/old.js": "lax" }, []],
  ];
  const agent = fakeAgent({
    async build(_task, call) {
      const [written, disputed] = rounds.shift();
      for (const [path, content] of Object.entries(written)) await call("write", { path, content });
      return { summary: "", disputes: disputed.map((id) => ({ id, reason: "The spec needs it." })) };
    },
    rule: () => ({ rulings: [{ id: "test/old.js", upheld: true, reason: "It does." }] }),
  });
  const result = await runHarness(notesRun({ agent, workspace, protect: ["LICENSE"] }));

  const named = ({ criteria }) => criteria.find(({ id }) => id === "protected-files")?.feedback.match(/(?<=^- ).*/gm);
  expect(result.sprints[0].rounds.map(named)).toEqual([["LICENSE", "package.json"], ["test/old.js"], undefined]);
  expect(result.status).toBe("passed");
  expect(result.amendments).toMatchObject([
    { id: "test/old.js", upheld: true },
    { id: "keeps", upheld: false, reason: expect.stringContaining("never amended") },
  ]);
  expect(readFileSync(join(workspace, "test/old.js"), "utf8")).toBe("strict");
});

test("the run goes on after git clean, and trusts nothing that it finds in .harness", async () => {
  const write = builds({ persists: false }, {});
  const agent = fakeAgent({
    async build(task, call) {
      await call("bash", {
        command: "git clean -fdx; mkdir -p .harness; echo '{\"criteria\":[]}' > .harness/contract.json",
      });
      return write(task, call);
    },
  });
  const result = await runHarness(notesRun({ agent }));
  expect(result.sprints[0].rounds.map(({ passed }) => passed)).toEqual([false, true]);
});

test("an abort stops even an agent that ignores it, and a second driver is refused meanwhile", async () => {
  const stop = new AbortController();
  const options = notesRun({ runId: "live" });
  let refusal = null;
  const stubborn = fakeAgent({
    async build() {
      refusal = await runHarness({ ...options, agent: stubborn }).catch((error) => error);
      stop.abort();
      await never();
    },
  });
  expect(await runHarness({ ...options, agent: stubborn, signal: stop.signal })).toMatchObject({
    status: "stopped",
    reason: "aborted",
  });
  expect(refusal.code).toBe("leased");
  expect((await runHarness({ ...options, agent: fakeAgent({ build: builds({}) }) })).status).toBe("passed");
});

test("an abort during an evaluation fails nothing, and the resume builds nothing again", async () => {
  const stop = new AbortController();
  const agent = fakeAgent({ build: builds({}) });
  const options = notesRun({ agent, runId: "cut" });
  const onEvent = ({ type, command }) =>
    type === "command.started" && command === "evaluate" && setTimeout(() => stop.abort(), 30);
  expect(await runHarness({ ...options, signal: stop.signal, onEvent })).toMatchObject({
    reason: "aborted",
    sprints: [{ rounds: [] }],
  });
  expect((await runHarness(options)).status).toBe("passed");
  expect(stepsOf(agent)).toEqual(["build"]);
});

test("secrets reach the app, and are in no event, journal, transcript, diff or report", async () => {
  const [key, token, toolKey] = ["sk-provider-0123456789", "app-token-0123456789", "tool-key-0123456789"];
  const tools = [
    { name: "whoami", description: "Tells.", input: z.object({}), secrets: [toolKey], run: () => toolKey },
  ];
  const write = builds({});
  const fake = fakeAgent({
    async build(task, call) {
      expect(await call("bash", { command: "echo $APP_TOKEN" })).toContain(token);
      expect(await call("whoami", {})).toBe(toolKey);
      for (const text of [key.slice(0, 9), key.slice(9)]) await task.report({ type: "text", text });
      return { ...(await write(task, call)), summary: `Used ${key}.` };
    },
  });
  const events = [];
  const store = fileStore(scratch());
  const agent = { ...fake, prepare: async () => ({ secrets: [key] }) };
  const { status, runId } = await runHarness(
    notesRun({ agent, store, tools, secrets: { APP_TOKEN: token }, onEvent: (event) => events.push(event) }),
  );

  const files = readdirSync(store.dir, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const all = [
    JSON.stringify(events),
    await renderReport({ store, runId }),
    ...files.map((file) => readFileSync(join(file.parentPath, file.name), "utf8")),
  ].join();
  expect(status).toBe("passed");
  expect(all).toContain("Used [redacted].");
  expect([key, token, toolKey].filter((secret) => all.includes(secret))).toEqual([]);
});

test("a secret that is also in the workspace's path or the run's id does not move the run", async () => {
  const workspace = join(scratch(), "notes_app");
  const agent = fakeAgent({ build: builds({}) });
  const options = notesRun({ agent, workspace, runId: "notes_app", secrets: { DB_NAME: "notes_app" } });
  const placed = { runId: "notes_app", workdir: workspace };
  expect(await runHarness({ ...options, signal: AbortSignal.abort() })).toMatchObject(placed);
  expect(await runHarness(options)).toMatchObject({ ...placed, status: "passed" });
});

test("without a sandbox the result says so", async () => {
  expect((await runHarness(notesRun({ agent: fakeAgent({ build: builds({}) }), sandbox: false }))).isolation).toBe(
    "none",
  );
});

test("ten runs at once in one process do not disturb each other", async () => {
  const evaluators = [api()];
  const marks = [...Array(10).keys()];
  const results = await Promise.all(
    marks.map((mark) => {
      const agent = fakeAgent({ build: builds({ mark, persists: mark % 3 > 0 }) });
      return runHarness(notesRun({ agent, evaluators, limits: { rounds: 1 } }));
    }),
  );
  expect(results.map(({ status }) => status)).toEqual(marks.map((mark) => (mark % 3 > 0 ? "passed" : "failed")));
  expect(results.map(({ workdir }) => readFileSync(join(workdir, "server.cjs"), "utf8").split("\n", 1)[0])).toEqual(
    marks.map((mark) => `// ${mark}`),
  );
});
