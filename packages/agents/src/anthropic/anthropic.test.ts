import Anthropic from "@anthropic-ai/sdk";
import { findProvider } from "@pydantic/genai-prices";
import { afterEach, expect, it, vi } from "vitest";
import { createTask } from "../../test/build-task";
import { DONE, type Move, serveMoves } from "../../test/provider";
import { type AnthropicOptions, anthropic, DEFAULT_MODEL } from "./anthropic";

afterEach(() => vi.unstubAllEnvs());

async function run(moves: Move[], options: AnthropicOptions = {}, changes?: Parameters<typeof createTask>[0]) {
  const server = await serveMoves(moves);
  const trial = createTask(changes);
  await anthropic({ apiKey: "made-up", baseURL: server.url, ...options }).run(trial.task);
  return { ...server, ...trial };
}

const unmarked = (value: unknown) =>
  JSON.stringify(value, (key, field) => (key === "cache_control" ? undefined : field));

it("defaults to the newest Opus in the price list", () => {
  const ids = findProvider({ providerId: "anthropic" })?.models.map(({ id }) => id) ?? [];
  const opuses = ids
    .filter((id) => id.startsWith("claude-opus-"))
    .sort(new Intl.Collator("en", { numeric: true }).compare);
  expect(DEFAULT_MODEL).toBe(opuses.at(-1));
});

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
    signature: "signed",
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
  const write: Move = { thinking: "Next.", calls: [["write", { text: "x".repeat(1000) }]] };
  const { requests } = await run([...Array(39).fill(write), DONE], {}, { maxTurns: 42 });
  const texts = requests.map(({ tools, system, messages }) => unmarked([tools, system, ...messages]).slice(0, -1));

  for (const [index, { messages }] of requests.entries()) {
    expect(texts[index]?.startsWith(texts[index - 1] ?? "")).toBe(true);
    expect(JSON.stringify(messages.at(-1))).toContain("cache_control");
    expect(JSON.stringify(requests[index]).split("cache_control").length - 1).toBeLessThanOrEqual(4);
  }
  const repeated = texts.slice(0, -1).join("").length / texts.join("").length;
  expect(repeated).toBeGreaterThan(0.9);
});
