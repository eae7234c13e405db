import { expect, it } from "vitest";
import { sampleBatch } from "../../test/sample-batch";
import { compareConfigurations } from "./compare";

const [sprints, single, design] = compareConfigurations(sampleBatch());

it("leaves a run that gave an error out of the pass rate and the means", () => {
  expect(sprints).toMatchObject({
    runs: 3,
    passed: 2,
    errors: 1,
    passRate: 1,
    usd: 50,
    meanUsd: 25,
    meanRounds: 7,
    meanDurationMs: 1_500_000,
  });
});

it("gives the Wilson interval of the pass rate", () => {
  expect(sprints.passRateRange).toEqual([expect.closeTo(0.3424, 3), expect.closeTo(1, 3)]);
  expect(single.passRateRange).toEqual([expect.closeTo(0, 3), expect.closeTo(0.7935, 3)]);
});

it("counts what a stopped run spent, and leaves it out of the means", () => {
  expect(single).toMatchObject({ failed: 1, stopped: 1, passRate: 0, usd: 12, meanUsd: 8, unpricedCalls: 2 });
});

it("does not take a stopped run for a failure", () => {
  const rows = sampleBatch()
    .slice(2, 4)
    .map((row) => ({ ...row, configuration: "one" }));
  expect(compareConfigurations(rows)).toMatchObject([{ passed: 1, stopped: 1, passRate: 1 }]);
  expect(compareConfigurations(rows.slice(1))).toMatchObject([{ stopped: 1, passRate: null }]);
});

it("has no figures for a configuration that has not run", () => {
  expect(design).toMatchObject({ runs: 0, passRate: null, meanUsd: null, meanRounds: null });
});
