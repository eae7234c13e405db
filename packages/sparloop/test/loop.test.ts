import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fakeAgent } from "@sparloop/agents";
import { api } from "@sparloop/evaluators";
import { memoryStore } from "@sparloop/store";
import { expect, test } from "vitest";
import { z } from "zod";
import { createHarness, defineEvaluator, resultOf, runHarness } from "../src";
import { builds, CONTRACT, git, LIST, notesRun, notesServer, POST, scratch, statuses, stepsOf } from "./notes-app";

/** A plugin that gives these scores, one a round. */
function scoring(...scores) {
  return defineEvaluator({
    name: "taste",
    criteria: [{ id: "taste", description: "It is tasteful." }],
    evaluate: () => [{ id: "taste", score: scores.shift(), feedback: "More salt.", reasoning: "PRIVATE" }],
  });
}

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

test("nothing passes thanks to a file that is not committed", async () => {
  const agent = fakeAgent({
    async build(_task, call) {
      await call("write", { path: ".gitignore", content: "server.cjs\n" });
      await call("write", { path: "server.cjs", content: notesServer() });
      expect(await call("run_checks")).toContain("Cannot find module");
      return { summary: "All done, and every check passes." };
    },
  });
  const result = await runHarness(notesRun({ agent, limits: { rounds: 1 } }));
  expect(result.status).toBe("failed");
});

/** What a tool tells a generator that has written the app. */
async function told(options, ...calls) {
  const texts = [];
  const agent = fakeAgent({
    async build(task, call) {
      const answer = await builds({})(task, call);
      for (const [name, input] of calls) texts.push(await call(name, input));
      return answer;
    },
  });
  await runHarness(notesRun({ agent, limits: { rounds: 1 }, ...options }));
  return texts;
}

test("run_checks says which criteria and audits it ran, and which criteria it could not", async () => {
  const audit = (id, report) => ({ id, description: id, gates: true, run: async () => report });
  const audits = [audit("links", { problems: [], summary: "4 followed" }), audit("elsewhere", undefined)];
  const unseen = { id: "unseen", description: "Hidden.", checks: [{ steps: [POST], hidden: true }] };
  const options = {
    contract: { criteria: [...CONTRACT.criteria, unseen] },
    evaluators: [api(), { name: "a", audits }],
  };
  expect(await told(options, ["run_checks", {}], ["run_checks", { criteria: ["keeps"] }])).toEqual([
    "2 of 2 passed, counting criteria and the audits that gate.\nCriteria run: keeps\nAudits run: links (4 followed)\nNot run, having no visible checks: unseen",
    "1 of 1 passed, counting criteria and the audits that gate.\nCriteria run: keeps\nAudits run: none",
  ]);
});

test("try_steps shortens the answers to set-up steps, and names the screenshots that it does not show", async () => {
  const snap = {
    description: "{name} keeps a picture.",
    input: z.object({ name: z.string() }),
    run: async ({ name }, { evidence }) => ({
      evidence: [await evidence.save({ kind: "screenshot", label: name, extension: "png", data: "" })],
    }),
  };
  const post = { ...POST, json: { text: `${"long ".repeat(50)}END` } };
  const snaps = [..."abcdefgh"].map((name) => ({ do: "snap", name }));
  const steps = [post, { do: "request", path: "/notes" }, ...snaps, post];
  const [text] = await told({ evaluators: [api(), { name: "camera", steps: { snap } }] }, ["try_steps", { steps }]);
  expect(text).toMatch(/^1\. request: 201 .*\[\.\.\.\]$/m);
  expect(text.match(/^\d+(?=\..*END)/gm)).toEqual(["2", "11"]);
  expect(text).toContain('Not shown: "g", "h".');
});

test.each([
  ["once is run again, and an old problem stays excused", 1, { status: "passed" }, ["build"]],
  ["every time stops the run before a build", 2, { reason: "error", message: expect.stringContaining('"links"') }, []],
])("an audit that errors on the base commit %s", async (_, errors, ending, steps) => {
  const workspace = scratch();
  writeFileSync(join(workspace, "server.cjs"), notesServer({ persists: false }));
  git(workspace, "init", "-q");
  git(workspace, "add", ".");
  git(workspace, "commit", "-qm", "Start");
  let runs = 0;
  async function run() {
    if (runs++ < errors) throw new Error("The crawler died.");
    return { problems: [{ key: "old", message: "A dead link." }] };
  }
  const evaluators = [api(), { name: "links", audits: [{ id: "links", description: "Links.", gates: true, run }] }];
  const agent = fakeAgent({ build: builds({}) });
  const result = await runHarness(notesRun({ agent, workspace, evaluators, limits: { attempts: 2, rounds: 1 } }));
  expect(result).toMatchObject(ending);
  expect(stepsOf(agent)).toEqual(steps);
});

