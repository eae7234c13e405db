import { expect, it } from "vitest";
import { sampleBatch } from "../../test/sample-batch";
import { compareConfigurations } from "./compare";

const [sprints, single, design] = compareConfigurations(sampleBatch());

it("counts an error against the pass rate, and leaves it out of the means", () => {
  expect(sprints).toMatchObject({
    runs: 3,
    passed: 2,
    errors: 1,
    passRate: 2 / 3,
    usd: 50,
    meanUsd: 25,
    meanRounds: 7,
    meanDurationMs: 1_500_000,
  });
});

it("gives the Wilson interval of the pass rate", () => {
  expect(sprints.passRateRange).toEqual([expect.closeTo(0.2077, 3), expect.closeTo(0.9385, 3)]);
  expect(single.passRateRange).toEqual([expect.closeTo(0, 3), expect.closeTo(0.6576, 3)]);
});

it("keeps stopped runs and unknown prices in view", () => {
  expect(single).toMatchObject({ failed: 1, stopped: 1, passRate: 0, unpricedCalls: 2 });
});

it("has no figures for a configuration that has not run", () => {
  expect(design).toMatchObject({ runs: 0, passRate: null, meanUsd: null, meanRounds: null });
});
