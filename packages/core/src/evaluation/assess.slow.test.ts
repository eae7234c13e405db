import { once } from "node:events";
import { createServer } from "node:net";
import { fakeAgent } from "@sparloop/agents";
import { api, judge } from "@sparloop/evaluators";
import { defineEvaluator, runHarness } from "@sparloop/sparloop";
import { memoryStore } from "@sparloop/store";
import { expect, test } from "vitest";
import {
  APP,
  builds,
  LIST,
  notesRun,
  notesServer,
  POST,
  REFUSE_EMPTY,
  scratch,
  statuses,
  stepsOf,
} from "../../../sparloop/test/notes-app";

/** A `judge` handler that uses the app and gives these scores, one each time that it is asked. */
function scoring(...scores) {
  return async (_task, call) => {
    await call("act", { steps: [POST, LIST] });
    const score = scores.shift();
    return { scores: [{ id: "useful", evidence: ["e1"], reasoning: "Tried it.", score, feedback: "Add tags." }] };
  };
}

function judgedRun(options, ...plugins) {
  const rubric = [{ id: "useful", description: "It is useful." }];
  return runHarness(notesRun({ evaluators: [api(), judge(), ...plugins], rubric, ...options }));
}

test("a build that changes nothing does not get the judge to score it again", async () => {
  const agent = fakeAgent({ build: builds({}), judge: scoring(7.5, 9) });
  const result = await judgedRun({ agent });
  expect(result).toMatchObject({ status: "failed", reason: "no-progress" });
  expect(result.sprints[0].rounds.map(({ score }) => score)).toEqual([7.5, 7.5, 7.5]);
  expect(stepsOf(agent)).toEqual(["build", "judge", "build", "build"]);
});

test.each([
  ["removed", "remove_criterion", { id: "midnight" }],
  [
    "held to less",
    "put_criterion",
    { criterion: { id: "midnight", description: "Notes expire at midnight.", threshold: 6, weight: 0.1 } },
  ],
])("a judged criterion that nobody can observe is named as falling short, and can be %s", async (_, tool, input) => {
  const plan = {
    title: "Notes",
    text: "Notes at /notes.",
    features: [{ id: "post", title: "Posting", description: "Notes are posted." }],
    sprints: [{ title: "Posting", goal: "Post.", features: ["post"] }],
    pages: false,
  };
  const posts = { id: "posts", description: "Posts.", features: ["post"], checks: [{ steps: [POST, LIST] }] };
  const agent = fakeAgent({
    plan: () => plan,
    propose: () => ({ criteria: [posts, { id: "midnight", description: "Notes expire at midnight." }] }),
    async review(_task, call) {
      expect(await call("add_hidden_checks", { id: "midnight", checks: posts.checks })).toContain("is judged");
      return { agreed: true };
    },
    build: builds({}, { disputes: [{ id: "midnight", reason: "Nobody can set the clock." }] }),
    async judge(task, call) {
      const [useful] = (await scoring(9)(task, call)).scores;
      return { scores: [useful, { ...useful, id: "midnight", score: 6, feedback: "I could not try it." }] };
    },
    async rule(_task, call) {
      await call(tool, input);
      return { rulings: [{ id: "midnight", upheld: true, reason: "It cannot be observed." }] };
    },
  });
  const result = await judgedRun({ agent, contract: undefined, app: APP });
  expect(stepsOf(agent).slice(3)).toEqual(["build", "judge", "build", "rule"]);
  expect(agent.calls[5].prompt.match(/^### .*(?=\nThis one is not good enough)/gm)).toEqual([
    expect.stringContaining("midnight"),
  ]);
  expect(result).toMatchObject({ status: "passed", amendments: [{ id: "midnight", upheld: true }] });
});

test("a verdict that was paid for stands when another model's fault has the round evaluated again", async () => {
  const answers = [undefined, [{ id: "second", passed: true }]];
  const criteria = [{ id: "second", description: "A second opinion." }];
  const second = defineEvaluator({ name: "second", usesModel: true, criteria, evaluate: () => answers.shift() });
  const agent = fakeAgent({ build: builds({}), judge: scoring(9, 3) });
  expect((await judgedRun({ agent }, second)).status).toBe("passed");
  expect(stepsOf(agent)).toEqual(["build", "judge"]);
});

