import type { ToolResult, UsageDelta } from "@sparloop/core";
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

/** Our side of a turn: the results of the model's last calls, then any words. It may be empty. */
export interface Message {
  results: CallResult[];
  text?: string;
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
   * - `paused`: it goes on when it is asked again.
   */
  stop: "tools" | "end" | "cut" | "paused";
  text: string;
  calls: ToolCall[];
  /** The reply as it goes back to the provider, as JSON. */
  blocks: Block[];
}

/** Token counts of one model call. */
export type Tokens = Omit<UsageDelta, "usd" | "model">;

/** All that a model is sent. */
export interface Request<Block> {
  system: string;
  tools: ToolSpec[];
  history: Exchange<Block>[];
  next: Message;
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
  contextWindow: number;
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
