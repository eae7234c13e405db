import { z } from "zod";
import { openAiError } from "./openai-chat";
import { type Protocol, piecesOf, type Turn } from "./protocol";

const request = z.looseObject({
  model: z.string().min(1),
  input: z.union([z.string(), z.array(z.looseObject({ type: z.string().optional() }))]),
  stream: z.boolean().nullish(),
  previous_response_id: z.string().nullish(),
  tools: z.array(z.looseObject({ name: z.string().optional(), parameters: z.unknown().optional() })).nullish(),
  tool_choice: z.union([z.string(), z.looseObject({ name: z.string().optional() })]).nullish(),
  text: z
    .looseObject({ format: z.looseObject({ type: z.string(), schema: z.unknown().optional() }).nullish() })
    .nullish(),
});

type Request = z.infer<typeof request>;
type Event = { type: string } & Record<string, unknown>;

/** OpenAI's Responses API. */
export const responses: Protocol<Request> = {
  request,
  overloaded: 503,
  error: openAiError,
  read({ stream, input, tools: given, tool_choice: choice, text, previous_response_id }) {
    const tools = (given ?? []).flatMap(({ name, parameters }) => (name ? { name, schema: parameters } : []));
    return {
      stream: stream === true,
      tools,
      forced: typeof choice === "object" ? choice?.name : choice === "required" ? tools[0]?.name : undefined,
      schema: text?.format?.type.startsWith("json") ? (text.format.schema ?? { type: "object" }) : undefined,
      hasToolResult: Array.isArray(input) && input.at(-1)?.type === "function_call_output",
      continues: previous_response_id?.replace(/^resp_/, ""),
    };
  },
  whole: responseOf,
  events(turn, asked) {
    const response = responseOf(turn, asked);
    const begun = { ...response, status: "in_progress", incomplete_details: null, output: [], usage: null };
    const item = itemOf(turn);
    const opened = { ...item, status: "in_progress", ...(turn.tool ? { arguments: "" } : { content: [] }) };
    const within = { item_id: item.id, output_index: 0 };
    return [
      { type: "response.created", response: begun },
      { type: "response.in_progress", response: begun },
      { type: "response.output_item.added", output_index: 0, item: opened },
      ...(turn.tool ? toolEvents(turn) : textEvents(turn)).map((event) => ({ ...event, ...within })),
      { type: "response.output_item.done", output_index: 0, item },
      { type: `response.${statusOf(turn)}`, response },
    ].map((event, index) => ({ ...event, sequence_number: index }));
  },
};

function statusOf({ ending }: Turn): string {
  return ending === "truncated" ? "incomplete" : "completed";
}

function responseOf(turn: Turn, { model, tools, tool_choice }: Request): object {
  const { input, output } = turn.tokens;
  return {
    id: `resp_${turn.id}`,
    object: "response",
    created_at: Math.floor(Date.now() / 1000),
    model,
    status: statusOf(turn),
    error: null,
    incomplete_details: turn.ending === "truncated" ? { reason: "max_output_tokens" } : null,
    output: [itemOf(turn)],
    parallel_tool_calls: true,
    tool_choice: tool_choice ?? "auto",
    tools: tools ?? [],
    usage: {
      input_tokens: input,
      input_tokens_details: { cached_tokens: 0 },
      output_tokens: output,
      output_tokens_details: { reasoning_tokens: 0 },
      total_tokens: input + output,
    },
  };
}

function itemOf(turn: Turn): { id: string } & Record<string, unknown> {
  const { id, tool, content } = turn;
  const status = statusOf(turn);
  return tool
    ? { id: `fc_${id}`, type: "function_call", status, call_id: `call_${id}`, name: tool, arguments: content }
    : { id: `msg_${id}`, type: "message", status, role: "assistant", content: [partOf(turn, content)] };
}

function partOf({ ending }: Turn, text: string): { type: string } & Record<string, unknown> {
  return ending === "refusal" ? { type: "refusal", refusal: text } : { type: "output_text", text, annotations: [] };
}

function toolEvents({ tool, content }: Turn): Event[] {
  return [
    ...piecesOf(content).map((delta) => ({ type: "response.function_call_arguments.delta", delta })),
    { type: "response.function_call_arguments.done", name: tool, arguments: content },
  ];
}

function textEvents(turn: Turn): Event[] {
  const part = partOf(turn, turn.content);
  const { type, annotations: _, ...said } = part;
  return [
    { type: "response.content_part.added", part: partOf(turn, "") },
    ...piecesOf(turn.content).map((delta) => ({ type: `response.${type}.delta`, delta, logprobs: [] })),
    { type: `response.${type}.done`, ...said, logprobs: [] },
    { type: "response.content_part.done", part },
  ].map((event) => ({ ...event, content_index: 0 }));
}
