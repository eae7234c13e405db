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
