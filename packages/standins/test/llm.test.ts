import { randomUUID } from "node:crypto";
import Anthropic from "@anthropic-ai/sdk";
import { zodOutputFormat } from "@anthropic-ai/sdk/helpers/zod";
import type { Stub } from "@sparloop/core";
import OpenAI from "openai";
import { zodResponseFormat, zodTextFormat } from "openai/helpers/zod";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { DEFAULT_REPLY } from "../src/llm/turn";
import { started } from "./started";

const llm = await started("llm");
const anthropic = new Anthropic({ baseURL: llm.env.ANTHROPIC_BASE_URL, apiKey: llm.env.ANTHROPIC_API_KEY });
const openai = new OpenAI({ baseURL: llm.env.OPENAI_BASE_URL, apiKey: llm.env.OPENAI_API_KEY });

const REPLY = 'The Tower 🗼 means "change".\n\nÉcoute:  all of it, and soon.';
const card = z.object({ name: z.string(), upright: z.boolean() });
const reading = z.object({ summary: z.string(), mood: z.enum(["calm", "grim"]), cards: z.array(card).min(2) });
const parameters = { type: "object" as const, properties: { count: { type: "integer" } }, required: ["count"] };

/** Sets stubs for one question of their own, and returns it. */
function stubbed(...stubs: Stub[]): string {
  const when = `"é" ${randomUUID()}`;
  for (const stub of stubs) llm.stub({ when, ...stub });
  return `What of ${when}?`;
}

const user = (content: string) => [{ role: "user" as const, content }];
const claude = (question: string) => ({ model: "claude-sonnet-5-6", max_tokens: 500, messages: user(question) });
const chat = (question: string) => ({ model: "gpt-5.4", messages: user(question) });
const respond = (question: string) => ({ model: "gpt-5.4", input: question });

/** What an app does, in each API. `converse` offers the tool `draw`, and gives back its result. */
interface Api {
  ask(question: string): Promise<{ text: string; ending: unknown }>;
  stream(question: string, onText: (piece: string) => void, signal?: AbortSignal): Promise<string>;
  parse(question: string): Promise<unknown>;
  converse(question: string, streamed: boolean): Promise<{ input: unknown; text: string }>;
  endings: { refusal: unknown; truncated: unknown };
  overloaded: number;
}

const textOf = ({ content }: Anthropic.Message): string =>
  content.map((one) => (one.type === "text" ? one.text : "")).join("");

