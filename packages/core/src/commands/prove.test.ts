import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fakeAgent } from "@sparloop/agents";
import { api } from "@sparloop/evaluators";
import { defineStep, runHarness } from "@sparloop/sparloop";
import { memoryStore } from "@sparloop/store";
import { expect, test } from "vitest";
import { z } from "zod";
import {
  builds,
  COUNT,
  git,
  notesRun,
  notesServer,
  POST,
  scratch,
  statuses,
  stepsOf,
} from "../../../sparloop/test/notes-app";
import { ALWAYS, COUNTS, inTurn, POSTS, run, TWO_SPRINTS } from "../../../sparloop/test/planned-run";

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

test("a feature whose only checks are marked as guards, and fail before the work, must still be built", async () => {
  const guards = { ...COUNTS, checks: [{ steps: [POST, COUNT], guard: true }] };
  const { result } = await run(
    { plan: () => TWO_SPRINTS, propose: inTurn({ criteria: [POSTS] }, { criteria: [guards] }) },
    { limits: { rounds: 1 } },
  );
  expect(statuses(result.sprints[1].rounds[0])).toEqual({ posts: "passed", counts: "failed" });
  expect(result.amendments).toMatchObject([{ kind: "guard", id: "counts" }]);
});