test("a failed sprint ends on its best round, and every round stays reachable", async () => {
  const criteria = [
    { id: "posts", description: "Posts.", checks: [{ steps: [POST, LIST] }] },
    { id: "keeps", description: "Keeps.", checks: [{ steps: [POST, { do: "restartApp" }, LIST] }] },
  ];
  const agent = fakeAgent({ build: builds({ persists: false }, { source: "process.exit(1)" }) });
  const result = await runHarness(notesRun({ agent, contract: { criteria }, limits: { rounds: 2 } }));

  const { rounds, best } = result.sprints[0];
  expect([result.status, best]).toEqual(["failed", 1]);
  expect(readFileSync(join(result.workdir, "server.cjs"), "utf8")).toBe(notesServer({ persists: false }));
  expect(rounds[1].criteria.find(({ id }) => id === "posts").brokenIn).toEqual({ sprint: 1, round: 2 });
  expect(git(result.workdir, "rev-list", result.branch).split("\n")).toEqual(
    expect.arrayContaining(rounds.map(({ commit }) => commit)),
  );
});

test("builds that change nothing end the run early, with that reason", async () => {
  const agent = fakeAgent({ build: builds({ persists: false }) });
  const result = await runHarness(notesRun({ agent, limits: { rounds: 20 } }));
  expect(result).toMatchObject({ status: "failed", reason: "no-progress" });
  expect(agent.calls).toHaveLength(3);
});

test("a design run pivots when scores stall, and ends on a middle round", async () => {
  const agent = fakeAgent({ build: builds(...[1, 2, 3, 4, 5].map((mark) => ({ mark }))) });
  const result = await runHarness(
    notesRun({ agent, mode: "design", evaluators: [api(), scoring(6.25, 6.25, 5, 9, 8)] }),
  );

  const { rounds, best } = result.sprints[0];
  expect(rounds.map(({ pivot }) => pivot)).toEqual([false, false, false, true, false]);
  expect([result.status, best]).toEqual(["passed", 4]);
  expect(readFileSync(join(result.workdir, "server.cjs"), "utf8")).toBe(notesServer({ mark: 4 }));
  expect(agent.calls[3].prompt).toContain("Pivot.");
  expect(agent.calls[4].prompt).toContain("More salt.");
  expect(agent.calls.map(({ prompt }) => prompt).join()).not.toMatch(/6\.25|PRIVATE/);
});

test("a build continues its conversation unless the context is fresh, and gets its handoff either way", async () => {
  for (const context of ["continue", "fresh"]) {
    const write = builds({ persists: false }, {});
    const agent = fakeAgent({
      async build(task, call) {
        task.conversation.keep({ said: "hello" });
        await call("write", { path: ".harness/handoff.md", content: "The data is in notes.json." });
        return write(task, call);
      },
    });
    await runHarness(notesRun({ agent, context }));
    const { conversation, prompt } = agent.calls[1];
    expect(conversation.earlier).toEqual(
      context === "fresh" ? undefined : { state: { said: "hello" }, prompt: expect.stringContaining("step 3") },
    );
    expect(prompt).toContain("The data is in notes.json.");
  }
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

test("a check that turns green is remembered for later conversations, with its own fix", async () => {
  const fixes = [{ id: "keeps", fix: "The file was never read back." }];
  const options = notesRun({ agent: fakeAgent({ build: builds({ persists: false }, { fixes }) }) });
  await runHarness(options);
  const agent = fakeAgent({ build: builds({}) });
  await runHarness({ ...options, agent, prompt: "Notes must survive a restart" });
  expect(agent.calls[0].prompt).toMatch(/<project_memory>.*A note survives a restart.*Fix: The file was never read/s);
  expect(agent.calls[0].prompt).not.toContain("Round 2.");
});
