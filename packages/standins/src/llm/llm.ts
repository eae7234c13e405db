import { STATUS_CODES } from "node:http";
import type { Call, StandInContext, StandInServer, Stub } from "@sparloop/core";
import { z } from "zod";
import { plainAnswer } from "../http/http";
import { jsonAnswer, type Outgoing, serve } from "../http/server";
import { messages } from "./anthropic";
import { chatCompletions } from "./openai-chat";
import { responses } from "./openai-responses";
import { newId, type Protocol, type StreamEvent, type Turn } from "./protocol";
import { say } from "./turn";

const PROTOCOLS = new Map<string, Protocol>([
  ["POST /v1/messages", messages],
  ["POST /v1/chat/completions", chatCompletions],
  ["POST /v1/responses", responses],
]);

/** The fields of a request that hold what the model reads, at any depth and in any of the protocols. */
const PROSE = ["system", "instructions", "messages", "input", "content", "text", "output"];
const KEPT_CONVERSATIONS = 200;

/** Starts a server that speaks Anthropic's and OpenAI's protocols. */
export async function startLlm({ name, receive }: StandInContext): Promise<StandInServer> {
  const conversations = new Map<string, string>();

  async function converse(protocol: Protocol, call: Call): Promise<Outgoing> {
    const refuse = (status: number, message: string): Outgoing => jsonAnswer(status, protocol.error(status, message));
    if (!call.headers?.["x-api-key"] && !call.headers?.authorization) return refuse(401, "The request has no API key.");
    const { data: request, error } = protocol.request.safeParse(call.json);
    if (error) return refuse(400, z.prettifyError(error));

    const prompt = protocol.read(request);
    const earlier = conversations.get(prompt.continues ?? "") ?? [];
    const text = [earlier, proseIn(call.json)].flat().join("\n");
    const answer = await receive({ ...call, text });
    const status = answer?.status ?? (answer?.fault === "overloaded" ? protocol.overloaded : 200);
    if (status >= 400) return inManner(refuse(status, answer?.reply ?? STATUS_CODES[status] ?? "Overloaded"), answer);

    const said = say(prompt, answer);
    if (said.tool && !prompt.tools.some((tool) => tool.name === said.tool)) {
      return refuse(400, `The model was to call the tool "${said.tool}", and the request has none of that name.`);
    }
    const turn: Turn = { ...said, id: newId(), tokens: { input: tokensIn(text), output: tokensIn(said.content) } };
    if (protocol === responses) conversations.set(turn.id, `${text}\n${turn.content}`);
    for (const id of [...conversations.keys()].slice(0, -KEPT_CONVERSATIONS)) conversations.delete(id);
    const whole = (): Outgoing => jsonAnswer(200, protocol.whole(turn, request));
    return inManner(prompt.stream ? streamOf(protocol.events(turn, request)) : whole(), answer);
  }

  const { url, port, stop } = await serve(async (call) => {
    const route = `${call.method} ${call.path}`;
    const protocol = PROTOCOLS.get(route);
    if (protocol) return converse(protocol, call);
    if (route === "POST /v1/messages/count_tokens") {
      return jsonAnswer(200, { input_tokens: tokensIn(proseIn(call.json).join("\n")) });
    }
    // Embeddings, images and the like are answered only by a stub that names their path.
    const answer = await receive(call);
    return plainAnswer(name, call, answer?.path ? answer : undefined);
  });
  return {
    env: {
      ANTHROPIC_BASE_URL: url,
      ANTHROPIC_API_KEY: "stand-in-anthropic-key",
      OPENAI_BASE_URL: `${url}/v1`,
      OPENAI_API_KEY: "stand-in-openai-key",
    },
    ports: [port],
    stop,
  };
}

/** The SDKs try again after an error, and are told not to keep a check waiting while they do. */
function inManner(outgoing: Outgoing, answer: Stub = {}): Outgoing {
  const hurry = outgoing.status >= 400 && !answer.headers && { "retry-after-ms": "10" };
  return { ...outgoing, headers: { ...outgoing.headers, ...hurry, ...answer.headers }, manner: answer };
}

function streamOf(events: StreamEvent[]): Outgoing {
  const pieces = events.map((event) =>
    event === "[DONE]"
      ? `data: ${event}\n\n`
      : `${event.type ? `event: ${event.type}\n` : ""}data: ${JSON.stringify(event)}\n\n`,
  );
  return { status: 200, headers: { "content-type": "text/event-stream; charset=utf-8" }, pieces };
}

function proseIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  if (typeof value !== "object" || value === null) return [];
  if (Array.isArray(value)) return value.flatMap(proseIn);
  return PROSE.flatMap((field) => proseIn((value as Record<string, unknown>)[field]));
}

function tokensIn(text: string): number {
  return Math.ceil(text.length / 4);
}
