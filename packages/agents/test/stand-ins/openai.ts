import { imageRefusals, itemRefusals, pairRefusals, toolRefusals } from "./common-rules";
import { data, type Json, nodesOf, type StandIn } from "./stand-in";

const FINISH: Record<string, string> = {
  tool_use: "tool_calls",
  end_turn: "stop",
  max_tokens: "length",
  refusal: "content_filter",
};
const INCOMPLETE: Record<string, string> = { max_tokens: "max_output_tokens", refusal: "content_filter" };

const functionsOf = (body: Json): Json[] => body.tools.map((tool: Json) => tool.function ?? tool);
const tools: StandIn["tools"] = (body) =>
  functionsOf(body).map(({ name, parameters }) => ({ name, schema: parameters }));

function* sharedRefusals(body: Json, history: Json): Generator<string> {
  if (body.tools.length > 128) yield "more than 128 tools";
  yield* toolRefusals(tools(body));
  for (const tool of tools(body)) {
    if (!tool.schema.properties) yield `${tool.name}: an object schema is missing properties`;
    yield* itemRefusals(tool);
  }
  const images = [...nodesOf(history)].flatMap(({ image_url }) => {
    const [, mediaType = "", data = ""] = (image_url?.url ?? image_url)?.split(/^data:|;base64,/) ?? [];
    return image_url ? { mediaType, data } : [];
  });
  yield* imageRefusals(images, { count: 500, bytes: 20 * 2 ** 20 });
}

/** Chat Completions, as OpenAI and the servers that imitate it serve it. */
export const chatApi: StandIn = {
  tools,
  *refusals(body) {
    yield* sharedRefusals(body, body.messages);
    if (functionsOf(body).some(({ strict }) => strict)) yield "strict mode takes no optional field";
    for (const [index, { role, content, tool_calls = [] }] of body.messages.entries()) {
      if (role === "tool" && typeof content !== "string") yield "a tool's message may hold only text";
      if (role !== "assistant") continue;
      const after = body.messages.slice(index + 1);
      const results = after.slice(
        0,
        [...after, {}].findIndex((message) => message.role !== "tool"),
      );
      yield* pairRefusals(
        tool_calls.map(({ id }: Json) => id),
        results.map((result: Json) => result.tool_call_id),
      );
    }
  },
  wire({ text, thinking, calls, stop, input, error, ...given }) {
    const chunk = (delta: object, finish_reason?: string): string =>
      data({ choices: [{ index: 0, delta, finish_reason }] });
    const tool_calls = calls.map(({ id, name, json }, index) => ({
      index,
      id,
      type: "function",
      function: { name, arguments: json },
    }));
    const usage = { prompt_tokens: input, completion_tokens: 20, ...given.usage };
    return {
      start: chunk({ role: "assistant" }),
      ping: chunk({}),
      content: chunk({ content: text, reasoning_content: thinking, tool_calls }),
      error: data({ error }),
      end: `${chunk({}, FINISH[stop] ?? stop)}${data({ choices: [], usage })}data: [DONE]\n\n`,
    };
  },
};

/** The Responses API, for an account with zero data retention: it stores nothing, whatever a request asks. */
export const responsesApi: StandIn = {
  tools,
  *refusals(body) {
    yield* sharedRefusals(body, body.input);
    if (functionsOf(body).some(({ strict }) => strict !== false))
      yield "strict mode is the default, and takes no optional field";
    const idsOf = (type: string): string[] =>
      body.input.filter((item: Json) => item.type === type).map((item: Json) => item.call_id);
    yield* pairRefusals(idsOf("function_call"), idsOf("function_call_output"));
    for (const [index, { type, id, encrypted_content }] of body.input.entries()) {
      if (type === "item_reference" || (type === "reasoning" && !encrypted_content))
        yield `the item ${id} was not found`;
      const next = body.input[index + 1];
      if (type === "reasoning" && next?.type !== "function_call" && next?.role !== "assistant")
        yield `the reasoning item ${id} came without the item that follows it`;
    }
  },
  wire({ text, thinking, calls, stop, input, error }, body) {
    const turn = body.input.length;
    const encrypted_content = body.include?.includes("reasoning.encrypted_content") ? "sealed" : undefined;
    const items: Json[] = [
      thinking && { type: "reasoning", id: `rs_${turn}`, encrypted_content },
      text && { type: "message", id: `msg_${turn}` },
      ...calls.map(({ id, name, json }) => ({
        type: "function_call",
        id: `fc_${id}`,
        call_id: id,
        name,
        arguments: json,
        status: "completed",
      })),
    ].filter(Boolean);
    const reason = INCOMPLETE[stop];
    const response = { usage: { input_tokens: input, output_tokens: 20 }, incomplete_details: reason && { reason } };
    return {
      start: data({ type: "response.created", response: { id: "r", created_at: 0, model: body.model } }),
      ping: data({ type: "keepalive" }),
      content: items
        .flatMap((item, output_index) => [
          { type: "response.output_item.added", output_index, item },
          ...(item.type === "message"
            ? [{ type: "response.output_text.delta", item_id: item.id, output_index, delta: text }]
            : []),
          { type: "response.output_item.done", output_index, item },
        ])
        .map(data)
        .join(""),
      error: data({ type: "error", sequence_number: 1, error }),
      end: data({ type: reason ? "response.incomplete" : "response.completed", response }),
    };
  },
};
