import type { ServerResponse } from "node:http";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { createOpenAI } from "@ai-sdk/openai";
import { onTestFinished } from "vitest";
import { aiSdk } from "../src/ai-sdk/ai-sdk";
import { anthropic } from "../src/anthropic/anthropic";
import type { ModelOptions } from "../src/loop/options";
import { listen } from "./aimock";

/** What the server does with one request. */
export interface Move {
  /** An HTTP error, with `error` as its body. With no status, `error` is an event in mid-stream. */
  status?: number;
  error?: object;
  headers?: Record<string, string>;
  /** Signed thinking, for Anthropic. */
  thinking?: string;
  text?: string;
  /** A string is sent as the input's JSON, as it is. */
  calls?: [name: string, input: object | string][];
  /** By Anthropic's name for it. */
  stop?: string;
  usage?: object;
  /** How the stream fails, after its content and before its stop reason. */
  breaks?: "cut" | "ends" | "stalls";
  /** Send nothing, not even headers. */
  silent?: boolean;
  /** Send only pings for this long, between the content and the stop reason. */
  pingMs?: number;
}

/** The parts of a request that tests look at. */
export interface Body {
  messages: { role: string; content: unknown }[];
  [field: string]: unknown;
}

/** A reply that submits a valid answer to the task of `createTask`. */
export const DONE: Move = { calls: [["submit", { summary: "done" }]] };

/** The two SDKs, each pointed at a server. */
export const BACKENDS = {
  anthropic: (url: string, options?: ModelOptions) => anthropic({ apiKey: "made-up", baseURL: url, ...options }),
  aiSdk: (url: string, options?: ModelOptions) =>
    aiSdk(createOpenAI({ apiKey: "made-up", baseURL: `${url}/v1` }).chat("gpt-4o"), options),
};

const FINISH: Record<string, string> = {
  tool_use: "tool_calls",
  end_turn: "stop",
  max_tokens: "length",
  refusal: "content_filter",
};

/** A server for the Messages and Chat Completions APIs that misbehaves to order. The last move repeats. It bills bytes / 4. */
export async function serveMoves(moves: Move[] | ((body: Body, index: number) => Move)) {
  const requests: Body[] = [];
  const server = await listen(async (incoming, response) => {
    const body = (await json(incoming)) as Body;
    const index = requests.push(body) - 1;
    const move = Array.isArray(moves) ? (moves[Math.min(index, moves.length - 1)] as Move) : moves(body, index);
    if (move.silent) return;
    if (move.status) {
      response.writeHead(move.status, { "content-type": "application/json", ...move.headers });
      return void response.end(JSON.stringify({ type: "error", error: { message: "refused", ...move.error } }));
    }
    const calls = (move.calls ?? []).map(([name, input], n) => ({
      id: `call_${index}_${n}`,
      name,
      json: typeof input === "string" ? input : JSON.stringify(input),
    }));
    const stop = move.stop ?? (calls.length > 0 ? "tool_use" : "end_turn");
    const wire = incoming.url === "/v1/messages" ? messagesWire : chatWire;
    await play(move, wire({ move, calls, stop, input: Math.ceil(JSON.stringify(body).length / 4) }), response);
  });
  onTestFinished(server.close);
  return { url: server.url, requests, sent: (index: number) => JSON.stringify(requests.at(index)) };
}

type Content = { move: Move; calls: { id: string; name: string; json: string }[]; stop: string; input: number };
type Wire = Record<"start" | "ping" | "content" | "error" | "end", string>;

async function play(move: Move, wire: Wire, response: ServerResponse) {
  response.writeHead(200, { "content-type": "text/event-stream" }).write(wire.start + wire.content);
  for (const end = Date.now() + (move.pingMs ?? 0); Date.now() < end; await sleep(20)) response.write(wire.ping);
  if (move.error) response.end(wire.error);
  // An orderly close of the socket delivers all that was written, but not the end of the HTTP body.
  else if (move.breaks === "cut") await sleep(100).then(() => response.socket?.end());
  else if (move.breaks === "ends") response.end();
  else if (!move.breaks) response.end(wire.end);
}

function messagesWire({ move, calls, stop, input }: Content): Wire {
  const event = (type: string, data = {}) => `event: ${type}\ndata: ${JSON.stringify({ type, ...data })}\n\n`;
  const blocks: object[][] = calls.map(({ id, name, json }) => [
    { type: "tool_use", id, name, input: {} },
    { type: "input_json_delta", partial_json: json },
  ]);
  if (move.text)
    blocks.unshift([
      { type: "text", text: "" },
      { type: "text_delta", text: move.text },
    ]);
  if (move.thinking) {
    blocks.unshift([
      { type: "thinking", thinking: "", signature: "" },
      { type: "thinking_delta", thinking: move.thinking },
      { type: "signature_delta", signature: "signed" },
    ]);
  }
  const usage = { input_tokens: input, output_tokens: 1, ...move.usage };
  return {
    start: event("message_start", { message: { id: "m", role: "assistant", content: [], stop_reason: null, usage } }),
    ping: event("ping"),
    content: blocks
      .flatMap(([content_block, ...deltas], index) => [
        event("content_block_start", { index, content_block }),
        ...deltas.map((delta) => event("content_block_delta", { index, delta })),
        event("content_block_stop", { index }),
      ])
      .join(""),
    error: event("error", { error: move.error }),
    end: event("message_delta", { delta: { stop_reason: stop }, usage: { output_tokens: 20 } }) + event("message_stop"),
  };
}

function chatWire({ move, calls, stop, input }: Content): Wire {
  const data = (value: object) => `data: ${JSON.stringify(value)}\n\n`;
  const chunk = (delta: object, finish_reason?: string) => data({ choices: [{ index: 0, delta, finish_reason }] });
  const tool_calls = calls.map(({ id, name, json }, index) => ({
    index,
    id,
    type: "function",
    function: { name, arguments: json },
  }));
  const usage = { prompt_tokens: input, completion_tokens: 20, ...move.usage };
  return {
    start: chunk({ role: "assistant" }),
    ping: chunk({}),
    content: chunk({ content: move.text, tool_calls }),
    error: data({ error: move.error }),
    end: `${chunk({}, FINISH[stop] ?? stop)}${data({ choices: [], usage })}data: [DONE]\n\n`,
  };
}
