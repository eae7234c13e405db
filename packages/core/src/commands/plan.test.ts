import { expect, test } from "vitest";
import { stepsOf } from "../../../sparloop/test/notes-app";
import { run, TWO_SPRINTS } from "../../../sparloop/test/planned-run";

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
