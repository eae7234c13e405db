import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, it } from "vitest";
import { countingTask, scratch } from "../../test/outside";
import { claudeCode } from "./claude-code";

// The tests with the real SDK are in packages/bench/outside.

const STAND_IN = fileURLToPath(new URL("../../test/claude-sdk.mjs", import.meta.url));

it("asks for the session and the folder of a conversation that was kept in version 1", async () => {
  const sdk = join(scratch(), "sdk.mjs");
  writeFileSync(sdk, 'export function query({ options }) { throw new Error(options.resume + " in " + options.cwd); }');
  const state = JSON.parse(readFileSync(new URL("frozen/conversation-v1.json", import.meta.url), "utf8"));
  const { task } = countingTask({ conversation: { earlier: { state, prompt: "A follow-up." }, keep() {} } });
  await expect(claudeCode({ sdk }).run(task)).rejects.toThrow(new RegExp(`^frozen in .*${state.folder}$`));
});

it("counts the model call that a stop cuts short", async () => {
  const stop = new AbortController();
  const { task, spent } = countingTask({ signal: stop.signal, report: async () => stop.abort(new Error("stopped")) });
  await expect(claudeCode({ sdk: STAND_IN, env: { STREAMS: "1" } }).run(task)).rejects.toThrow("stopped");
  expect(spent()).toMatchObject({ inputTokens: 1000, usd: 0.004 });
});
