import { randomBytes } from "node:crypto";
import type { z } from "zod";

/** What the app asks of a model, whichever protocol it speaks. */
export interface Prompt {
  stream: boolean;
  tools: { name: string; schema?: unknown }[];
  /** The tool that the model has to call. */
  forced?: string;
  /** The JSON Schema that the reply must fit. */
  schema?: unknown;
  /** The last message holds a tool's result. */
  hasToolResult: boolean;
  /** The id of a reply that this request carries on from, without repeating it. */
  continues?: string;
}

/** What the model says. */
export interface Turn {
  id: string;
  /** Its text or, with `tool`, that tool's input as JSON. */
  content: string;
  tool?: string;
  ending: "done" | "refusal" | "truncated";
  tokens: { input: number; output: number };
}

/** One server-sent event. It is named for its `type`, if it has one. */
export type StreamEvent = ({ type?: string } & Record<string, unknown>) | "[DONE]";

/** One of the providers' APIs. */
export interface Protocol<Request = unknown> {
  /** What the provider would refuse is refused here too, so that it cannot pass a check. */
  request: z.ZodType<Request>;
  read(request: Request): Prompt;
  whole(turn: Turn, request: Request): unknown;
  events(turn: Turn, request: Request): StreamEvent[];
  error(status: number, message: string): unknown;
  /** The status by which it says that it is overloaded. */
  overloaded: number;
}

/** More pieces would make a slow stream of a long reply take minutes. */
const MOST_PIECES = 40;

/** A text in the pieces in which it is streamed, of a word or of a few. */
export function piecesOf(text: string): string[] {
  const words = text.match(/\S{1,12}\s*|\s+/gu) ?? [];
  const size = Math.ceil(words.length / MOST_PIECES);
  return words.flatMap((_, index) => (index % size === 0 ? [words.slice(index, index + size).join("")] : []));
}

/** An id that no other reply has. */
export function newId(): string {
  return randomBytes(12).toString("hex");
}
