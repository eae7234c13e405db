import { z } from "zod";
import { type Protocol, piecesOf, type StreamEvent, type Turn } from "./protocol";

const format = z.looseObject({ schema: z.unknown() }).nullish();
const content = z.union([z.string().min(1), z.array(z.looseObject({ type: z.string() })).min(1)]);

const request = z.looseObject({
  model: z.string().min(1),
  max_tokens: z.number().int().nonnegative(),
  messages: z.array(z.looseObject({ role: z.string(), content })).min(1),
  stream: z.boolean().nullish(),
  tools: z.array(z.looseObject({ name: z.string().default(""), input_schema: z.unknown().optional() })).nullish(),
  tool_choice: z.looseObject({ type: z.string(), name: z.string().optional() }).nullish(),
  thinking: z.looseObject({ type: z.string() }).nullish(),
  output_config: z.looseObject({ format }).nullish(),
  output_format: format,
});

type Request = z.infer<typeof request>;

const ERROR_TYPES: Record<number, string> = {
  401: "authentication_error",
  403: "permission_error",
  404: "not_found_error",
  429: "rate_limit_error",
  529: "overloaded_error",
};

/** Anthropic's Messages API. */
export const messages: Protocol<Request> = {
  request,
  overloaded: 529,
  read({ stream, messages, tools, tool_choice: choice, output_config, output_format }) {
    const last = messages.at(-1)?.content;
    return {
      stream: stream === true,
      tools: (tools ?? []).map(({ name, input_schema }) => ({ name, schema: input_schema })),
      forced: choice?.type === "any" ? tools?.[0]?.name : choice?.name,
      schema: (output_config?.format ?? output_format)?.schema,
      hasToolResult: Array.isArray(last) && last.some(({ type }) => type === "tool_result"),
    };
  },
  whole: (turn, asked) => ({
    ...envelope(turn, asked),
    content: blocksOf(turn, asked).map(({ whole }) => whole),
    stop_reason: stopReason(turn),
  }),
  events: (turn, asked) => [
    { type: "message_start", message: envelope(turn, asked) },
    ...blocksOf(turn, asked).flatMap(({ start, deltas }, index): StreamEvent[] => [
      { type: "content_block_start", index, content_block: start },
      ...deltas.map((delta) => ({ type: "content_block_delta", index, delta })),
      { type: "content_block_stop", index },
    ]),
    {
      type: "message_delta",
      delta: { stop_reason: stopReason(turn), stop_sequence: null },
      usage: { output_tokens: turn.tokens.output },
    },
    { type: "message_stop" },
  ],
  error: (status, message) => ({
    type: "error",
    error: { type: ERROR_TYPES[status] ?? (status < 500 ? "invalid_request_error" : "api_error"), message },
  }),
};

function envelope({ id, tokens }: Turn, { model }: Request): object {
  return {
    id: `msg_${id}`,
    type: "message",
    role: "assistant",
    model,
    content: [],
    stop_reason: null,
    stop_sequence: null,
    usage: { input_tokens: tokens.input, output_tokens: tokens.output },
  };
}

function stopReason({ tool, ending }: Turn): string {
  return { done: tool ? "tool_use" : "end_turn", refusal: "refusal", truncated: "max_tokens" }[ending];
}

interface Block {
  whole: object;
  start: object;
  deltas: object[];
}

const THINKING: Block = {
  whole: { type: "thinking", thinking: "", signature: "stand-in" },
  start: { type: "thinking", thinking: "", signature: "" },
  deltas: [{ type: "signature_delta", signature: "stand-in" }],
};

/** An app that asks for thinking gets a block of it first, as it would from the provider, and must look past it. */
function blocksOf(turn: Turn, { thinking }: Request): Block[] {
  if (turn.ending === "refusal") return [];
  return [...(thinking && thinking.type !== "disabled" ? [THINKING] : []), blockOf(turn)];
}

function blockOf({ id, content, tool }: Turn): Block {
  const pieces = piecesOf(content);
  if (tool === undefined) {
    const deltas = pieces.map((text) => ({ type: "text_delta", text }));
    return { whole: { type: "text", text: content }, start: { type: "text", text: "" }, deltas };
  }
  const start = { type: "tool_use", id: `toolu_${id}`, name: tool, input: {}, caller: { type: "direct" } };
  const deltas = pieces.map((piece) => ({ type: "input_json_delta", partial_json: piece }));
  return { whole: { ...start, input: JSON.parse(content) }, start, deltas };
}
