import { createGoogleGenerativeAI } from "@ai-sdk/google";
import { createOpenAI } from "@ai-sdk/openai";
import { simulateReadableStream } from "ai";
import { afterEach, expect, it, onTestFinished, vi } from "vitest";
import { listen } from "../../test/aimock";
import { createTask, picture } from "../../test/build-task";
import { BACKENDS, DONE, serveMoves } from "../../test/provider";
import { aiSdk } from "./ai-sdk";

afterEach(() => {
  vi.unstubAllGlobals();
  vi.unstubAllEnvs();
});

const gemini = (baseURL: string) => createGoogleGenerativeAI({ apiKey: "made-up", baseURL })("gemini-2.5-pro");

it("shows images in a user's message, since Chat Completions takes none from a tool", async () => {
  const { url, requests } = await serveMoves([{ calls: [["write", { text: "a" }]] }, DONE]);
  const { task } = createTask({
    result: () => ({ text: "Look.", images: [picture()] }),
  });
  await BACKENDS.aiSdk(url).run(task);
  expect(requests[1]?.messages.slice(-2)).toMatchObject([
    { role: "tool", content: "Look." },
    { role: "user", content: [{ type: "text" }, { image_url: { url: `data:image/png;base64,${picture().data}` } }] },
  ]);
});

it("estimates the tokens of a server that counts none", async () => {
  const { url } = await serveMoves([{ ...DONE, usage: { prompt_tokens: undefined, completion_tokens: undefined } }]);
  const { task, eventsOf } = createTask({ prompt: "word ".repeat(8000) });
  await BACKENDS.aiSdk(url).run(task);
  expect(eventsOf("usage")[0]?.inputTokens).toBeGreaterThan(10_000);
  expect(eventsOf("usage")[0]?.outputTokens).toBeGreaterThan(0);
});

it("sends Gemini's thought signatures back", async () => {
  const bodies: string[] = [];
  const server = await listen(async (incoming, response) => {
    const first = bodies.push((await incoming.toArray()).join("")) === 1;
    const functionCall = first ? { name: "write", args: { text: "a" } } : { name: "submit", args: { summary: "done" } };
    const candidate = { content: { parts: [{ functionCall, thoughtSignature: "signed" }] }, finishReason: "STOP" };
    response.end(`data: ${JSON.stringify({ candidates: [candidate] })}\n\n`);
  });
  onTestFinished(server.close);
  await aiSdk(gemini(server.url)).run(createTask().task);
  expect(bodies[1]).toContain('"thoughtSignature":"signed"');
});

it("reads Google's wait and its bad key from the bodies of its errors", async () => {
  const { url } = await serveMoves([
    { status: 429, error: { code: 429, status: "RESOURCE_EXHAUSTED", details: [{ retryDelay: "0.2s" }] } },
    { status: 400, error: { code: 400, status: "INVALID_ARGUMENT", details: [{ reason: "API_KEY_INVALID" }] } },
  ]);
  let reportedAt = 0;
  const { task, eventsOf } = createTask({
    onEvent(event) {
      if (event.type === "usage") reportedAt ||= Date.now();
    },
  });
  await expect(aiSdk(gemini(url), { retry: { delayMs: 1 } }).run(task)).rejects.toMatchObject({ code: "credentials" });
  expect(eventsOf("waiting")[0]?.until).toBeGreaterThanOrEqual(reportedAt + 200);
});

it("stops at once when a response fails for want of credit", async () => {
  const error = { code: "insufficient_quota", message: "You exceeded your current quota." };
  const failed = { type: "response.failed", sequence_number: 1, response: { error } };
  const server = await listen((_, response) => response.end(`data: ${JSON.stringify(failed)}\n\n`));
  onTestFinished(server.close);
  const stop = new AbortController();
  const { task } = createTask({
    onEvent: ({ type }) => void (type === "waiting" && stop.abort(new Error("it waited"))),
  });
  const agent = aiSdk(createOpenAI({ apiKey: "made-up", baseURL: server.url }).responses("gpt-6.1-sol"));
  await expect(agent.run({ ...task, signal: stop.signal })).rejects.toMatchObject({ code: "spend-cap" });
});

it("stops at once when the provider has no key", async () => {
  const { url } = await serveMoves([DONE]);
  vi.stubEnv("OPENAI_API_KEY", undefined);
  const answer = aiSdk(createOpenAI({ baseURL: url })("gpt-6.1-sol")).run(createTask().task);
  await expect(answer).rejects.toMatchObject({
    code: "credentials",
    message: expect.stringContaining("OPENAI_API_KEY"),
  });
});

it("looks an id up with the default provider", async () => {
  const { url } = await serveMoves([DONE]);
  vi.stubGlobal("AI_SDK_DEFAULT_PROVIDER", { languageModel: createOpenAI({ apiKey: "made-up", baseURL: url }).chat });
  expect(await aiSdk("gpt-4o").prepare?.()).toMatchObject({ priced: true });
  expect(await aiSdk("gpt-4o").run(createTask().task)).toEqual({ summary: "done" });
});

it("adapts a model of the earlier specification", async () => {
  vi.stubGlobal("AI_SDK_LOG_WARNINGS", false);
  const chunks = [
    { type: "tool-call", toolCallId: "1", toolName: "submit", input: '{"summary":"done"}' },
    { type: "finish", finishReason: "tool-calls", usage: { inputTokens: 7, outputTokens: 3 } },
  ];
  const doStream = async () => ({ stream: simulateReadableStream({ chunks }) });
  const { task, eventsOf } = createTask();
  const agent = aiSdk(
    { specificationVersion: "v2", provider: "old", modelId: "old", doStream },
    { price: { input: 1e6, output: 0 } },
  );
  expect(await agent.run(task)).toEqual({ summary: "done" });
  expect(eventsOf("usage")).toMatchObject([{ inputTokens: 7, outputTokens: 3, usd: 7 }]);
});

it("refuses a provider in place of its model", () => {
  expect(() => aiSdk(createOpenAI({ apiKey: "made-up" }) as never)).toThrow(/needs a language model/);
});
