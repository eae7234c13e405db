import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fakeAgent } from "@sparloop/agents";
import { api } from "@sparloop/evaluators";
import { defineEvaluator, runHarness } from "@sparloop/sparloop";
import { expect, test } from "vitest";
import { builds, git, LIST, notesRun, notesServer, POST, REFUSE_EMPTY } from "../../../sparloop/test/notes-app";
import { COUNTS, inTurn, POSTS, run, TWO_SPRINTS } from "../../../sparloop/test/planned-run";

/** A plugin that gives these scores, one a round. */
function scoring(...scores) {
  return defineEvaluator({
    name: "taste",
    criteria: [{ id: "taste", description: "It is tasteful." }],
    evaluate: () => [{ id: "taste", score: scores.shift(), feedback: "More salt.", reasoning: "PRIVATE" }],
  });
}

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