const APIS: Record<string, Api> = {
  "Anthropic's messages": {
    ask: (question) =>
      anthropic.messages.create(claude(question)).then((one) => ({ text: textOf(one), ending: one.stop_reason })),
    stream: (question, onText, signal) =>
      anthropic.messages.stream(claude(question), { signal }).on("text", onText).finalText(),
    parse: async (question) =>
      (
        await anthropic.messages.parse({
          ...claude(question),
          output_config: { format: zodOutputFormat(reading.omit({ cards: true })) },
        })
      ).parsed_output,
    async converse(question, streamed) {
      const request = { ...claude(question), tools: [{ name: "draw", input_schema: parameters }] };
      const first = await (streamed
        ? anthropic.messages.stream(request).finalMessage()
        : anthropic.messages.create(request));
      expect(first.stop_reason).toBe("tool_use");
      const { id, input } = first.content[0] as Anthropic.ToolUseBlock;
      const messages: Anthropic.MessageParam[] = [
        ...request.messages,
        { role: "assistant", content: first.content },
        { role: "user", content: [{ type: "tool_result", tool_use_id: id, content: "The Star" }] },
      ];
      return { input, text: textOf(await anthropic.messages.create({ ...request, messages })) };
    },
    endings: { refusal: "refusal", truncated: "max_tokens" },
    overloaded: 529,
  },
  "OpenAI's chat completions": {
    async ask(question) {
      const [{ message, finish_reason }] = (await openai.chat.completions.create(chat(question))).choices;
      return { text: message.content ?? "", ending: message.refusal ? "refusal" : finish_reason };
    },
    stream: async (question, onText, signal) =>
      (await openai.chat.completions
        .stream({ ...chat(question), stream_options: { include_usage: true } }, { signal })
        .on("content", onText)
        .finalContent()) ?? "",
    parse: async (question) =>
      (
        await openai.chat.completions.parse({
          ...chat(question),
          response_format: zodResponseFormat(reading, "reading"),
        })
      ).choices[0].message.parsed,
    async converse(question, streamed) {
      const request = {
        ...chat(question),
        tools: [{ type: "function" as const, function: { name: "draw", parameters } }],
      };
      const { completions } = openai.chat;
      const first = await (streamed ? completions.stream(request).finalChatCompletion() : completions.create(request));
      const [{ message, finish_reason }] = first.choices;
      expect(finish_reason).toBe("tool_calls");
      const call = message.tool_calls[0];
      const messages = [
        ...request.messages,
        message,
        { role: "tool" as const, tool_call_id: call.id, content: "The Star" },
      ];
      const second = await completions.create({ ...request, messages });
      return { input: JSON.parse(call.function.arguments), text: second.choices[0].message.content };
    },
    endings: { refusal: "refusal", truncated: "length" },
    overloaded: 503,
  },
  "OpenAI's responses": {
    async ask(question) {
      const { output_text, output, incomplete_details } = await openai.responses.create(respond(question));
      return { text: output_text, ending: incomplete_details?.reason ?? output[0].content[0].type };
    },
    async stream(question, onText, signal) {
      const stream = openai.responses.stream(respond(question), { signal });
      return (await stream.on("response.output_text.delta", ({ delta }) => onText(delta)).finalResponse()).output[0]
        .content[0].text;
    },
    parse: async (question) =>
      (await openai.responses.parse({ ...respond(question), text: { format: zodTextFormat(reading, "reading") } }))
        .output_parsed,
    async converse(question, streamed) {
      const request = {
        ...respond(question),
        tools: [{ type: "function" as const, name: "draw", parameters, strict: false }],
      };
      const first = await (streamed
        ? openai.responses.stream(request).finalResponse()
        : openai.responses.create(request));
      const call = first.output[0] as OpenAI.Responses.ResponseFunctionToolCall;
      const input = [{ type: "function_call_output" as const, call_id: call.call_id, output: "The Star" }];
      const second = await openai.responses.create({ ...request, input, previous_response_id: first.id });
      return { input: JSON.parse(call.arguments), text: second.output_text };
    },
    endings: { refusal: "refusal", truncated: "max_output_tokens" },
    overloaded: 503,
  },
};

