import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fakeAgent } from "@sparloop/agents";
import { api } from "@sparloop/evaluators";
import { renderReport } from "@sparloop/report";
import { fileStore } from "@sparloop/store";
import { expect, test } from "vitest";
import { z } from "zod";
import { createHarness, defineEvaluator, runHarness } from "../src";
import { builds, notesRun, scratch, stepsOf } from "./notes-app";

const never = () => new Promise(() => {});
const _plugin = (evaluate) =>
  defineEvaluator({ name: "mine", criteria: [{ id: "mine", description: "Mine." }], evaluate });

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

test("events arrive by type and in order, and a listener that throws costs nothing", async () => {
  const all = [];
  const verdicts = [];
  const harness = createHarness(
    notesRun({ agent: fakeAgent({ build: builds({}) }), onEvent: (event) => all.push(event) }),
  );
  harness.on("round.evaluated", ({ passed }) => verdicts.push(passed));
  harness.on("round.built", () => {
    throw new Error("my bug");
  });
  expect((await harness.run()).status).toBe("passed");

  expect(verdicts).toEqual([true]);
  const journaled = all.filter((event) => "seq" in event);
  expect(journaled.map(({ seq }) => seq)).toEqual([...journaled.keys()]);
  expect(all).toContainEqual(expect.objectContaining({ type: "tool.called", name: "write", role: "generator" }));
  expect(all).toContainEqual(expect.objectContaining({ type: "warning", message: expect.stringContaining("my bug") }));
});
