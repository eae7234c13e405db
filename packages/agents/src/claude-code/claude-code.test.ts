import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { countingTask, scratch } from "../../test/outside";
import { claudeCode } from "./claude-code";

// The tests with the real SDK are in packages/bench/outside.

it("asks for the session and the folder of a conversation that was kept in version 1", async () => {
  const sdk = join(scratch(), "sdk.mjs");
  writeFileSync(sdk, 'export function query({ options }) { throw new Error(options.resume + " in " + options.cwd); }');
  const state = JSON.parse(readFileSync(new URL("frozen/conversation-v1.json", import.meta.url), "utf8"));
  const { task } = countingTask({ conversation: { earlier: { state, prompt: "A follow-up." }, keep() {} } });
  await expect(claudeCode({ sdk }).run(task)).rejects.toThrow(new RegExp(`^frozen in .*${state.folder}$`));
});
