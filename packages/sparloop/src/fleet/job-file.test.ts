import { readFileSync } from "node:fs";
import { memoryStore } from "@sparloop/store";
import { expect, test } from "vitest";
import { getJob } from "./job-file";

const frozen = readFileSync(new URL("../../test/frozen/job-v1.json", import.meta.url), "utf8");

async function read(text) {
  const store = memoryStore();
  await store.put("recipes-1", "job.json", Buffer.from(text));
  return getJob(store, "recipes-1");
}

test("a job of version 1 is still read", async () => {
  expect(await read(frozen)).toMatchObject({ prompt: "A recipe app", budget: { usd: 40 }, configuration: "small" });
});

test("a job from a newer release is refused, and not guessed at", async () => {
  await expect(read(frozen.replace('"version":1', '"version":2'))).rejects.toThrow("Upgrade the workers");
});
