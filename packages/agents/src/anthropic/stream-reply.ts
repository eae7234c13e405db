import type Anthropic from "@anthropic-ai/sdk";
import { messageOf } from "@sparloop/core";
import { Fault, type ProviderError } from "../loop/fault";
import {
  type Attempt,
  parseInput,
  type Reply,
  replayedInput,
  replyOf,
  type Tokens,
  type ToolCall,
} from "../loop/model";
import { essence } from "../loop/price";
import { TOKENS_PER_SECOND, tokensIn } from "../loop/size";
import type { Block } from "./messages";

/** Streams one reply from the Messages API. */
export async function streamReply(
  client: Pick<Anthropic, "messages">,
  params: Anthropic.MessageStreamParams,
  { signal, stallMs, onText, onTokens }: Attempt,
): Promise<Reply<Block>> {
  // The SDK completes tool input that was cut short, so the JSON is also kept as it came.
  const inputJson = new Map<number, string>();
  let [streamed, thought] = [0, 0];

  const stream = client.messages.stream(params, {
    signal,
    maxRetries: 0,
    timeout: stallMs,
    streamIdleTimeout: stallMs,
  });
  stream.on("text", (text) => onText(text));
  stream.on("streamEvent", (event, { usage, stop_reason, model }) => {
    if (event.type === "content_block_delta") {
      const { delta, index } = event;
      if (delta.type === "input_json_delta") inputJson.set(index, (inputJson.get(index) ?? "") + delta.partial_json);
      streamed += charactersIn(delta);
      // While its thinking is withheld, the model sends an empty piece of it about once a second.
      if (delta.type === "thinking_delta" && !delta.thinking) thought += TOKENS_PER_SECOND;
    }
    // Output is counted only at the end of a reply. For one that breaks off, an estimate has to do.
    const isAnother = model && essence(model) !== essence(params.model);
    onTokens({ ...tokensOf(usage, stop_reason ? 0 : tokensIn(streamed) + thought), ...(isAnother && { model }) });
  });
  const message = await stream.finalMessage();

  const calls: ToolCall[] = [];
  const blocks = message.content.flatMap((block, index): Block[] => {
    if (block.type === "text") return block.text.trim() ? [{ type: "text", text: block.text }] : [];
    if (block.type === "thinking") return block.signature ? [block] : [];
    if (block.type !== "tool_use") return [block];
    const json = inputJson.get(index);
    const input = json === undefined ? block.input : parseInput(json);
    calls.push({ id: block.id, name: block.name, input });
    return [{ type: "tool_use", id: block.id, name: block.name, input: replayedInput(input) }];
  });
  return replyOf(stopOf(message, calls), blocks, calls);
}

function stopOf({ stop_reason, stop_details }: Anthropic.Message, calls: ToolCall[]): Reply<Block>["stop"] {
  switch (stop_reason) {
    case "tool_use":
      return calls.length > 0 ? "tools" : "end";
    case "max_tokens":
      return "cut";
    case "pause_turn":
      return "paused";
    case "model_context_window_exceeded":
      throw new Fault("overflow", "the reply ran into the end of the context window");
    case "refusal":
      throw new Fault("declined", stop_details?.explanation ?? stop_details?.category ?? "no reason was given");
    case "schema_enforcement_failed":
    case null:
      throw new Fault("passing", `the reply was not completed (its stop reason is ${stop_reason})`);
    default:
      return "end";
  }
}

function charactersIn(delta: Anthropic.RawContentBlockDelta): number {
  if (delta.type === "text_delta") return delta.text.length;
  if (delta.type === "thinking_delta") return delta.thinking.length;
  return delta.type === "input_json_delta" ? delta.partial_json.length : 0;
}

/** The API's counts, with at least so much output. */
export function tokensOf(usage: Anthropic.Usage, leastOutput = 0): Tokens {
  const cacheReadTokens = usage.cache_read_input_tokens ?? 0;
  const cacheWriteTokens = usage.cache_creation_input_tokens ?? 0;
  return {
    inputTokens: (usage.input_tokens ?? 0) + cacheReadTokens + cacheWriteTokens,
    outputTokens: Math.max(usage.output_tokens ?? 0, leastOutput),
    cacheReadTokens,
    cacheWriteTokens,
    hourWriteTokens: usage.cache_creation?.ephemeral_1h_input_tokens,
  };
}

/** Reads an SDK error by its shape, since a client that is passed in may bring another copy of the classes. */
export function readError(error: unknown): ProviderError {
  const { name, status, type, errorCode, headers, cause } = Object(error) as Partial<
    InstanceType<typeof Anthropic.APIError>
  >;
  return {
    // "Connection error." alone helps nobody.
    message: cause ? `${messageOf(error)} (${messageOf(rootOf(cause))})` : messageOf(error),
    status,
    codes: [name, type, errorCode, cause instanceof Error && cause.name],
    headers: headers && Object.fromEntries(headers),
  };
}

function rootOf(error: unknown): unknown {
  return error instanceof Error && error.cause ? rootOf(error.cause) : error;
}
