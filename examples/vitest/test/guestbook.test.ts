// Your own tests of a contract or a plugin, with a fake in the model's place. Git, the app and the checks are real.
import { rm } from "node:fs/promises";
import { runHarness } from "sparloop";
import { api } from "sparloop/evaluators";
import { type FakeHandler, fakeAgent } from "sparloop/testing";
import { expect, onTestFinished, test } from "vitest";
import { tempFolder, writeFolder } from "../../shared/files";
import { app, contract, GUESTBOOK } from "../../shared/guestbook";

async function runOnce(build: FakeHandler) {
  const workspace = await tempFolder("guestbook");
  onTestFinished(() => rm(workspace, { recursive: true }));
  const agent = fakeAgent({ build });
  const limits = { rounds: 1 };
  return runHarness({ prompt: "A guestbook", workspace, agent, evaluators: [api()], app, contract, limits });
}

test("the contract passes a guestbook that works", { timeout: 120_000 }, async () => {
  const result = await runOnce(async (_task, call) => {
    await writeFolder(call, GUESTBOOK);
    return { summary: "Done." };
  });
  expect(result.status).toBe("passed");
});

test("the contract catches a guestbook that forgets at a restart", { timeout: 120_000 }, async () => {
  const result = await runOnce(async (_task, call) => {
    await writeFolder(call, GUESTBOOK);
    // Each start now opens a file of its own.
    await call("edit", { path: "server.mjs", old: ".jsonl`", new: ".` + Date.now()" });
    return { summary: "Done, and it all works." };
  });
  expect(result.status).toBe("failed");
  expect(result.sprints[0]?.rounds[0]?.criteria[0]?.feedback).toContain("step 3 (request)");
});
