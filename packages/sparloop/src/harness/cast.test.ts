import { join } from "node:path";
import { fakeAgent, record, replay } from "@sparloop/agents";
import { expect, test } from "vitest";
import { scratch } from "../../test/notes-app";
import { castRoles } from "./cast";

test("a judge is scripted if it says so, as a fake does, also while it is recorded and when it is replayed", async () => {
  const file = join(scratch(), "run.jsonl");
  const isScripted = async (evaluator) =>
    (await castRoles({ agent: fakeAgent(), agents: { evaluator } }, {}, [])).isJudgeScripted;
  for (const judge of [fakeAgent(), record(fakeAgent(), file), replay(file)])
    expect(await isScripted(judge)).toBe(true);
  expect(await isScripted({ name: "model", run: async () => ({}) })).toBe(false);
});
