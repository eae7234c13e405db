import { existsSync } from "node:fs";
import { join } from "node:path";
import { fakeAgent } from "@sparloop/agents";
import { api, browser } from "@sparloop/evaluators";
import { memoryStore } from "@sparloop/store";
import { expect, onTestFinished, test, vi } from "vitest";
import { z } from "zod";
import { defineStep, runHarness } from "../src";
import { APP, builds, COUNT, LIST, notesServer, POST, REFUSE_EMPTY, scratch, statuses, stepsOf } from "./notes-app";

const feature = (id) => ({ id, title: id, description: `The ${id} feature.` });
const ONE_SPRINT = {
  title: "Notes",
  text: "An API for notes at /notes.",
  features: [feature("post")],
  sprints: [{ title: "Posting", goal: "Notes can be posted.", features: ["post"] }],
  pages: false,
  app: APP,
};
const TWO_SPRINTS = {
  ...ONE_SPRINT,
  features: [feature("post"), feature("count")],
  sprints: [...ONE_SPRINT.sprints, { title: "Counting", goal: "Notes are counted.", features: ["count"] }],
};
const POSTS = { id: "posts", description: "A note is listed.", features: ["post"], checks: [{ steps: [POST, LIST] }] };
const COUNTS = {
  id: "counts",
  description: "Notes are counted.",
  features: ["count"],
  checks: [{ steps: [POST, COUNT] }],
};
const ALWAYS = { steps: [{ do: "request", path: "/notes", expect: { status: 200 } }] };

/** A handler that acts as each of these in turn, and as the last from then on. */
function inTurn(...handlers) {
  return (task, call) => {
    const next = handlers.length > 1 ? handlers.shift() : handlers[0];
    return typeof next === "function" ? next(task, call) : next;
  };
}

async function run(handlers, options) {
  const agent = fakeAgent({
    plan: () => ONE_SPRINT,
    propose: () => ({ criteria: [POSTS] }),
    review: () => ({ agreed: true }),
    build: builds({}),
    ...handlers,
  });
  const result = await runHarness({ prompt: "Notes", workspace: scratch(), agent, evaluators: [api()], ...options });
  const tasks = (step) => agent.calls.filter((task) => task.step === step);
  return { agent, result, tasks };
}

test("a hidden check stays hidden until it fails, and a later sprint's regression is named and mended", async () => {
  const { agent, result, tasks } = await run({
    plan: () => TWO_SPRINTS,
    propose: inTurn({ criteria: [POSTS] }, { criteria: [COUNTS] }),
    review: inTurn(
      async (_task, call) => {
        const checks = [
          { name: "SECRET", steps: [REFUSE_EMPTY] },
          { name: "UNSEEN", steps: [POST, POST] },
        ];
        expect(await call("add_hidden_checks", { id: "posts", checks })).toBe("Saved.");
        return { agreed: true };
      },
      { agreed: true },
    ),
    build: builds({}, { counts: true, validates: false }, { counts: true }),
  });

  expect(result.status).toBe("passed");
  expect(stepsOf(agent)).toEqual(["plan", "propose", "review", "build", "propose", "review", "build", "build"]);
  expect(result.sprints[1].rounds.map(statuses)).toEqual([
    { posts: "failed", counts: "passed" },
    { posts: "passed", counts: "passed" },
  ]);
  expect(result.integration).toMatchObject({ status: "passed", rounds: [{ passed: true }] });
  const generators = agent.calls.filter(({ role }) => role === "generator").map(({ prompt }) => prompt);
  expect(generators.map((prompt) => prompt.includes("SECRET"))).toEqual([false, false, false, false, true]);
  expect(generators.join()).not.toContain("UNSEEN");
  expect(tasks("build")[2].prompt).toContain("regression: it passed until sprint 2, round 1");
  expect(existsSync(join(result.workdir, ".git/sparloop/recall/fixes.jsonl"))).toBe(true);
  expect(tasks("review").map(({ workdir }) => workdir)).toEqual([undefined, undefined]);
});

test("a check that passes before the work goes back to its author, and at last only guards", async () => {
  const { result, tasks } = await run({
    propose: () => ({ criteria: [{ ...POSTS, checks: [...POSTS.checks, ALWAYS] }] }),
  });
  expect(tasks("propose").map(({ prompt }) => prompt.includes("passes already"))).toEqual([false, true, true]);
  expect(result.contract.criteria[0].checks.map(({ guard }) => guard)).toEqual([undefined, true]);
  expect(result.amendments).toMatchObject([{ kind: "guard", id: "posts" }]);
});

