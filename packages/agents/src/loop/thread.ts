import { createHash } from "node:crypto";
import type { AgentTask, ToolImage } from "@sparloop/core";
import { z } from "zod";
import type { Exchange, Message, Request, ToolSpec } from "./model";

/** One conversation with a model. Its history is only ever appended to, so that it stays cached and its thinking valid. */
export interface Thread<Block> {
  history: Exchange<Block>[];
  /** What goes to the model next. It may still change, since no reply depends on it. */
  next: Message;
  /** The size of the history, by the provider's count. */
  tokens: number;
}

/** What is kept of a conversation. */
interface Kept<Block> {
  setting: string;
  thread: Thread<Block>;
  /** What else its last request held, and when that was last sent, if it is worth keeping in the provider's cache. */
  cached?: { system: string; tools: ToolSpec[]; at: number };
}

const image = z.object({ mediaType: z.enum(["image/png", "image/jpeg"]), data: z.string() });
const message = z.object({
  text: z.string().optional(),
  images: z.array(image).optional(),
  results: z.array(
    z.object({
      id: z.string(),
      name: z.string(),
      text: z.string(),
      images: z.array(image).optional(),
      isError: z.boolean().optional(),
    }),
  ),
});
const kept = z.object({
  version: z.literal(1),
  setting: z.string(),
  thread: z.object({
    history: z.array(z.object({ sent: message, reply: z.array(z.unknown()) })),
    next: message,
    tokens: z.number(),
  }),
  cached: z.object({ system: z.string(), tools: z.array(z.unknown()), at: z.number() }).optional(),
});

/** A conversation in which nothing has been said yet. */
export function newThread<Block>(text: string, images?: ToolImage[]): Thread<Block> {
  return { history: [], next: { results: [], text, images }, tokens: 0 };
}

/** Names all that precedes a history. Thinking is bound to it, so a history is no use under another setting. */
export function settingOf(model: string, system: string, tools: ToolSpec[]): string {
  return createHash("sha256")
    .update(JSON.stringify([model, system, tools]))
    .digest("hex");
}

/** The conversation that the task continues, if it has one that was held in this setting. */
export function earlierThread<Block>({ conversation }: AgentTask, setting: string): Thread<Block> | undefined {
  const { data } = kept.safeParse(conversation?.earlier?.state);
  if (data?.setting !== setting) return undefined;
  const thread = data.thread as Thread<Block>;
  return { ...thread, next: { ...thread.next, text: conversation?.earlier?.prompt } };
}

/** The last request of a kept conversation, and when it was last sent, if `model` has it in its cache. */
export function cachedRequest<Block>(
  state: unknown,
  model: string,
): { request: Request<Block>; at: number } | undefined {
  const { setting, thread, cached } = (kept.safeParse(state).data ?? {}) as Partial<Kept<Block>>;
  const last = thread?.history.at(-1);
  if (!thread || !last || !cached || setting !== settingOf(model, cached.system, cached.tools)) return undefined;
  const { at, ...opening } = cached;
  return { at, request: { ...opening, history: thread.history.slice(0, -1), next: last.sent } };
}

/** Hands the conversation to the task, for a later one to continue. */
export function keepThread({ conversation }: AgentTask, state: Kept<unknown>): void {
  // The round trip drops the undefined fields, which are not JSON.
  conversation?.keep(JSON.parse(JSON.stringify({ version: 1, ...state })));
}
