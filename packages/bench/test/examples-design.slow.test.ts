import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { criterion, failedGates, runExample, tasksOf, toldIn } from "./run-example";

const { result, generator, evaluator, printed } = await runExample("design");
const { rounds } = result.sprints[0];

test("the stock look is capped, whatever the judge gave it", () => {
  const scores = ({ criteria }) => criteria.flatMap(({ score }) => score ?? []);
  expect(scores(rounds[0])).toEqual([5, 5, 7, 7]);
  expect(scores(rounds[3])).toEqual([9, 9, 8, 8]);
  for (const sign of ["Inter as the main face", "a purple gradient on white", "a row of identical cards"]) {
    expect(generator.calls[1].prompt).toContain(sign);
  }
});

test("stalled scores bring a pivot, and the run ends on a middle round", () => {
  expect(rounds.map(({ pivot }) => pivot)).toEqual([false, false, false, true, false, false]);
  expect(generator.calls.map(({ prompt }) => prompt.includes("Pivot."))).toEqual(rounds.map(({ pivot }) => pivot));
  expect([result.status, result.sprints[0].best], printed).toEqual(["passed", 4]);
  const differences = ["diff", "--name-only", rounds[3].commit, result.commit, ":!.sparloop"];
  expect(execFileSync("git", differences, { cwd: result.workdir, encoding: "utf8" })).toBe("");
  expect(readFileSync(join(result.workdir, "public/index.html"), "utf8")).toContain("The tide curve");
  expect(readFileSync(join(result.workdir, "public/tides.js"), "utf8")).toContain("METRES * 3.28");
});

test("a near tie is asked in both orders, and can go to the lower score", () => {
  expect(rounds[4].score).toBeGreaterThan(rounds[3].score);
  expect(tasksOf(evaluator, "compare")).toHaveLength(2);
  // The fake answers from the pictures alone, so it agrees with itself only if they were swapped.
  expect(printed).toContain("Rounds 5 and 4 are nearly tied. Side by side, 4 wins.");
});

test("a finding is reproduced, fails a round that scores well, and is replayed on the best round", () => {
  const reports = tasksOf(evaluator, "judge").map(({ toolCalls }) =>
    toolCalls.find(({ name }) => name === "report_bug"),
  );
  expect(reports.map(Boolean)).toEqual([false, false, false, false, false, true]);
  expect(reports[5].result.text).toContain("It reproduced");
  expect(rounds[5]).toMatchObject({ passed: false, score: rounds[4].score });
  expect(failedGates(rounds[5])).toEqual(["bug-1"]);
  expect(criterion(rounds[3], "bug-1")).toMatchObject({ status: "passed", checks: [{ status: "passed" }] });
});

test("the judge sees the page, and never the source, its folder, the generator's words or an earlier score", () => {
  const source = ["index.html", "tides.js"]
    .flatMap((file) => readFileSync(join(result.workdir, "public", file), "utf8").split("\n"))
    .map((line) => line.trim())
    .filter((line) => line.length > 15);
  const verdicts = rounds.flatMap(({ score, criteria }) => [
    score.toFixed(2).slice(0, 3),
    ...criteria.filter(({ kind }) => kind === "score").map(({ reasoning }) => reasoning),
  ]);
  const forbidden = [...source, result.workdir, "checkout/app", ...rounds.map(({ summary }) => summary), ...verdicts];

  const judging = tasksOf(evaluator, "judge");
  expect(judging.map(({ toolCalls }) => toolCalls[0].result.images.length)).toEqual([1, 1, 1, 1, 1, 1]);
  for (const task of evaluator.calls) {
    expect([task.workdir, task.conversation?.earlier]).toEqual([undefined, undefined]);
    expect(["act", "look", "report_bug", "add_check", "await_checks", "read_spec"]).toEqual(
      expect.arrayContaining(task.tools.map(({ name }) => name)),
    );
    expect(forbidden.filter((text) => toldIn(task).includes(text))).toEqual([]);
  }
  expect(judging.map(({ prompt }) => prompt.includes("</earlier_critique>"))).toEqual(
    rounds.map(({ pivot }, index) => index > 0 && !pivot),
  );
});