test("once the app's commands are amended, what evaluators said under the old ones no longer counts", async () => {
  const app = { ...APP, env: { DEBUG: "1" } };
  const quiet = defineEvaluator({
    name: "quiet",
    criteria: [{ id: "quiet", description: "Debugging is off." }],
    evaluate: ({ app: { env } }) => [{ id: "quiet", passed: env.DEBUG === undefined }],
  });
  const agent = fakeAgent({
    build: builds({ disputes: [{ id: "app", reason: "It needs this.", app }] }, {}),
    rule: () => ({ rulings: [{ id: "app", upheld: true, reason: "It does." }] }),
    judge: scoring(9, 8),
  });
  const result = await judgedRun({ agent, limits: { rounds: 2 } }, quiet);
  expect(result).toMatchObject({ status: "failed", app, sprints: [{ rounds: [{ score: 8 }, { score: 8 }] }] });
  expect(stepsOf(agent)).toEqual(["build", "judge", "rule", "judge", "build"]);
});

test("a bug counts even in an app that cannot run twice at once", async () => {
  // In the sandbox each instance has its own network, so a port would lock nothing.
  const lock = `require("node:net").createServer().listen(${await freePort()}, "127.0.0.1");`;
  const score = scoring(9);
  let told = "";
  const agent = fakeAgent({
    build: builds({ source: `${lock}\nsetTimeout(() => {\n${notesServer({ validates: false })}}, 100);` }),
    async judge(task, call) {
      told = await call("report_bug", {
        title: "Empty notes",
        description: "They are refused.",
        steps: [REFUSE_EMPTY],
      });
      return score(task, call);
    },
  });
  const result = await judgedRun({ agent, limits: { rounds: 1 }, sandbox: false });
  expect(statuses(result.sprints[0].rounds[0])).toMatchObject({ keeps: "passed", "bug-1": "failed" });
  expect(told).toContain("the data that you made is gone");
});

test("a bug that was reproduced before the budget stopped the judge is kept, and gates the resumed run", async () => {
  const score = scoring(9, 9);
  const options = { workspace: scratch(), runId: "cut-short" };
  const first = fakeAgent({
    build: builds({ validates: false }),
    async judge(task, call) {
      await call("report_bug", { title: "Empty notes", description: "They are refused.", steps: [REFUSE_EMPTY] });
      await task.report({ type: "usage", usd: 2, inputTokens: 1, outputTokens: 1 });
      task.signal.throwIfAborted();
    },
  });
  const stopped = await judgedRun({ ...options, agent: first, budget: { usd: 1 } });
  expect(stopped).toMatchObject({ status: "stopped", reason: "budget" });
  expect(statuses(stopped.sprints[0].rounds[0])).toEqual({ keeps: "passed", "bug-1": "failed", useful: "error" });

  const agent = fakeAgent({ build: builds({}), judge: score });
  const result = await judgedRun({ ...options, agent, budget: { usd: 10 } });
  expect(result.sprints[0].rounds.map((round) => statuses(round)["bug-1"])).toEqual(["failed", "passed"]);
  expect(result.status).toBe("passed");
});

test("once the judge's evidence cannot be stored, it is asked nothing more", async () => {
  const inner = memoryStore();
  const put = (runId, name, data) =>
    name.startsWith("evidence/") ? Promise.reject(new Error("ENOSPC")) : inner.put(runId, name, data);
  let turns = 0;
  const agent = fakeAgent({
    build: builds({}),
    async judge(_task, call) {
      while (turns++ < 5) await call("act", { steps: [POST] });
    },
  });
  expect(await judgedRun({ agent, store: { ...inner, put } })).toMatchObject({ status: "stopped", reason: "store" });
  expect(turns).toBe(1);
});

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}
