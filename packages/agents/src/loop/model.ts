import type { AgentEvent, ToolImage, ToolResult, UsageDelta } from "@sparloop/core";
import type { ProviderError } from "./fault";

/** A tool as a model is told of it. */
export interface ToolSpec {
  name: string;
  description: string;
  inputSchema: { type: "object"; [keyword: string]: unknown };
}

/** A model's request to run a tool. */
export interface ToolCall {
  id: string;
  name: string;
  /** Undefined if the model's JSON did not parse. */
  input: unknown;
}

/** What came of a tool call. */
export interface CallResult extends ToolResult {
  id: string;
  name: string;
}

/** Our side of a turn: the results of the model's last calls, then any words and pictures. It may be empty. */
export interface Message {
  results: CallResult[];
  text?: string;
  images?: ToolImage[];
}

/** A finished turn. `reply` is in the backend's own format, because thinking has to go back exactly as it came. */
export interface Exchange<Block> {
  sent: Message;
  reply: Block[];
}

/** A reply that arrived to its end. */
export interface Reply<Block> {
  /**
   * - `tools`: it waits for the results of its calls. No other stop lets a tool run.
   * - `end`: it has no more to say.
   * - `cut`: it reached the limit on output.
   * - `thinking`: it reached that limit with nothing but thinking.
   * - `paused`: it goes on when it is asked again.
   */
  stop: "tools" | "end" | "cut" | "thinking" | "paused";
  text: string;
  calls: ToolCall[];
  /** The reply as it goes back to the provider, as JSON. */
  blocks: Block[];
}

/** Token counts of one model call. */
export interface Tokens extends Omit<UsageDelta, "usd" | "model" | "provider"> {
  /** The part of `cacheWriteTokens` that is kept for an hour, at a higher price. */
  hourWriteTokens?: number;
  /** The model that answered, if it is not the one that was asked. */
  model?: string;
}

/** All that a model is sent. */
export interface Request<Block> {
  system: string;
  tools: ToolSpec[];
  history: Exchange<Block>[];
  next: Message;
  /** The last reply was all thinking, so this one should think as little as the model can. */
  hurried?: boolean;
}

/** The controls of one try at a request. */
export interface Attempt {
  signal: AbortSignal;
  /** How long the provider may send nothing at all before the try fails. */
  stallMs: number;
  onText(text: string): void;
  /** The tokens so far. The last call wins, so that a stream that breaks is paid for too. */
  onTokens(tokens: Tokens): void;
}

/** A provider's model: all the I/O that the tool loop needs. */
export interface Model<Block> {
  /** The backend and the model, as in `anthropic/claude-opus-5-5`. */
  name: string;
  /** The provider's id for the model. */
  id: string;
  /** Who serves it. */
  provider: string;
  contextWindow: number;
  /** The model that goes on with a step that this one declines. It reads the same history. */
  fallback?: Model<Block>;
  /** A cache that forgets a request after `lifeMs`, unless `touch` reads it, which gets no reply. */
  cache?: { lifeMs: number; touch(request: Request<Block>): Promise<Tokens> };
  /** Dollars, or undefined if the price is unknown. */
  cost(tokens: Tokens): number | undefined;
  /** Makes one request, with no retry. It rejects with a `Fault` or with whatever the SDK throws. */
  ask(request: Request<Block>, attempt: Attempt): Promise<Reply<Block>>;
  /** Picks the facts out of an error from the SDK. */
  readError(error: unknown): ProviderError;
}

/** A tool call's input from the JSON that the model wrote. Nothing is repaired: half a file must not be written. */
export function parseInput(json: string): unknown {
  try {
    return JSON.parse(json.trim() || "{}");
  } catch {
    return undefined;
  }
}

/** Whether a JSON value is an object. */
export function isRecord(value: unknown): value is Record<string, unknown> {
  return value instanceof Object && !Array.isArray(value);
}

/** A call's input as it goes back in a history, where providers take only an object. */
export function replayedInput(input: unknown): Record<string, unknown> {
  return isRecord(input) ? input : {};
}

/** A reply from its parts. Providers refuse a history with thinking that nothing follows, so that is dropped. */
export function replyOf<Block extends { type: string }>(
  stop: Reply<Block>["stop"],
  parts: Block[],
  calls: ToolCall[],
): Reply<Block> {
  const blocks = parts.slice(0, parts.findLastIndex(({ type }) => !/thinking|reasoning/.test(type)) + 1);
  const text = blocks.map((block) => (block.type === "text" && "text" in block ? block.text : "")).join("");
  const isEmpty = !text && calls.length === 0;
  return { stop: isEmpty && stop === "cut" ? "thinking" : stop, text, calls, blocks: isEmpty ? [] : blocks };
}

/** The event that reports what a call cost. */
export function usageOf(model: Pick<Model<unknown>, "id" | "provider" | "cost">, tokens: Tokens): AgentEvent {
  const { hourWriteTokens: _priced, ...counts } = tokens;
  const usd = model.cost(tokens);
  return {
    type: "usage",
    ...counts,
    ...(usd !== undefined && { usd }),
    model: tokens.model ?? model.id,
    provider: model.provider,
  };
}
