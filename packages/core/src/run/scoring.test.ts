import { expect, test } from "vitest";
import { resultsOfAssessments } from "../evaluation/assessments";
import { verdictOn } from "./scoring";
import { DEFAULT_SCORING } from "./settings";

const GATE = { id: "gate", description: "", kind: "gate", status: "passed", feedback: "" };

function verdict(scored, { gates = [], scoring = DEFAULT_SCORING } = {}) {
  const criteria = scored.map(({ weight, threshold }, index) => ({
    id: `c${index}`,
    description: "",
    weight,
    threshold,
  }));
  const returned = scored.map(({ score }, index) => ({ id: `c${index}`, score }));
  return verdictOn([...gates, ...resultsOfAssessments({ name: "test", criteria, scoring }, returned)], [], scoring);
}

test.each([
  ["an average of exactly 8", [{ score: 7 }, { score: 9 }], true, 8],
  ["an average under 8", [{ score: 7.5 }, { score: 8 }], false, 7.75],
  ["a weight that lifts the average", [{ score: 7 }, { score: 8.5, weight: 2 }], true, 8],
  ["a score under its threshold", [{ score: 6.5 }, { score: 10 }], false, 8.25],
  ["a threshold of its own", [{ score: 6, threshold: 6 }, { score: 10 }], true, 8],
  [
    "a score under the floor, whatever its threshold",
    [
      { score: 4, threshold: 1 },
      { score: 10, weight: 5 },
    ],
    false,
    9,
  ],
])("the verdict on %s", (_, scored, passed, score) => {
  expect(verdict(scored)).toEqual({ passed, score });
});

test("gates stay out of the average, and each must pass", () => {
  expect(verdict([{ score: 7 }], { gates: Array(20).fill(GATE) })).toEqual({ passed: false, score: 7 });
  expect(verdict([{ score: 10 }], { gates: [{ ...GATE, status: "skipped" }] })).toEqual({ passed: false, score: 10 });
  expect(verdict([], { gates: [GATE] })).toEqual({ passed: true, score: null });
});

test("a note fails nothing, and passes nothing", () => {
  const note = { ...GATE, id: "note", kind: "note" };
  expect(verdictOn([GATE, { ...note, status: "failed" }], ["gate"], DEFAULT_SCORING).passed).toBe(true);
  expect(verdictOn([note], [], DEFAULT_SCORING).passed).toBe(false);
});

test("a criterion with no result never passes", () => {
  expect(verdictOn([GATE], ["gate", "absent"], DEFAULT_SCORING).passed).toBe(false);
});

test("all three numbers are options", () => {
  expect(verdict([{ score: 3 }], { scoring: { average: 3, threshold: 2, floor: 1 } }).passed).toBe(true);
});
