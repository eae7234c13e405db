import { existsSync } from "node:fs";
import { join } from "node:path";
import { api, browser } from "@sparloop/evaluators";
import { expect, test } from "vitest";
import { builds, COUNT, LIST, POST, REFUSE_EMPTY, statuses, stepsOf } from "../../../sparloop/test/notes-app";
import { COUNTS, inTurn, POSTS, run, TWO_SPRINTS } from "../../../sparloop/test/planned-run";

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

test("a product with no pages is not taught the steps for them", async () => {
  const { tasks } = await run({}, { evaluators: [api(), { name: "pages", steps: browser().steps }] });
  const steps = tasks("propose")[0].system.match(/^- (goto|click|request|expectNoErrors)\b/gm);
  expect(steps.sort()).toEqual(["- expectNoErrors", "- request"]);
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

test("single checks are dropped and replaced by the numbers that their author sees, and are shown as lines", async () => {
  const named = (name) => ({ name, steps: [POST, LIST] });
  const hidden = { name: "hidden", steps: [REFUSE_EMPTY], hidden: true };
  const said = [];
  const { result, tasks } = await run({
    propose: inTurn({ criteria: [POSTS] }, async (_task, call) => {
      for (const change of [{ drop: [4] }, { drop: [1, 2, 3] }, {}, { drop: [3, 1], add: [named("new")] }])
        said.push(await call("change_checks", { id: "posts", ...change }));
      return {};
    }),
    review: inTurn(
      { agreed: false, criteria: [{ ...POSTS, checks: [hidden, ...["a", "b", "c"].map(named)] }] },
      async (_task, call) => (await call("change_checks", { id: "posts", add: [named("last")] })) && { agreed: true },
    ),
  });
  expect(said.join("\n")).toMatch(/no check 4. It has 3.\n.*no check left.*\n.*`drop`.*\nSaved/);
  expect(result.contract.criteria[0].checks.map(({ name }) => name)).toEqual(["new", "b", "hidden", "last"]);
  for (const step of ["review", "build"]) expect(tasks(step)[0].prompt).toContain('"steps":["POST /notes ');
});
