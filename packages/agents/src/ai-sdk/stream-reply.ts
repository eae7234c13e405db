import { z } from "zod";
import { Fault } from "../loop/fault";
import {
  type Attempt,
  parseInput,
  type Reply,
  type Request,
  replayedInput,
  replyOf,
  type ToolCall,
} from "../loop/model";
import { estimateRequest, TOKENS_PER_SECOND, tokensIn } from "../loop/size";
import { toCallOptions } from "./prompt";
import type { Block, CallOptions, ProviderModel, StreamPart } from "./provider-types";

type Finish = Extract<StreamPart, { type: "finish" }>;
type Prose = Extract<Block, { type: "text" | "reasoning" }>;

/** The specification does not tell Anthropic's two kinds of cache write apart, but its raw counts do. */
const hourWrites = z.object({ cache_creation: z.object({ ephemeral_1h_input_tokens: z.number() }) });

/** Streams one reply. It calls the provider itself, below `streamText`, which prints warnings and hides errors. */
export async function streamReply(
  model: ProviderModel,
  settings: Omit<CallOptions, "prompt">,
  request: Request<Block>,
  { signal, stallMs, onText, onTokens }: Attempt,
): Promise<Reply<Block>> {
  const end = new AbortController();
  const abort = (): void => end.abort(signal.reason);
  const watchdog = setTimeout(() => end.abort(new Fault("passing", `nothing came for ${stallMs / 1000} s`)), stallMs);
  signal.addEventListener("abort", abort);

  const parts: StreamPart[] = [];
  const inputTokens = estimateRequest(request);
  let [streamed, thought] = [0, 0];
  let thinkingSince: number | undefined;
  try {
    // Raw chunks show that the provider is alive while it has nothing to say.
    const options = { ...settings, ...toCallOptions(model, request), abortSignal: end.signal, includeRawChunks: true };
    const { stream } = await model.doStream(options);
    const sink = new WritableStream<StreamPart>({
      write(part) {
        watchdog.refresh();
        if (part.type === "error") throw part.error;
        if (part.type === "text-delta" && part.delta) onText(part.delta);
        if (part.type !== "raw") parts.push(part);
        if ("delta" in part) streamed += part.delta.length;
        if (part.type === "reasoning-delta" && !part.delta && !part.providerMetadata) thought += TOKENS_PER_SECOND;
        if (part.type === "reasoning-start") thinkingSince = Date.now();
        if (part.type === "reasoning-end") thinkingSince = undefined;

        // Counts come only at the end, and from some servers never. Until then an estimate keeps budgets working.
        const usage = part.type === "finish" ? part.usage : undefined;
        onTokens({
          inputTokens: usage?.inputTokens.total || inputTokens,
          outputTokens: usage?.outputTokens.total || tokensIn(streamed) + thought,
          cacheReadTokens: usage?.inputTokens.cacheRead ?? 0,
          cacheWriteTokens: usage?.inputTokens.cacheWrite ?? 0,
          hourWriteTokens: hourWrites.safeParse(usage?.raw).data?.cache_creation.ephemeral_1h_input_tokens,
        });
      },
    });
    await stream.pipeTo(sink, { signal: end.signal });
    return assemble(parts);
  } catch (error) {
    if (thinkingSince !== undefined) {
      // Some providers send nothing at all while the model thinks.
      const unseen = Math.ceil(((Date.now() - thinkingSince) / 1000) * TOKENS_PER_SECOND);
      onTokens({ inputTokens, outputTokens: Math.max(tokensIn(streamed) + thought, unseen) });
    }
    throw end.signal.aborted ? end.signal.reason : error;
  } finally {
    clearTimeout(watchdog);
    signal.removeEventListener("abort", abort);
    end.abort();
  }
}

/** Puts a reply together. Each part's metadata stays on it, for that is where providers sign their reasoning. */
function assemble(parts: StreamPart[]): Reply<Block> {
  const calls: ToolCall[] = [];
  const all: Block[] = [];
  const open = new Map<string, Prose>();

  for (const part of parts) {
    if (part.type === "tool-call") {
      const { toolCallId, toolName, providerMetadata } = part;
      const input = parseInput(part.input);
      calls.push({ id: toolCallId, name: toolName, input });
      all.push({
        type: "tool-call",
        toolCallId,
        toolName,
        input: replayedInput(input),
        providerOptions: providerMetadata,
      });
    } else if (isProse(part)) {
      const type = part.type.startsWith("text") ? "text" : "reasoning";
      const key = `${type} ${part.id}`;
      let block = open.get(key);
      if (!block || part.type.endsWith("start")) {
        block = { type, text: "" } as Prose;
        open.set(key, block);
        all.push(block);
      }
      if ("delta" in part) block.text += part.delta;
      block.providerOptions = part.providerMetadata ?? block.providerOptions;
    }
  }
  const blocks = all.filter((block) => block.type !== "text" || block.text.trim());
  const finish = parts.findLast((part) => part.type === "finish");
  return replyOf(stopOf(finish, calls), blocks, calls);
}

function isProse(part: StreamPart): part is Extract<StreamPart, { type: `${"text" | "reasoning"}-${string}` }> {
  return /^(text|reasoning)-(start|delta|end)$/.test(part.type);
}

function stopOf(finish: Finish | undefined, calls: ToolCall[]): Reply<Block>["stop"] {
  const { unified, raw } = finish?.finishReason ?? {};
  if (raw === "model_context_window_exceeded")
    throw new Fault("overflow", "the reply ran into the end of the context window");
  switch (unified) {
    // Many local servers say "stop" after a tool call.
    case "stop":
    case "tool-calls":
      return calls.length > 0 ? "tools" : "end";
    case "length":
      return "cut";
    case "content-filter":
      throw new Fault("declined", `the reply was stopped by a content filter (${raw})`);
    default:
      throw new Fault("passing", `the reply ended before it was complete${raw ? ` (${raw})` : ""}`);
  }
}