test("a check that cannot be run before the work is journaled as untried", async () => {
  const store = memoryStore();
  const fussy = defineStep({
    description: "throws on the blank page.",
    input: z.strictObject({}),
    run(_, { workdir }) {
      if (!existsSync(join(workdir, "server.cjs"))) throw new Error("no project");
    },
  });
  const { result } = await run(
    { propose: () => ({ criteria: [{ ...POSTS, checks: [...POSTS.checks, { steps: [{ do: "fussy" }] }] }] }) },
    { store, evaluators: [api(), { name: "fussy", steps: { fussy } }] },
  );
  const proof = (await store.read(result.runId)).find(({ type }) => type === "contract.proved");
  expect([result.status, proof.untried]).toEqual(["passed", [{ criterion: "posts", index: 1 }]]);
});

test("a product with no pages is not taught the steps for them", async () => {
  const { tasks } = await run({}, { evaluators: [api(), { name: "pages", steps: browser().steps }] });
  const steps = tasks("propose")[0].system.match(/^- (goto|click|request|expectNoErrors)\b/gm);
  expect(steps.sort()).toEqual(["- expectNoErrors", "- request"]);
});

test("a hidden check that passes before the work goes back to the evaluator alone", async () => {
  const { agent, tasks } = await run({
    review: inTurn(
      { agreed: true, criteria: [{ ...POSTS, checks: [...POSTS.checks, { ...ALWAYS, hidden: true }] }] },
      { agreed: true, criteria: [POSTS] },
    ),
  });
  expect(stepsOf(agent)).toEqual(["plan", "propose", "review", "review", "build"]);
  expect(tasks("review")[1].prompt).toContain("passes already");
});

test("a bad criterion costs only itself, and a contract must cover every feature", async () => {
  const said = [];
  const { result } = await run({
    async propose(task, call) {
      const put = async (criterion) => said.push(await call("put_criterion", { criterion }));
      await put({ ...POSTS, checks: [{ steps: [{ ...LIST, expct: {} }] }] });
      await put({ ...POSTS, checks: [{ steps: [LIST], hidden: true }] });
      await put({ ...POSTS, features: [] });
      said.push(task.output.safeParse({}).error.message);
      await put(POSTS);
      return {};
    },
    async review(_task, call) {
      said.push(await call("add_hidden_checks", { id: "posts", checks: [{ steps: [{ ...LIST, path: "/archive" }] }] }));
      return { agreed: true };
    },
  });
  expect(said).toEqual([
    expect.stringContaining('unknown key "expct"'),
    expect.stringContaining("Only the evaluator"),
    "Saved.",
    expect.stringContaining("No criterion covers the feature"),
    "Saved.",
    expect.stringContaining('relies on "archive"'),
  ]);
  expect(result.status).toBe("passed");
});

test("with no agreement after three exchanges, the evaluator's version stands", async () => {
  const strict = { ...POSTS, description: "The evaluator's wording." };
  const { result, tasks } = await run({ review: () => ({ agreed: false, feedback: "Too weak.", criteria: [strict] }) });
  expect(tasks("propose")).toHaveLength(3);
  expect(tasks("propose")[1].prompt).toContain("Too weak.");
  expect(result.sprints[0].agreed).toBe(false);
  expect(result.contract.criteria).toEqual([strict]);
});

test("an upheld dispute mends a wrong check, and the same commit passes without another build", async () => {
  const wrong = { ...POSTS, checks: [{ steps: [{ ...POST, expect: { status: 202 } }] }] };
  const { agent, result } = await run({
    propose: () => ({ criteria: [wrong] }),
    build: builds({ disputes: [{ id: "posts", reason: "Creating answers 201." }] }),
    async rule(_task, call) {
      expect(await call("put_criterion", { criterion: { ...POSTS, checks: [ALWAYS] } })).toContain(
        "would prove nothing",
      );
      const guarded = { ...POSTS, checks: [{ ...ALWAYS, guard: true }] };
      expect(await call("put_criterion", { criterion: guarded })).toContain("would prove nothing");
      await call("put_criterion", { criterion: POSTS });
      return { rulings: [{ id: "posts", upheld: true, reason: "It does." }] };
    },
  });
  expect(stepsOf(agent).slice(3)).toEqual(["build", "rule"]);
  expect(result.status).toBe("passed");
  expect(result.amendments).toMatchObject([{ kind: "dispute", upheld: true, before: wrong, after: POSTS, round: 1 }]);
});

