import { createHash } from "node:crypto";

/** JSON from a request, which the rules look at before anything is known about it. */
// biome-ignore lint/suspicious/noExplicitAny: see above.
export type Json = any;

/** What a model says in one reply. */
export interface Content {
  thinking?: string;
  /** So many empty pieces of thinking, as a model sends while its thinking is withheld. */
  hiddenThoughts?: number;
  text?: string;
  calls: { id: string; name: string; json: string }[];
  /** By Anthropic's name for it. */
  stop: string;
  /** The size of the request, in tokens. */
  input: number;
  usage?: object;
  error?: object;
  model?: string;
}

/** The parts of a streamed reply. */
export type Wire = Record<"start" | "ping" | "content" | "error" | "end", string>;

/** One provider's API: what it refuses, and how it replies. */
export interface StandIn {
  /** Each reason for which the real API is documented to answer 400. */
  refusals(body: Json): Iterable<string>;
  /** The tools that a request offers. */
  tools(body: Json): { name: string; schema: Json }[];
  wire(content: Content, body: Json): Wire;
}

/** One event of a stream. */
export const data = (value: object): string => `data: ${JSON.stringify(value)}\n\n`;

/** A digest of JSON without its cache marks, which may move. */
export const digest = (value: unknown): string =>
  createHash("sha256")
    .update(JSON.stringify(value, (key, field) => (key === "cache_control" ? undefined : field)))
    .digest("hex");

/** Every object within a JSON value. */
export function* nodesOf(value: Json): Generator<Json> {
  if (!(value instanceof Object)) return;
  if (!Array.isArray(value)) yield value;
  for (const part of Object.values(value)) yield* nodesOf(part);
}

/** Every schema within a schema. */
export function* schemasOf(schema: Json): Generator<Json> {
  if (!(schema instanceof Object)) return;
  yield schema;
  const { properties = {}, $defs = {}, anyOf = [], oneOf = [], allOf = [], items, additionalProperties } = schema;
  const parts = [Object.values(properties), Object.values($defs), anyOf, oneOf, allOf, items, additionalProperties];
  for (const part of parts.flat()) yield* schemasOf(part);
}
