import { expect, test } from "vitest";
import { bestRound, nearTie } from "./ranking";

/** A sprint of evaluated rounds, each given as whether it passed, how many gates it passed, and its score. */
function sprintOf(...rounds) {
  return {
    comparisons: [],
    rounds: rounds.map(([passed, gates, score], index) => ({
      round: index + 1,
      commit: `commit-${index}`,
      next: "done",
      passed,
      score,
      criteria: Array(gates).fill({ kind: "gate", status: "passed" }),
    })),
  };
}

test("a passed round is not outranked by one that only has a later finding's gate", () => {
  expect(bestRound(sprintOf([true, 3, 9.5], [true, 4, 8.1])).round).toBe(1);
});

test("replaying one of two tied rounds on a new gate leaves them tied", () => {
  expect(nearTie(sprintOf([true, 3, 8.7], [true, 4, 8.8])).map(({ round }) => round)).toEqual([2, 1]);
});

test("of rounds that failed, gates count before the score", () => {
  expect(bestRound(sprintOf([false, 4, 5], [false, 3, 9])).round).toBe(1);
});