test("a dispute is heard though its round passes, and the wrong check neither survives nor is remembered", async () => {
  const wrong = { ...POSTS, checks: [{ steps: [{ ...POST, expect: { status: 202 } }] }] };
  const bent = {
    source: notesServer().replace("201", "202"),
    disputes: [{ id: "posts", reason: "It should be 201." }],
  };
  const { agent, result, tasks } = await run({
    propose: () => ({ criteria: [wrong] }),
    build: builds({}, bent, {}),
    async rule(_task, call) {
      await call("put_criterion", { criterion: POSTS });
      return { rulings: [{ id: "posts", upheld: true, reason: "It should." }] };
    },
  });
  expect(stepsOf(agent).slice(3)).toEqual(["build", "build", "rule", "build"]);
  expect(tasks("rule")[0].prompt).toMatch(/It passes in this round[\s\S]*<failure_in_the_round_before>\nstep 1/);
  expect(result).toMatchObject({ status: "passed", contract: { criteria: [POSTS] } });
  expect(result.sprints[0].rounds.map(({ passed }) => passed)).toEqual([false, false, true]);
  expect(existsSync(join(result.workdir, ".git/sparloop/recall/fixes.jsonl"))).toBe(false);
});

test.each([
  ["mended, and the same commit passes", true, "passed"],
  ["heard only once, and the run stops if it stands", false, "stopped"],
])("a check that can never be evaluated is %s", async (_, upheld, status) => {
  const unsound = { ...LIST, service: "notes" };
  const { agent, result, tasks } = await run(
    {
      propose: () => ({ criteria: [{ ...POSTS, checks: [{ steps: [POST, unsound] }] }] }),
      async rule(_task, call) {
        if (upheld) await call("put_criterion", { criterion: POSTS });
        return { rulings: [{ id: "posts", upheld, reason: "I looked." }] };
      },
    },
    { limits: { attempts: 2 } },
  );
  expect(stepsOf(agent).slice(3)).toEqual(["build", "rule"]);
  expect(tasks("rule")[0].prompt).toContain('no service "notes"');
  expect(result).toMatchObject({ status, amendments: [{ id: "posts", upheld }] });
});

test("a later sprint supersedes a criterion only with a reason, and the result shows it", async () => {
  const changed = { ...POSTS, checks: [{ steps: [POST, LIST, COUNT] }] };
  const { result, tasks } = await run({
    plan: () => TWO_SPRINTS,
    propose: inTurn({ criteria: [POSTS] }, async (_task, call) => {
      expect(await call("put_criterion", { criterion: changed })).toContain("earlier sprint");
      await call("put_criterion", { criterion: changed, reason: "Posting now counts." });
      return { criteria: [COUNTS] };
    }),
    build: builds({}, { counts: true }),
  });
  expect(tasks("review")[1].prompt).toContain("Posting now counts.");
  for (const step of ["review", "build"]) expect(tasks(step)[1].prompt).not.toContain("<earlier_criteria>");
  expect(result.amendments).toMatchObject([{ kind: "superseded", id: "posts", sprint: 2, after: changed }]);
  expect(result.status).toBe("passed");
});

test("a later sprint is told of earlier criteria in a line each, can fetch their checks, and adds to the interface", async () => {
  const checks = [
    { name: "OPEN", steps: [POST, LIST] },
    { name: "SECRET", steps: [REFUSE_EMPTY], hidden: true },
  ];
  const fetched = [];
  const { result, tasks } = await run({
    plan: () => TWO_SPRINTS,
    propose: inTurn({ interface: "One.", criteria: [POSTS] }, async (_task, call) => {
      fetched.push(await call("get_criteria", { ids: ["posts"] }));
      return { interface: "Two.", criteria: [COUNTS] };
    }),
    review: inTurn({ agreed: true, criteria: [{ ...POSTS, checks }] }, async (_task, call) => {
      fetched.push(await call("get_criteria", { ids: ["posts"] }));
      await call("extend_interface", { text: "Three." });
      return { agreed: true };
    }),
    build: builds({}, { counts: true }),
  });
  for (const step of ["propose", "review", "build"]) {
    expect(tasks(step)[1].prompt).toContain("- posts: A note is listed.");
    expect(tasks(step)[1].prompt).not.toMatch(/OPEN|SECRET/);
  }
  expect(tasks("build")[1].prompt).toContain("/count?q=");
  expect(fetched.map((text) => text.match(/OPEN|SECRET/g))).toEqual([["OPEN"], ["OPEN", "SECRET"]]);
  expect(result.contract.interface).toBe("One.\n\nTwo.\n\nThree.");
});

