import { expect, test } from "vitest";
import { momentsFor, trial } from "../kills/trial";

test("a run that is killed at random moments resumes to the result of one that was not", {
  timeout: 600_000,
}, async () => {
  const reference = await trial([]);
  expect(reference.outcome).toMatchObject({ status: "passed", uncommitted: "" });
  const killed = await trial(momentsFor(1, 5, reference.entries));
  expect(killed.kills).toBeGreaterThanOrEqual(3);
  expect(killed.outcome).toEqual(reference.outcome);
});
