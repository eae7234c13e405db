import { z } from "zod";
import { type Protocol, piecesOf, type StreamEvent, type Turn } from "./protocol";

const named = z.looseObject({ name: z.string(), parameters: z.unknown().optional() });

const request = z.looseObject({
  model: z.string().min(1),
  messages: z.array(z.looseObject({ role: z.string() })).min(1),
  stream: z.boolean().nullish(),
  stream_options: z.looseObject({ include_usage: z.boolean().nullish() }).nullish(),
  tools: z.array(z.looseObject({ function: named.optional() })).nullish(),
  tool_choice: z.union([z.string(), z.looseObject({ function: named.optional() })]).nullish(),
  response_format: z
    .looseObject({ type: z.string(), json_schema: z.looseObject({ schema: z.unknown().optional() }).optional() })
    .nullish(),
});

type Request = z.infer<typeof request>;

/** An error as OpenAI's APIs give it. */
export function openAiError(status: number, message: string): unknown {
  const code = { 401: "invalid_api_key", 429: "rate_limit_exceeded" }[status] ?? null;
  return { error: { message, type: status < 500 ? "invalid_request_error" : "server_error", param: null, code } };
}

/** OpenAI's Chat Completions API. */
export const chatCompletions: Protocol<Request> = {
  request,
  overloaded: 503,
  error: openAiError,
  read({ stream, messages, tools: given, tool_choice: choice, response_format: format }) {
    const tools = (given ?? []).flatMap(({ function: one }) => (one ? { name: one.name, schema: one.parameters } : []));
    return {
      stream: stream === true,
      tools,
      forced: typeof choice === "object" ? choice?.function?.name : choice === "required" ? tools[0]?.name : undefined,
      schema: format?.type.startsWith("json") ? (format.json_schema?.schema ?? { type: "object" }) : undefined,
      hasToolResult: messages.at(-1)?.role === "tool",
    };
  },
  whole(turn, asked) {
    const said = turn.tool ? { tool_calls: [toolCall(turn, turn.content)] } : { [fieldOf(turn)]: turn.content };
    const message = { role: "assistant", content: null, refusal: null, ...said };
    return {
      ...envelope(turn, asked, "chat.completion"),
      choices: [{ index: 0, message, logprobs: null, finish_reason: finishReason(turn) }],
      usage: usageOf(turn),
    };
  },
  events(turn, asked) {
    const head = envelope(turn, asked, "chat.completion.chunk");
    const chunk = (delta: object, reason: string | null = null): StreamEvent => ({
      ...head,
      choices: [{ index: 0, delta, logprobs: null, finish_reason: reason }],
    });
    const opening = turn.tool ? { tool_calls: [{ index: 0, ...toolCall(turn, "") }] } : { [fieldOf(turn)]: "" };
    return [
      chunk({ role: "assistant", ...opening }),
      ...piecesOf(turn.content).map((piece) =>
        chunk(turn.tool ? { tool_calls: [{ index: 0, function: { arguments: piece } }] } : { [fieldOf(turn)]: piece }),
      ),
      chunk({}, finishReason(turn)),
      ...(asked.stream_options?.include_usage ? [{ ...head, choices: [], usage: usageOf(turn) }] : []),
      "[DONE]",
    ];
  },
};

function envelope({ id }: Turn, { model }: Request, object: string): object {
  return { id: `chatcmpl-${id}`, object, created: Math.floor(Date.now() / 1000), model };
}

function toolCall({ id, tool }: Turn, input: string): object {
  return { id: `call_${id}`, type: "function", function: { name: tool, arguments: input } };
}

function fieldOf({ ending }: Turn): string {
  return ending === "refusal" ? "refusal" : "content";
}

function finishReason({ tool, ending }: Turn): string {
  return ending === "truncated" ? "length" : tool ? "tool_calls" : "stop";
}

function usageOf({ tokens: { input, output } }: Turn): object {
  return { prompt_tokens: input, completion_tokens: output, total_tokens: input + output };
}