test("a failed sprint ends the run, unless told to go on, when integration must mend it", async () => {
  const handlers = () => ({
    plan: () => TWO_SPRINTS,
    propose: inTurn({ criteria: [{ ...POSTS, checks: [{ steps: [REFUSE_EMPTY] }] }] }, { criteria: [COUNTS] }),
    build: builds(
      { validates: false },
      { validates: false, mark: 2 },
      { validates: false, counts: true },
      { counts: true },
    ),
  });
  const ended = await run(handlers(), { limits: { rounds: 2 } });
  expect([ended.result.status, ended.result.sprints.length]).toEqual(["failed", 1]);

  const { result } = await run(handlers(), { limits: { rounds: 2 }, continueOnFailure: true });
  expect(result.sprints.map(({ status }) => status)).toEqual(["failed", "passed"]);
  expect(result.integration.rounds.map(({ passed }) => passed)).toEqual([false, true]);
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

test("the generator cannot shed hidden checks by removing a criterion and putting it back", async () => {
  const hidden = { steps: [REFUSE_EMPTY], hidden: true };
  const { result } = await run({
    propose: inTurn({ criteria: [POSTS] }, async (_task, call) => {
      await call("remove_criterion", { id: "posts" });
      return { criteria: [POSTS] };
    }),
    review: inTurn(
      { agreed: false, feedback: "Again.", criteria: [{ ...POSTS, checks: [...POSTS.checks, hidden] }] },
      { agreed: true },
    ),
  });
  expect(result.contract.criteria[0].checks).toEqual([...POSTS.checks, hidden]);
});

test("a feature whose only checks are marked as guards, and fail before the work, must still be built", async () => {
  const guards = { ...COUNTS, checks: [{ steps: [POST, COUNT], guard: true }] };
  const { result } = await run(
    { plan: () => TWO_SPRINTS, propose: inTurn({ criteria: [POSTS] }, { criteria: [guards] }) },
    { limits: { rounds: 1 } },
  );
  expect(statuses(result.sprints[1].rounds[0])).toEqual({ posts: "passed", counts: "failed" });
  expect(result.amendments).toMatchObject([{ kind: "guard", id: "counts" }]);
});

test("approval can send a spec back, edit it, or reject it", async () => {
  const approve = inTurn({ retry: "Add tags." }, (spec) => ({ edit: { ...spec, title: "Jottings" } }));
  const { result, tasks } = await run({}, { approve });
  expect(tasks("plan")[1].prompt).toContain("Add tags.");
  expect(tasks("build")[0].prompt).toContain("# Jottings");
  expect(result.status).toBe("passed");

  const rejected = await run({}, { approve: () => false });
  expect(rejected.result).toMatchObject({ status: "stopped", reason: "rejected" });
  expect(stepsOf(rejected.agent)).toEqual(["plan"]);
});

test.each([
  ["later", "waiting"],
  [false, "stopped"],
])("a spec that was answered %j waits through every resume until it is approved", async (answer, status) => {
  const place = { workspace: scratch(), runId: "one" };
  expect((await run({}, { ...place, approve: () => answer })).result).toMatchObject({
    status,
    spec: { title: "Notes" },
  });
  const unattended = await run({}, place);
  expect([unattended.result.status, unattended.result.reason, unattended.agent.calls]).toEqual([
    "waiting",
    "approval",
    [],
  ]);
  const approved = await run({}, { ...place, approve: () => true });
  expect([approved.result.status, stepsOf(approved.agent)]).toEqual(["passed", ["propose", "review", "build"]]);
});

test("a run can wait between its sprints, once each", async () => {
  const place = { workspace: scratch(), runId: "one" };
  const first = await run({ plan: () => TWO_SPRINTS }, { ...place, waitBetweenSprints: true });
  expect(first.result).toMatchObject({ status: "waiting", reason: "sprint", sprints: [{ status: "passed" }] });
  const second = await run({ propose: () => ({ criteria: [COUNTS] }), build: builds({ counts: true }) }, place);
  expect(second.result.status).toBe("passed");
});

test("an approval that sends the spec back with no text is an error, and is not asked for ever", async () => {
  const { result } = await run({}, { approve: inTurn({ retry: undefined }, false), limits: { attempts: 1 } });
  expect(result).toMatchObject({ reason: "error", message: expect.stringContaining("`approve` must give") });
});

test("a wait for approval that ends in a stop uses none of the budget of minutes", async () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => vi.useRealTimers());
  const stop = new AbortController();
  const approve = () => {
    vi.setSystemTime(Date.now() + 8 * 3_600_000);
    stop.abort();
    return new Promise(() => {});
  };
  const { result } = await run({}, { approve, signal: stop.signal });
  expect(result).toMatchObject({ reason: "aborted", durationMs: 0 });
});

test("a spec that the user gave is divided and not rewritten", async () => {
  const { result } = await run({}, { spec: "My own words.\n" });
  expect(result.spec).toMatchObject({ text: "My own words.\n", features: [{ id: "post" }] });
});

test("a plan with more sprints than the mode allows is never built", async () => {
  const { result, agent } = await run({ plan: () => TWO_SPRINTS }, { mode: "single" });
  expect(result).toMatchObject({
    status: "stopped",
    reason: "error",
    message: expect.stringContaining("this run allows 1"),
  });
  expect(stepsOf(agent)).toEqual(["plan", "plan", "plan"]);
});