describe.each(Object.entries(APIS))("%s", (_, api) => {
  test("gives the stub's reply to the request that holds its text, and the default to others", async () => {
    const question = stubbed({ reply: REPLY });
    expect((await api.ask(question)).text).toBe(REPLY);
    expect((await api.ask("Something else")).text).toBe(DEFAULT_REPLY);
    expect(llm.calls({ when: question })).toMatchObject([{ text: question, stub: { reply: REPLY } }]);
  });

  test("streams a reply in pieces that add up to it", async () => {
    const pieces: string[] = [];
    expect(await api.stream(stubbed({ reply: REPLY }), (piece) => pieces.push(piece))).toBe(REPLY);
    expect(pieces.length).toBeGreaterThan(5);
    expect(pieces.join("")).toBe(REPLY);
  });

  test("gives structured output as stubbed, and otherwise fills the app's schema with the reply", async () => {
    const json = { summary: "Go", mood: "grim", cards: [1, 2].map((n) => ({ name: `No. ${n}`, upright: false })) };
    expect(await api.parse(stubbed({ json }))).toMatchObject({ summary: "Go", mood: "grim" });
    expect(await api.parse(stubbed({ reply: REPLY }))).toMatchObject({ summary: REPLY });
    expect(await api.parse("No stub")).toMatchObject({ summary: DEFAULT_REPLY });
  });

  test.each([false, true])("calls a tool, and replies once it has the result (streamed: %s)", async (streamed) => {
    const question = stubbed({ tool: { name: "draw", input: { count: 3 } }, reply: REPLY });
    expect(await api.converse(question, streamed)).toEqual({ input: { count: 3 }, text: REPLY });
    expect(llm.calls({ when: question }).map(({ text }) => text.includes("The Star"))).toEqual([false, true]);
  });

  test("is overloaded through the SDK's retries, or for as many calls as the stub says", async () => {
    await expect(api.ask(stubbed({ fault: "overloaded" }))).rejects.toMatchObject({ status: api.overloaded });
    await expect(api.ask(stubbed({ status: 401 }))).rejects.toMatchObject({ status: 401 });
    const question = stubbed({ fault: "overloaded", times: 1 }, { status: 429, times: 1 }, { reply: REPLY });
    expect((await api.ask(question)).text).toBe(REPLY);
    expect(llm.calls({ when: question })).toHaveLength(3);
  });

  test("cuts a stream after a part of the reply", async () => {
    let seen = "";
    const streaming = api.stream(
      stubbed({ reply: DEFAULT_REPLY, fault: "cut", chunkMs: 2 }),
      (piece) => (seen += piece),
    );
    await expect(streaming).rejects.toThrow();
    expect(seen).toMatch(/^This is the/);
    expect(seen).not.toContain("own words");
  });

  test("stalls in mid-stream until the app gives up", async () => {
    const giveUp = new AbortController();
    const streaming = api.stream(
      stubbed({ reply: REPLY, fault: "stall" }),
      () => setTimeout(() => giveUp.abort(), 50),
      giveUp.signal,
    );
    await expect(streaming).rejects.toThrow(/abort/i);
  });

  test("refuses, or runs out of tokens", async () => {
    expect(await api.ask(stubbed({ fault: "refusal" }))).toEqual({ text: "", ending: api.endings.refusal });
    const cutShort = await api.ask(stubbed({ fault: "truncated", reply: "12345678" }));
    expect(cutShort).toEqual({ text: "1234", ending: api.endings.truncated });
  });
});

test("a forced tool gets the stub's JSON as its input, or an example of its schema", async () => {
  const forcing = {
    tools: [{ name: "draw", input_schema: parameters }],
    tool_choice: { type: "tool" as const, name: "draw" },
  };
  const inputFor = async (question: string) =>
    (await anthropic.messages.create({ ...claude(question), ...forcing })).content[0].input;
  expect(await inputFor(stubbed({ json: { count: 7 } }))).toEqual({ count: 7 });
  expect(await inputFor("No stub")).toEqual({ count: 0 });
});

test("an app that asks for thinking gets a thinking block before the text", async () => {
  const request = { ...claude("Think"), thinking: { type: "adaptive" as const } };
  for (const { content } of [
    await anthropic.messages.create(request),
    await anthropic.messages.stream(request).finalMessage(),
  ]) {
    expect(content.map(({ type }) => type)).toEqual(["thinking", "text"]);
  }
});

test("a request that the provider would refuse is refused, and is no call", async () => {
  const question = stubbed({ reply: REPLY });
  await expect(anthropic.messages.create({ ...claude(question), max_tokens: undefined })).rejects.toThrow(
    /400.*max_tokens/s,
  );
  await expect(openai.chat.completions.create({ ...chat(question), model: undefined })).rejects.toThrow(/400.*model/s);
  const keyless = await fetch(`${llm.env.ANTHROPIC_BASE_URL}/v1/messages`, {
    method: "POST",
    body: JSON.stringify(claude(question)),
  });
  expect(keyless.status).toBe(401);
  expect(llm.calls({ when: question })).toEqual([]);
});

test("a stub cannot have the model call a tool that the app did not offer", async () => {
  await expect(anthropic.messages.create(claude(stubbed({ tool: { name: "draw" } })))).rejects.toThrow(
    /has none of that name/,
  );
});

test("another endpoint is answered only by a stub that names its path", async () => {
  const moderate = (input: string) => openai.moderations.create({ input });
  await expect(moderate(stubbed({ reply: REPLY }))).rejects.toThrow("has no stub for POST /v1/moderations");
  expect(await moderate(stubbed({ path: "/v1/moderations", json: { id: "m1" } }))).toEqual({ id: "m1" });
});
