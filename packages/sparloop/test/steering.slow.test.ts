import { fakeAgent } from "@sparloop/agents";
import { memoryStore } from "@sparloop/store";
import { expect, test } from "vitest";
import { createHarness, pauseRun, runHarness, sayToRun } from "../src/entries/index";
import { APP, builds, CONTRACT, COUNT, heldBuild, notesRun, POST, statuses, stepsOf } from "./notes-app";

const PLAN = {
  title: "Notes",
  text: "A notes API.",
  pages: false,
  features: [{ id: "notes", title: "Notes", description: "Keeps notes." }],
  sprints: [{ title: "Notes", goal: "Keep notes.", features: ["notes"] }],
  app: APP,
};
const COUNTS = { id: "counts", description: "Counts notes.", features: ["notes"], checks: [{ steps: [POST, COUNT] }] };

test("a message from another process becomes a check, and earns a round beyond the last", async () => {
  const build = heldBuild(builds({}, { counts: true }));
  const agent = fakeAgent({
    plan: () => PLAN,
    propose: () => ({ summary: "", criteria: CONTRACT.criteria.map((one) => ({ ...one, features: ["notes"] })) }),
    review: ({ prompt }) => ({ agreed: true, criteria: prompt.includes("<new_messages>") ? [COUNTS] : [] }),
    build,
  });
  const options = notesRun({ agent, contract: undefined, runId: "one", limits: { rounds: 1 } });
  const run = { workspace: options.workspace, runId: "one" };
  const ended = runHarness(options);
  await Promise.race([build.reached, ended]);
  await Promise.all(["Count them too", "At /count"].map((text) => sayToRun({ ...run, text })));
  build.release();
  const result = await ended;
  expect(result.messages.toSorted()).toEqual(["At /count", "Count them too"]);
  expect(result.sprints[0].rounds.map(statuses)).toMatchObject([{ counts: "failed" }, { counts: "passed" }]);
  expect(result.status).toBe("passed");
  expect(agent.calls.at(-1).prompt).toContain("Count them too");
  await expect(sayToRun({ ...run, text: "More" })).rejects.toThrow("is over, so the message was not stored");
});

test("a generator that takes a message in mid-build needs no further round, and a given contract gains no checks", async () => {
  let taken = [];
  const agent = fakeAgent({
    async build(task, call) {
      await harness.say("Use sk-secret-value");
      taken = [await task.takeMessages(), await task.takeMessages()];
      return builds({})(task, call);
    },
  });
  const harness = createHarness(notesRun({ agent, secrets: { KEY: "sk-secret-value" } }));
  const result = await harness.run();
  expect(taken).toEqual([[expect.stringMatching(/^Use /)], []]);
  expect([result.status, stepsOf(agent), result.contract.criteria.length]).toEqual(["passed", ["build"], 1]);
  expect(JSON.stringify(result)).not.toContain("sk-secret-value");
});

test.each([
  ["the harness", (harness) => harness.pause()],
  ["another process", (_, run) => pauseRun(run)],
])("a pause from %s keeps the step's work, and what is said with no driver reaches the resume", async (_, pause) => {
  const build = heldBuild(builds({}, { mark: "again" }));
  const agent = fakeAgent({ build });
  const options = notesRun({ agent, store: memoryStore(), runId: "one" });
  const run = { store: options.store, runId: "one" };
  const harness = createHarness(options);
  await harness.say("Before the start");
  await expect(harness.say(" ")).rejects.toThrow("The message is empty");
  await expect(harness.say("x".repeat(10_001))).rejects.toThrow("may have 10000");
  const ended = harness.run();
  await Promise.race([build.reached, ended]);
  await pause(harness, run);
  build.release();
  expect(await ended).toMatchObject({ status: "stopped", reason: "paused" });
  expect((await run.store.read("one")).at(-2).type).toBe("round.checkpointed");
  await expect(pauseRun(run)).rejects.toThrow("nothing to pause");

  await sayToRun({ ...run, text: "While paused" });
  expect(await runHarness(options)).toMatchObject({ status: "passed", messages: ["Before the start", "While paused"] });
  expect(agent.calls.map(({ prompt }) => prompt.match(/Before the start|While paused/g).at(-1))).toEqual([
    "Before the start",
    "While paused",
  ]);
});
