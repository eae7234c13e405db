import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fakeAgent } from "@sparloop/agents";
import { api, judge } from "@sparloop/evaluators";
import { defineEvaluator, resultOf, runHarness } from "@sparloop/sparloop";
import { memoryStore } from "@sparloop/store";
import { expect, test } from "vitest";
import { builds, git, notesRun, notesServer, statuses, stepsOf } from "../../../sparloop/test/notes-app";
import { COUNTS, inTurn, POSTS, run, TWO_SPRINTS } from "../../../sparloop/test/planned-run";

const never = () => new Promise(() => {});

const plugin = (evaluate) =>
  defineEvaluator({ name: "mine", criteria: [{ id: "mine", description: "Mine." }], evaluate });

test("an app that keeps its data in memory fails, is told why, and passes once mended", async () => {
  const agent = fakeAgent({ build: builds({ persists: false }, {}) });
  const store = memoryStore();
  const result = await runHarness(notesRun({ agent, store }));

  expect(result.status).toBe("passed");
  expect(result.sprints[0].rounds.map(statuses)).toEqual([{ keeps: "failed" }, { keeps: "passed" }]);
  expect(result.sprints[0].rounds[1].score).toBeNull();
  expect(stepsOf(agent)).toEqual(["build", "build"]);
  expect(agent.calls[1].prompt).toContain("step 3 (request)");
  expect(readFileSync(join(result.workdir, ".harness/feedback.md"), "utf8")).toContain("step 3 (request)");
  expect(git(result.workdir, "rev-parse", "HEAD")).toBe(result.commit);
  expect(resultOf(await store.read(result.runId))).toEqual(result);
});

test("an app that crashes at start fails the round, with its log in the feedback", async () => {
  const agent = fakeAgent({ build: builds({ source: 'throw new Error("no such table: notes");' }, {}) });
  const result = await runHarness(notesRun({ agent }));

  expect(statuses(result.sprints[0].rounds[0])).toEqual({ "app-starts": "failed", keeps: "failed" });
  expect(agent.calls[1].prompt).toContain("no such table: notes");
  expect(result.status).toBe("passed");
});

test("a protected file that a failed sprint left changed goes on failing until it is put back", async () => {
  const writing = (files) => async (_task, call) => {
    for (const [path, content] of Object.entries(files)) await call("write", { path, content });
    return { summary: "" };
  };
  const { result } = await run(
    {
      plan: () => TWO_SPRINTS,
      propose: inTurn({ criteria: [POSTS] }, { criteria: [COUNTS] }),
      build: inTurn(
        writing({ "server.cjs": notesServer(), LICENSE: "Mine now." }),
        writing({ "server.cjs": notesServer({ counts: true }) }),
      ),
    },
    { limits: { rounds: 1 }, continueOnFailure: true, protect: ["LICENSE"] },
  );
  expect(statuses(result.integration.rounds[0])).toEqual({
    posts: "passed",
    counts: "passed",
    "protected-files": "failed",
  });
  expect(result.status).toBe("failed");
});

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
