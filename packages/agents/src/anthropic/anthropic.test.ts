import Anthropic from "@anthropic-ai/sdk";
import { afterEach, expect, it, vi } from "vitest";
import { createTask } from "../../test/build-task";
import { DONE, type Move, serveMoves } from "../../test/provider";
import { type AnthropicOptions, anthropic } from "./anthropic";

afterEach(() => vi.unstubAllEnvs());

async function run(moves: Move[], options: AnthropicOptions = {}, changes?: Parameters<typeof createTask>[0]) {
  const server = await serveMoves(moves);
  const trial = createTask(changes);
  await anthropic({ apiKey: "made-up", baseURL: server.url, ...options }).run(trial.task);
  return { ...server, ...trial };
}

const unmarked = (value: unknown) =>
  JSON.stringify(value, (key, field) => (key === "cache_control" ? undefined : field));

it("says that the key is missing, and what to do", async () => {
  vi.stubEnv("ANTHROPIC_API_KEY", "");
  await expect(anthropic().prepare?.()).rejects.toThrow(/ANTHROPIC_API_KEY is not set.*export/);
});

it("takes its key and URL from the environment, with stray white space", async () => {
  const { url } = await serveMoves([DONE]);
  vi.stubEnv("ANTHROPIC_API_KEY", "made-up\r\n");
  vi.stubEnv("ANTHROPIC_BASE_URL", url);
  expect(await anthropic().prepare?.()).toEqual({ priced: true, secrets: ["made-up"] });
  expect(await anthropic().run(createTask().task)).toEqual({ summary: "done" });
});

it("refuses bad options before any request", async () => {
  expect(() => anthropic({ modle: "x" } as never)).toThrow(/modle/);
  expect(() => anthropic({ price: { input: -1, output: 1 } })).toThrow(/price\.input/);
  await expect(anthropic({ apiKey: "made-up", baseURL: "localhost:80" }).prepare?.()).rejects.toThrow(/not an http/);
});

it("counts cached tokens as input, and prices them", async () => {
  const usage = { input_tokens: 100, cache_read_input_tokens: 1000, cache_creation_input_tokens: 10 };
  const { eventsOf } = await run([{ ...DONE, usage }]);
  expect(eventsOf("usage")).toMatchObject([
    {
      inputTokens: 1110,
      cacheReadTokens: 1000,
      cacheWriteTokens: 10,
      outputTokens: 20,
      usd: expect.closeTo(0.00105, 8),
    },
  ]);
});

it("leaves dollars out for a model with no known price", async () => {
  expect(await anthropic({ apiKey: "made-up", model: "mine" }).prepare?.()).toMatchObject({ priced: false });
  expect((await run([DONE], { model: "mine" })).eventsOf("usage")[0]).not.toHaveProperty("usd");
});

it.each([
  ["claude-opus-5-6", { type: "adaptive" }],
  ["claude-sonnet-5", { type: "adaptive" }],
  ["us.anthropic.claude-opus-4-6-v1", { type: "adaptive" }],
  ["claude-haiku-4-5-20251001", undefined],
  ["claude-opus-4-20250514", undefined],
  ["mine", undefined],
])("asks %s for the thinking that it has", async (model, thinking) => {
  const { requests } = await run([DONE], { model, effort: "high" });
  expect([requests[0]?.thinking, requests[0]?.output_config]).toEqual([thinking, { effort: "high" }]);
});

it("sends thinking back as it came", async () => {
  const { requests } = await run([{ thinking: "Let me see.", calls: [["write", { text: "a" }]] }, DONE]);
  expect(requests[1]?.messages[1]?.content).toContainEqual({
    type: "thinking",
    thinking: "Let me see.",
    signature: expect.stringMatching(/^bound:/),
  });
});

it("lets a paused turn go on, with nothing added", async () => {
  const { requests } = await run([{ text: "So far", stop: "pause_turn" }, DONE]);
  expect(requests[1]?.messages.map(({ role }) => role)).toEqual(["user", "assistant"]);
});

it.each(["end_turn", "stop_sequence", "a_later_reason"])("runs no tool on the stop reason %s", async (stop) => {
  expect((await run([{ calls: [["write", { text: "a" }]], stop }, DONE])).written).toEqual([]);
});

