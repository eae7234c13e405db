import { imageRefusals, pairRefusals, toolRefusals } from "./common-rules";
import { type Content, digest, type Json, nodesOf, type StandIn, schemasOf, type Wire } from "./stand-in";

const FIELDS = [
  "model",
  "max_tokens",
  "messages",
  "system",
  "tools",
  "thinking",
  "output_config",
  "stream",
  "anthropic_version",
];
const MINUTES = { "5m": 5, "1h": 60 };
const LOOKBACK = 20;
const LEAST_CACHED = 512;

/** The Messages API, with a prompt cache that lives and is billed as documented. */
export function messagesApi(): StandIn & { usage(body: Json, input: number): object } {
  const cache = new Map<string, { until: number; life: number }>();

  function usage(body: Json, input: number): object {
    let [key, tokens] = [digest([body.model, body.thinking, body.output_config]), 0];
    const blocks = [body.tools, ...(body.system ?? []), ...body.messages.flatMap(({ content }: Json) => content)];
    const prefixes = blocks.map((block) => {
      key = digest([key, block]);
      tokens += Math.floor(JSON.stringify({ ...block, cache_control: undefined }).length / 4);
      return { key, tokens: Math.min(tokens, input), mark: block.cache_control };
    });
    const marks = prefixes.filter(({ mark, tokens }) => mark && tokens >= LEAST_CACHED);
    const lookedAt = marks.flatMap((mark) => prefixes.slice(0, prefixes.indexOf(mark) + 1).slice(-LOOKBACK));
    const hits = lookedAt.filter(({ key }) => (cache.get(key)?.until ?? 0) > Date.now());
    const read = Math.max(0, ...hits.map(({ tokens }) => tokens));
    const upTo = (some: typeof marks): number => Math.max(read, ...some.map(({ tokens }) => tokens)) - read;
    for (const { key, mark } of [...hits, ...marks]) {
      const life = mark ? MINUTES[(mark.ttl ?? "5m") as "5m"] * 60_000 : (cache.get(key)?.life ?? 0);
      cache.set(key, { life, until: Date.now() + life });
    }
    return {
      input_tokens: input - read - upTo(marks),
      cache_read_input_tokens: read,
      cache_creation_input_tokens: upTo(marks),
      cache_creation: { ephemeral_1h_input_tokens: upTo(marks.filter(({ mark }) => mark.ttl === "1h")) },
    };
  }

  return {
    refusals,
    tools,
    usage,
    wire: (content, body) => wire({ ...content, usage: content.usage ?? usage(body, content.input) }, body),
  };
}

function tools(body: Json): { name: string; schema: Json }[] {
  return body.tools.map(({ name, input_schema }: Json) => ({ name, schema: input_schema }));
}

/** Thinking is bound to all that came before it. */
function signatureAfter({ system, tools, messages }: Json, count: number): string {
  return `bound:${digest([system, tools, messages.slice(0, count)])}`;
}

function* refusals(body: Json): Generator<string> {
  for (const field of Object.keys(body))
    if (!FIELDS.includes(field)) yield `${field}: not permitted for current models`;
  if (body.thinking && body.thinking.type !== "adaptive") yield "thinking must be adaptive";
  if (body.max_tokens > 128_000 || (body.max_tokens === 0 && body.stream)) yield "max_tokens is out of range";

  yield* toolRefusals(tools(body));
  for (const { name, schema } of tools(body)) {
    for (const key of Object.keys(schema.properties ?? {}))
      if (!/^[\w.-]{1,64}$/.test(key)) yield `${name}: the property key ${key} does not match the pattern`;
    for (const part of schemasOf(schema)) {
      if (Array.isArray(part.items) || typeof part.exclusiveMinimum === "boolean" || typeof part.required === "boolean")
        yield `${name}: the schema is not of draft 2020-12`;
      // The real API answers this one with a refusal by the model, and only at times.
      for (const key of ["reasoning", "thinking", "trace"])
        if (part.properties?.[key]) yield `${name}: a field is named ${key}`;
    }
  }

  const blocks = [
    ...nodesOf([
      body.system,
      body.messages.map(({ content }: Json) => content.map((block: Json) => ({ ...block, input: undefined }))),
    ]),
  ];
  const lives = blocks.flatMap(({ cache_control }) => (cache_control ? (cache_control.ttl ?? "5m") : []));
  if (lives.length > 4) yield "more than 4 blocks with cache_control";
  if (/5m.*1h/.test(lives.join())) yield "a cache mark of an hour comes after one of five minutes";
  if (blocks.some(({ type, text }) => type === "text" && !text.trim())) yield "text blocks must not be blank";
  const images = blocks
    .filter(({ type }) => type === "image")
    .map(({ source }) => ({ mediaType: source.media_type, data: source.data }));
  yield* imageRefusals(images, { count: 100, bytes: 5 * 2 ** 20, side: images.length > 20 ? 2000 : 8000 });

  if (body.messages[0]?.role !== "user") yield "the first message must be the user's";
  for (const index of body.messages.keys()) yield* messageRefusals(body, index);
}

