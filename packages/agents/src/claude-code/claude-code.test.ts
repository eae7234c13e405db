import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { AgentTask } from "@sparloop/core";
import { expect, it, onTestFinished, vi } from "vitest";
import { countingTask, scratch } from "../../test/outside";
import { claudeCode } from "./claude-code";

// The tests with the real SDK are in packages/bench/outside.

const STAND_IN = fileURLToPath(new URL("../../test/claude-sdk.mjs", import.meta.url));
const failing = (...turns: object[]) => claudeCode({ sdk: STAND_IN, env: { TURNS: JSON.stringify(turns) } });
const LIMITED = { error: "rate_limit", api_error_status: 429 };

/** A task whose waits pass at once, and how many seconds each was to last. */
function impatientTask() {
  vi.useFakeTimers({ toFake: ["Date"], now: 0 });
  onTestFinished(() => void vi.useRealTimers());
  const waits: number[] = [];
  const report: AgentTask["report"] = async (event) => {
    if (event.type !== "waiting") return;
    waits.push((event.until - Date.now()) / 1000);
    vi.setSystemTime(event.until);
  };
  return { ...countingTask({ report }), waits };
}

it("asks for the session and the folder of a conversation that was kept in version 1", async () => {
  const sdk = join(scratch(), "sdk.mjs");
  writeFileSync(sdk, 'export function query({ options }) { throw new Error(options.resume + " in " + options.cwd); }');
  const state = JSON.parse(readFileSync(new URL("frozen/conversation-v1.json", import.meta.url), "utf8"));
  const { task } = countingTask({ conversation: { earlier: { state, prompt: "A follow-up." }, keep() {} } });
  await expect(claudeCode({ sdk }).run(task)).rejects.toThrow(new RegExp(`^frozen in .*${state.folder}$`));
});

it("names the password of the proxy that it inherits as a secret", async () => {
  vi.stubEnv("HTTPS_PROXY", "http://me:made-up-word@127.0.0.1:1");
  onTestFinished(() => void vi.unstubAllEnvs());
  expect((await claudeCode({ sdk: STAND_IN }).prepare?.())?.secrets).toContain("made-up-word");
});

it("counts the model call that a stop cuts short", async () => {
  const stop = new AbortController();
  const { task, spent } = countingTask({ signal: stop.signal, report: async () => stop.abort(new Error("stopped")) });
  await expect(claudeCode({ sdk: STAND_IN, env: { STREAMS: "1" } }).run(task)).rejects.toThrow("stopped");
  expect(spent()).toMatchObject({ inputTokens: 1000, usd: 0.004 });
});

it.each([
  ["max", 0.5],
  [undefined, undefined],
])("says what ran on the subscription %s", async (PLAN, expected) => {
  const opus = { inputTokens: 9, outputTokens: 2, cacheReadInputTokens: 0, cacheCreationInputTokens: 0, costUSD: 0.5 };
  const { task, spent } = countingTask();
  await claudeCode({ sdk: STAND_IN, env: { PLAN, TURNS: JSON.stringify([{ modelUsage: { opus } }]) } }).run(task);
  expect([spent().usd, spent().subscriptionUsd]).toEqual([0.5, expected]);
});

it.each([
  ["an overloaded provider", [{ error: "server_error", api_error_status: 529 }], [30]],
  ["a rate limit whose end is not named", [LIMITED, LIMITED], [30, 60]],
  ["a usage limit that outlasts its reset", [{ ...LIMITED, limit: { resetsAt: 600 } }, LIMITED], [605, 30]],
])("waits out %s", async (_, turns, expected) => {
  const { task, waits } = impatientTask();
  expect(await failing(...turns).run(task)).toEqual({ count: 1 });
  expect(waits).toEqual(expected);
});

it("gives up after eight waits in a row", async () => {
  const { task, waits } = impatientTask();
  await expect(failing(...Array(9).fill(LIMITED)).run(task)).rejects.toMatchObject({ code: "provider" });
  expect(waits).toHaveLength(8);
});

it.each([
  { ...LIMITED, limit: { errorCode: "credits_required" } },
  { ...LIMITED, api_error_code: "enforced_spend_limit_reached" },
  { error: "unknown", api_error_status: 402 },
  { error: "unknown", api_error_status: 400, result: "You have reached your specified API usage limits." },
])("stops at once at the spend cap %j", async (turn) => {
  await expect(failing(turn).run(impatientTask().task)).rejects.toMatchObject({ code: "spend-cap" });
});

it("keeps the modes that turn hooks and MCP servers off from being inherited", async () => {
  const sdk = join(scratch(), "sdk.mjs");
  writeFileSync(sdk, "export function query({ options }) { throw Object.keys(options.env); }");
  onTestFinished(() => void vi.unstubAllEnvs());
  const modes = ["CLAUDE_CODE_SIMPLE", "CLAUDE_CODE_SAFE_MODE"];
  for (const name of [...modes, "INHERITED"]) vi.stubEnv(name, "1");
  const names = await claudeCode({ sdk })
    .run(countingTask().task)
    .catch((thrown) => thrown);
  expect(names).toContain("INHERITED");
  for (const name of modes) expect(names).not.toContain(name);
});

it("fails at once if the harness's MCP server was left out", async () => {
  const agent = claudeCode({ sdk: STAND_IN, env: { CLAUDE_CODE_SAFE_MODE: "1" } });
  await expect(agent.run(countingTask().task)).rejects.toThrow("no tools");
});

it("starts a new conversation if the earlier one has grown too long", async () => {
  const state = { claudeCode: 1, sessionId: "long", folder: crypto.randomUUID(), usage: {} };
  const keep = vi.fn();
  const { task } = countingTask({ conversation: { earlier: { state, prompt: "A follow-up." }, keep } });
  const RESUMED_TURNS = JSON.stringify([{ error: "invalid_request", terminal_reason: "prompt_too_long" }]);
  expect(await claudeCode({ sdk: STAND_IN, env: { RESUMED_TURNS } }).run(task)).toEqual({ count: 1 });
  expect(keep).toHaveBeenLastCalledWith(expect.objectContaining({ sessionId: "new" }));
});

it.each([
  [{ tokenSource: "none", apiProvider: "firstParty" }, false],
  [{ tokenSource: "none", apiKeySource: "ANTHROPIC_API_KEY", apiProvider: "firstParty" }, true],
  [{ tokenSource: "CLAUDE_CODE_OAUTH_TOKEN", apiProvider: "firstParty" }, true],
  [{ apiProvider: "bedrock" }, true],
])("tells from the account %j whether anyone is signed in", async (account, signedIn) => {
  const readiness = claudeCode({ sdk: STAND_IN, env: { ACCOUNT: JSON.stringify(account) } }).prepare?.();
  if (signedIn) expect(await readiness).toMatchObject({ priced: true });
  else
    await expect(readiness).rejects.toMatchObject({
      code: "credentials",
      message: expect.stringContaining("claude auth login"),
    });
});