it("turns a passed client's own retries off", async () => {
  const { url, requests } = await serveMoves([{ status: 500 }]);
  const client = new Anthropic({ apiKey: "made-up", baseURL: url, maxRetries: 5 });
  await expect(anthropic({ client, retry: { attempts: 1 } }).run(createTask().task)).rejects.toThrow(/kept failing/);
  expect(requests).toHaveLength(1);
});

it("lets a prefix cache serve 90% of a build of 40 turns", async () => {
  const write = (_: unknown, turn: number): Move => ({
    thinking: "Next.",
    calls: [["write", { text: String(turn).padEnd(1000, "x") }]],
  });
  const { requests } = await run([...Array.from({ length: 39 }, write), DONE], {}, { maxTurns: 42 });
  const texts = requests.map(({ tools, system, messages }) => unmarked([tools, system, ...messages]).slice(0, -1));

  for (const [index, { messages }] of requests.entries()) {
    expect(texts[index]?.startsWith(texts[index - 1] ?? "")).toBe(true);
    expect(JSON.stringify(messages.at(-1))).toContain("cache_control");
    expect(JSON.stringify(requests[index]).split("cache_control").length - 1).toBeLessThanOrEqual(4);
  }
  const repeated = texts.slice(0, -1).join("").length / texts.join("").length;
  expect(repeated).toBeGreaterThan(0.9);
});

it("has another model go on with a step that is declined, at that model's price", async () => {
  const write: Move = { thinking: "First.", calls: [["write", { text: "a" }]] };
  const usage = { input_tokens: 1e5 };
  const { requests, sent, eventsOf } = await run([write, { stop: "refusal" }, { ...write, usage }, DONE]);
  expect(requests.map(({ model }) => model)).toEqual([
    "claude-opus-5-5",
    "claude-opus-5-5",
    "claude-opus-4-8",
    "claude-opus-4-8",
  ]);
  expect(sent(2)).toContain("wrote a");
  expect(eventsOf("usage")[2]).toMatchObject({ model: "claude-opus-4-8", usd: expect.closeTo(0.5005, 6) });
});

it("returns to its own model if the account may not use the other, and asks no other if told not to", async () => {
  const barred = await run([{ stop: "refusal" }, { status: 403 }, DONE]);
  expect(barred.requests.at(-1)?.model).toBe("claude-opus-5-5");
  const alone = await run([{ stop: "refusal" }, DONE], { fallbackModel: false });
  expect(alone.requests.at(-1)?.model).toBe("claude-opus-5-5");
});

it("prices a reply by the model that a gateway had answer", async () => {
  const { eventsOf } = await run([{ ...DONE, model: "claude-opus-5", usage: { input_tokens: 1e5 } }]);
  expect(eventsOf("usage")).toMatchObject([{ model: "claude-opus-5", usd: expect.closeTo(0.5005, 6) }]);
});

it("estimates the thinking that was withheld from a stream that broke", async () => {
  const broken = { hiddenThoughts: 200, error: { type: "overloaded_error" } };
  const { eventsOf } = await run([broken, { ...DONE, hiddenThoughts: 200 }], { retry: { delayMs: 1 } });
  expect(eventsOf("usage").map(({ outputTokens }) => outputTokens)).toEqual([10_000, 20]);
});

it("asks for less effort in the one reply after one that was all thinking", async () => {
  const moves: Move[] = [{ hiddenThoughts: 3, stop: "max_tokens" }, { calls: [["write", { text: "a" }]] }, DONE];
  const { requests } = await run(moves, { effort: "max" });
  expect(requests.map(({ output_config }) => output_config)).toEqual([
    { effort: "max" },
    { effort: "low" },
    { effort: "max" },
  ]);
});

it("has tool input streamed as it is written, and survives input that is then not JSON", async () => {
  const { requests, written } = await run([{ calls: [["write", '{"text": "a" "b"] oops']] }, DONE], {
    retry: { delayMs: 1 },
  });
  expect(requests[0]?.tools).toMatchObject([{ eager_input_streaming: true }, { eager_input_streaming: true }]);
  expect(written).toEqual([]);
});

it("starts afresh if its earlier conversation is refused", async () => {
  let state: unknown;
  await run([DONE], {}, { conversation: { keep: (kept) => (state = kept) } });
  const conversation = { earlier: { state, prompt: "Fix it." }, keep() {} };
  const { sent } = await run([{ status: 400, error: { message: "Invalid signature" } }, DONE], {}, { conversation });
  expect([sent(0).includes("Fix it."), sent(1).includes("Fix it.")]).toEqual([true, false]);
});