function* messageRefusals(body: Json, index: number): Generator<string> {
  const { role, content } = body.messages[index];
  const ofType = (type: string, blocks: Json[] = []): Json[] => blocks.filter((block) => block.type === type);
  if (content.length === 0) yield `message ${index} is empty`;
  if (role === "user") {
    const results = ofType("tool_result", content);
    if (ofType("tool_result", content.slice(0, results.length)).length < results.length)
      yield "tool results must come first";
    if (results.some((result) => result.is_error && ofType("image", result.content).length > 0))
      yield "an error result may hold only text";
    if (index === 0)
      yield* pairRefusals(
        [],
        results.map((result) => result.tool_use_id),
      );
    return;
  }
  const calls = ofType("tool_use", content);
  yield* pairRefusals(
    calls.map(({ id }) => id),
    ofType("tool_result", body.messages[index + 1]?.content).map((result) => result.tool_use_id),
  );
  if (calls.some(({ input }) => !(input instanceof Object) || Array.isArray(input)))
    yield "a call's input must be an object";
  if (content.at(-1)?.type === "thinking") yield "the final block of a message cannot be thinking";
  for (const { signature, cache_control } of ofType("thinking", content)) {
    if (cache_control) yield "thinking cannot be marked for the cache";
    if (!signature || (signature.startsWith("bound:") && signature !== signatureAfter(body, index)))
      yield "the history before a thinking block was edited";
  }
}

function wire(
  { thinking, hiddenThoughts = 0, text, calls, stop, input, error, model, ...given }: Content,
  body: Json,
): Wire {
  const event = (type: string, data = {}): string => `event: ${type}\ndata: ${JSON.stringify({ type, ...data })}\n\n`;
  const blocks: object[][] = calls.map(({ id, name, json }) => [
    { type: "tool_use", id, name, input: {} },
    { type: "input_json_delta", partial_json: json },
  ]);
  if (text)
    blocks.unshift([
      { type: "text", text: "" },
      { type: "text_delta", text },
    ]);
  if (thinking || hiddenThoughts > 0) {
    blocks.unshift([
      { type: "thinking", thinking: "", signature: "" },
      ...(thinking ? [thinking] : Array(hiddenThoughts).fill("")).map((piece) => ({
        type: "thinking_delta",
        thinking: piece,
      })),
      { type: "signature_delta", signature: signatureAfter(body, body.messages.length) },
    ]);
  }
  const usage = { input_tokens: input, output_tokens: 1, ...given.usage };
  const message = { id: "m", role: "assistant", model: model ?? body.model, content: [], stop_reason: null, usage };
  return {
    start: event("message_start", { message }),
    ping: event("ping"),
    content: blocks
      .flatMap(([content_block, ...deltas], index) => [
        event("content_block_start", { index, content_block }),
        ...deltas.map((delta) => event("content_block_delta", { index, delta })),
        event("content_block_stop", { index }),
      ])
      .join(""),
    error: event("error", { error }),
    end: event("message_delta", { delta: { stop_reason: stop }, usage: { output_tokens: 20 } }) + event("message_stop"),
  };
}
