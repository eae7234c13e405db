import { expect, onTestFinished, test, vi } from "vitest";
import { builds, scratch, stepsOf } from "../../../sparloop/test/notes-app";
import { COUNTS, inTurn, run, TWO_SPRINTS } from "../../../sparloop/test/planned-run";

test("approval can send a spec back, edit it, or reject it", async () => {
  const approve = inTurn({ retry: "Add tags." }, (spec) => ({ edit: { ...spec, title: "Jottings" } }));
  const { result, tasks } = await run({}, { approve });
  expect(tasks("plan")[1].prompt).toContain("Add tags.");
  expect(tasks("build")[0].prompt).toContain("# Jottings");
  expect(result.status).toBe("passed");

  const rejected = await run({}, { approve: () => false });
  expect(rejected.result).toMatchObject({ status: "stopped", reason: "rejected" });
  expect(stepsOf(rejected.agent)).toEqual(["plan"]);
});

test.each([
  ["later", "waiting"],
  [false, "stopped"],
])("a spec that was answered %j waits through every resume until it is approved", async (answer, status) => {
  const place = { workspace: scratch(), runId: "one" };
  expect((await run({}, { ...place, approve: () => answer })).result).toMatchObject({
    status,
    spec: { title: "Notes" },
  });
  const unattended = await run({}, place);
  expect([unattended.result.status, unattended.result.reason, unattended.agent.calls]).toEqual([
    "waiting",
    "approval",
    [],
  ]);
  const approved = await run({}, { ...place, approve: () => true });
  expect([approved.result.status, stepsOf(approved.agent)]).toEqual(["passed", ["propose", "review", "build"]]);
});

test("a run can wait between its sprints, once each", async () => {
  const place = { workspace: scratch(), runId: "one" };
  const first = await run({ plan: () => TWO_SPRINTS }, { ...place, waitBetweenSprints: true });
  expect(first.result).toMatchObject({ status: "waiting", reason: "sprint", sprints: [{ status: "passed" }] });
  const second = await run({ propose: () => ({ criteria: [COUNTS] }), build: builds({ counts: true }) }, place);
  expect(second.result.status).toBe("passed");
});

test("an approval that sends the spec back with no text is an error, and is not asked for ever", async () => {
  const { result } = await run({}, { approve: inTurn({ retry: undefined }, false), limits: { attempts: 1 } });
  expect(result).toMatchObject({ reason: "error", message: expect.stringContaining("`approve` must give") });
});

test("a wait for approval that ends in a stop uses none of the budget of minutes", async () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => vi.useRealTimers());
  const stop = new AbortController();
  const approve = () => {
    vi.setSystemTime(Date.now() + 8 * 3_600_000);
    stop.abort();
    return new Promise(() => {});
  };
  const { result } = await run({}, { approve, signal: stop.signal });
  expect(result).toMatchObject({ reason: "aborted", durationMs: 0 });
});
