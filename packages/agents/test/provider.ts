import type { ServerResponse } from "node:http";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { createOpenAI } from "@ai-sdk/openai";
import { expect, onTestFinished } from "vitest";
import { aiSdk } from "../src/ai-sdk/ai-sdk";
import { anthropic } from "../src/anthropic/anthropic";
import type { ModelOptions } from "../src/loop/options";
import { listen } from "./aimock";
import { messagesApi } from "./stand-ins/anthropic";
import { geminiApi } from "./stand-ins/gemini";
import { chatApi, responsesApi } from "./stand-ins/openai";
import type { StandIn, Wire } from "./stand-ins/stand-in";

/** What the server does with one request. */
export interface Move {
  /** An HTTP error, with `error` as its body. With no status, `error` is an event in mid-stream. */
  status?: number;
  error?: object;
  headers?: Record<string, string>;
  /** Signed as each provider signs it. */
  thinking?: string;
  /** So many empty pieces of thinking, for Anthropic. */
  hiddenThoughts?: number;
  /** The model that answers, for Anthropic. */
  model?: string;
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

/** The largest request that the strictest of them, Gemini, takes. */
const MAX_REQUEST_BYTES = 20e6;

/** Chooses the reply to a request, which offers these tools. */
export type Player = (body: Body, index: number, tools: ReturnType<StandIn["tools"]>) => Move | Promise<Move>;

/**
 * Stands in for the APIs of Anthropic (also on Bedrock and Vertex), OpenAI and Gemini, and misbehaves to order.
 * The last move repeats. It bills bytes / 4. A request that the real API would refuse is refused, and fails the test.
 */
export async function serveMoves(moves: Move[] | Player) {
  const requests: Body[] = [];
  const refused: string[] = [];
  const messages = messagesApi();
  const routes: [RegExp, StandIn][] = [
    [/\/chat\/completions$/, chatApi],
    [/\/responses$/, responsesApi],
    [/:streamGenerateContent/, geminiApi],
  ];

  const server = await listen(async (incoming, response) => {
    const api = routes.find(([path]) => path.test(incoming.url ?? ""))?.[1] ?? messages;
    const raw = await text(incoming);
    const body = JSON.parse(raw) as Body;
    const input = Math.ceil(raw.length / 4);
    const answer = (status: number, value: object, headers = {}): void =>
      void response.writeHead(status, { "content-type": "application/json", ...headers }).end(JSON.stringify(value));

    const reasons = [...api.refusals(body), ...(raw.length > MAX_REQUEST_BYTES ? ["the request is too big"] : [])];
    refused.push(...reasons);
    if (reasons.length > 0)
      return answer(400, { type: "error", error: { type: "invalid_request_error", message: reasons[0] } });
    if (body.max_tokens === 0)
      return answer(200, { content: [], stop_reason: "max_tokens", usage: messages.usage(body, input) });

    const index = requests.push(body) - 1;
    const move = Array.isArray(moves)
      ? (moves[Math.min(index, moves.length - 1)] as Move)
      : await moves(body, index, api.tools(body));
    if (move.silent) return;
    if (move.status)
      return answer(move.status, { type: "error", error: { message: "refused", ...move.error } }, move.headers);
    const calls = (move.calls ?? []).map(([name, given], n) => ({
      id: `call_${index}_${n}`,
      name,
      json: typeof given === "string" ? given : JSON.stringify(given),
    }));
    const stop = move.stop ?? (calls.length > 0 ? "tool_use" : "end_turn");
    await play(move, api.wire({ ...move, calls, stop, input }, body), response);
  });
  onTestFinished(async () => {
    await server.close();
    expect(refused, "why the provider would refuse a request").toEqual([]);
  });
  return { url: server.url, requests, refused, sent: (index: number) => JSON.stringify(requests.at(index)) };
}

async function play(move: Move, wire: Wire, response: ServerResponse) {
  response.writeHead(200, { "content-type": "text/event-stream" }).write(wire.start + wire.content);
  for (const end = Date.now() + (move.pingMs ?? 0); Date.now() < end; await sleep(20)) response.write(wire.ping);
  if (move.error) response.end(wire.error);
  // An orderly close of the socket delivers all that was written, but not the end of the HTTP body.
  else if (move.breaks === "cut") await sleep(100).then(() => response.socket?.end());
  else if (move.breaks === "ends") response.end();
  else if (!move.breaks) response.end(wire.end);
}
