import type { StepDefinition } from "@sparloop/core";
import type { z } from "zod";

/** Writes a variable's value into a string of code so that it stays text. */
export type Embed = NonNullable<StepDefinition["embed"]>[string];

/** How variables are written into values of one schema. */
export interface Embedding {
  /** For a string of code. */
  embed?: Embed;
  /** For a value that is exactly `{{name}}`. */
  whole?(value: unknown): unknown;
  /** What is wrong with a string as its author wrote it, although a variable could give such a value. */
  refuses?(template: string): string | undefined;
}

// Keyed by the definition, which a schema shares with the copies that `describe` makes of it.
const embeddings = new WeakMap<object, Embedding>();

/** Says how variables are written into values of this schema, in whichever step it is used. */
export function withEmbedding<Schema extends z.ZodType>(schema: Schema, embedding: Embedding): Schema {
  embeddings.set(schema._zod.def, embedding);
  return schema;
}

/** What {@link withEmbedding} said of a schema. */
export function embeddingOf(schema: z.core.$ZodType): Embedding | undefined {
  return embeddings.get(schema._zod.def);
}
