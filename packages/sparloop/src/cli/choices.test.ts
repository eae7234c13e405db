import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { memoryStore } from "@sparloop/store";
import { expect, test } from "vitest";
import { choicesFor, keepChoices } from "./choices";

test("a resume takes the run's config and agents, unless its own flags name others", async () => {
  const store = memoryStore();
  await keepChoices(store, "one", { model: ["local/small"], config: "other.config.ts" });
  const config = resolve("other.config.ts");
  expect(await choicesFor(store, "one", {})).toEqual({ model: ["local/small"], config });
  expect(await choicesFor(store, "one", { agent: ["gemini"] })).toEqual({ agent: ["gemini"], config });
  expect(await choicesFor(store, "one", { config: "new.ts" })).toEqual({ model: ["local/small"], config: "new.ts" });
  expect(await choicesFor(store, "unknown", {})).toEqual({});
});

const frozen = readFileSync(new URL("../../test/frozen/cli-v1.json", import.meta.url), "utf8");

async function resumed(text, flags = {}) {
  const store = memoryStore();
  await store.put("one", "cli.json", Buffer.from(text));
  return choicesFor(store, "one", flags);
}

test("choices of version 1 are still read, and a flag for one role leaves the others as they were", async () => {
  expect(await resumed(frozen, { model: ["evaluator=local/small"] })).toEqual({
    model: ["evaluator=local/small"],
    agent: ["generator=claude-code"],
    config: "/project/other.config.ts",
  });
});

test("choices that are damaged or from a newer release are refused", async () => {
  for (const text of [frozen.slice(0, 20), frozen.replace('"version":1', '"version":2')])
    await expect(resumed(text)).rejects.toThrow(/cli\.json.*Upgrade/);
});
