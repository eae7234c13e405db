import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { claudeCode, type ScriptTurn } from "@sparloop/agents";
import { type AgentTask, defineTool } from "@sparloop/core";
import { expect, it, onTestFinished } from "vitest";
import { z } from "zod";
import { listen } from "../../agents/test/aimock";
import { countingTask, scratch, serveOutside } from "../../agents/test/outside";
import { measureClaudePreset } from "./claude-preset";
import { CLAUDE_SDK, claudeEnvironment, scripted } from "./real-agents";

const usage = { inputTokens: 1000, outputTokens: 50 };
const ANSWER = { answer: { count: 1 } };
const LOOK = { calls: [{ name: "look", input: {} }] };
const look = (run = async () => "seen", description = "Looks.") =>
  defineTool({ name: "look", description, input: z.object({}), run });

async function claude(...turns: ScriptTurn[]) {
  const it = await scripted("claude-code", { turns, usage });
  onTestFinished(it.cleanup);
  return { ...it, sent: () => JSON.stringify(it.requests()) };
}

/** Claude Code with a provider that refuses while `refuses()` holds, and otherwise has the answer. */
async function refusing(
  refusal: { status: number; type: string; message: string; details?: object; headers?: object },
  refuses = () => true,
  env = {},
) {
  const model = await serveOutside({ turns: [ANSWER], usage });
  const { status, headers, ...error } = refusal;
  const front = await listen((request, response) => {
    request.resume();
    if (!refuses()) return void response.writeHead(307, { location: model.url + request.url }).end();
    response
      .writeHead(status, { "content-type": "application/json", ...headers })
      .end(JSON.stringify({ type: "error", error }));
  });
  onTestFinished(async () => void (await Promise.all([front.close(), model.cleanup()])));
  return claudeCode({ sdk: CLAUDE_SDK, env: { ...claudeEnvironment(front.url, scratch()), ...env } });
}

it("makes no model call once a budget in dollars is used up", async () => {
  const { agent, requests } = await claude(LOOK);
  const budget = new AbortController();
  const report = async () => {
    if (spent().calls === 2) budget.abort(new Error("spent"));
  };
  const { task, spent } = countingTask({ tools: [look()], signal: budget.signal, report });
  await expect(agent.run(task)).rejects.toThrow("spent");
  expect(requests()).toHaveLength(2);
  expect(spent()).toMatchObject({ inputTokens: 2000, unpricedCalls: 0 });
  expect(spent().usd).toBeGreaterThan(0);
});

it("bills a continued conversation for its own calls, and starts afresh if the session is gone", async () => {
  const { agent, sent } = await claude(ANSWER);
  let state = {};
  const keep = (kept: unknown) => {
    state = kept as object;
  };
  const first = countingTask({ conversation: { keep } });
  await agent.run(first.task);
  const continued = (state: unknown) =>
    countingTask({ prompt: "the whole task", conversation: { earlier: { state, prompt: "A follow-up." }, keep } });

  const second = continued(state);
  await agent.run(second.task);
  expect(second.spent()).toMatchObject({ ...usage, usd: expect.closeTo(first.spent().usd, 6) });
  expect(sent()).not.toContain("the whole task");

  const third = continued({ ...state, sessionId: crypto.randomUUID() });
  await agent.run(third.task);
  expect(third.spent()).toMatchObject(usage);
  expect(sent()).toContain("the whole task");
});

it("leaves the user's instructions out", async () => {
  const { agent, home, sent } = await claude(LOOK, ANSWER);
  mkdirSync(join(home, ".claude"));
  writeFileSync(join(home, ".claude/CLAUDE.md"), "always-give-ten");
  await agent.run(countingTask({ tools: [look()] }).task);
  expect(sent()).not.toContain("always-give-ten");
});

it("passes a long description, and the long result of a call that takes over a minute, whole", async () => {
  const { agent, sent } = await claude(LOOK, ANSWER);
  const [description, result] = ["described ".repeat(1000).trim(), "result ".repeat(15_000).trim()];
  await agent.run(countingTask({ tools: [look(() => sleep(70_000, result), description)] }).task);
  expect([sent().includes(description), sent().includes(result)]).toEqual([true, true]);
});

it.each([
  ["credentials", { status: 401, type: "authentication_error", message: "invalid x-api-key" }],
  [
    "spend-cap",
    { status: 400, type: "invalid_request_error", message: "Your credit balance is too low to access the API." },
  ],
  ["spend-cap", { status: 402, type: "billing_error", message: "A payment is due." }],
  [
    "spend-cap",
    { status: 400, type: "invalid_request_error", message: "You have reached your specified API usage limits." },
  ],
  [
    "spend-cap",
    {
      status: 429,
      type: "rate_limit_error",
      message: "Limit reached.",
      details: { error_code: "enforced_spend_limit_reached" },
      headers: { "x-should-retry": "false" },
    },
  ],
])("rejects with %s, and takes the notice for no answer", async (code, refusal) => {
  const { task, events } = countingTask();
  await expect((await refusing(refusal)).run(task)).rejects.toMatchObject({ code });
  expect(events.filter(({ type }) => type === "text")).toEqual([]);
});

it.each([
  ["a rate limit", () => ({ "retry-after": "1" }), {}],
  [
    "a subscription's usage limit",
    () => ({
      "anthropic-ratelimit-unified-status": "rejected",
      "anthropic-ratelimit-unified-representative-claim": "five_hour",
      "anthropic-ratelimit-unified-reset": String(Math.ceil(Date.now() / 1000) + 8),
    }),
    { ANTHROPIC_API_KEY: undefined, CLAUDE_CODE_OAUTH_TOKEN: "made-up-token" },
  ],
])("says until when it waits at %s, waits, and goes on", async (_, headers, env) => {
  let until = Number.POSITIVE_INFINITY;
  const report: AgentTask["report"] = async (event) => {
    if (event.type === "waiting") until = Math.min(until, event.until);
  };
  const refusal = { status: 429, type: "rate_limit_error", message: "Limit reached.", headers: headers() };
  const agent = await refusing(refusal, () => Date.now() < until, env);
  expect(await agent.run(countingTask({ report }).task)).toEqual({ count: 1 });
});

it("measures the coding preset", async () => {
  const size = await measureClaudePreset();
  console.log(JSON.stringify(size));
  expect(size.tools).toEqual(expect.arrayContaining(["Bash", "Read", "Edit"]));
  expect(size.systemBytes).toBeGreaterThan(1000);
});
