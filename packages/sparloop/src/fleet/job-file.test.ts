import { readFileSync } from "node:fs";
import { memoryStore } from "@sparloop/store";
import { expect, test } from "vitest";
import { getJob, putJob } from "./job-file";

const frozen = readFileSync(new URL("../../test/frozen/job-v1.json", import.meta.url), "utf8");

async function read(text) {
  const store = memoryStore();
  await store.put("recipes-1", "job.json", Buffer.from(text));
  return getJob(store, "recipes-1");
}

test("a job of version 1 is still read", async () => {
  expect(await read(frozen)).toMatchObject({ prompt: "A recipe app", budget: { usd: 40 }, configuration: "small" });
});

test("a cap that was lifted reaches the workers so", async () => {
  const store = memoryStore();
  const job = { runId: "one", prompt: "A recipe app", budget: { usd: Number.POSITIVE_INFINITY } };
  await putJob(store, job);
  expect(await getJob(store, "one")).toEqual(job);
});

test("a job from a newer release is refused, and not guessed at", async () => {
  await expect(read(frozen.replace('"version":1', '"version":2'))).rejects.toThrow("Upgrade the workers");
});

test("a run that has started takes a larger budget, and no other job under its id", async () => {
  const store = memoryStore();
  const job = { runId: "one", prompt: "A recipe app", budget: { usd: 1 } };
  await putJob(store, { ...job, prompt: "A recipe ap" });
  await putJob(store, job);
  await (await store.lease("one")).append(0, { type: "command.failed", command: "plan", message: "", seq: 0, at: 0 });
  await putJob(store, { ...job, budget: { usd: 2 } });
  await expect(putJob(store, { ...job, prompt: "A chess clock" })).rejects.toThrow("other options: prompt");
  expect(await getJob(store, "one")).toEqual({ ...job, budget: { usd: 2 } });
});
