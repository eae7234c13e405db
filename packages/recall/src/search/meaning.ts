import { createHash } from "node:crypto";
import { appendFile, mkdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import type { Embedder } from "./embedder";

const BATCH = 16;
/** Below this, all-MiniLM-L6-v2 finds two texts unrelated. */
const MIN_SIMILARITY = 0.2;

/** Ranks items by how close their meaning is to a query's. */
export interface MeaningIndex {
  /** Embeds up to `allowance` items that have no vector yet, the first first, and resolves to how many are left. */
  learn<Item extends object>(items: Item[], textOf: (item: Item) => string, allowance: number): Promise<number>;
  /** Resolves to a function that gives the nearest of some items. Those with no vector yet are left out. */
  near(query: string): Promise<<Item extends object>(items: Item[], limit: number) => Item[]>;
}

/** Vectors are kept in `stateDir` by the hash of their text, in a file that any number of processes append to. */
export function meaningIndex(embedder: Embedder, stateDir: string): MeaningIndex {
  const file = join(stateDir, `vectors-v1-${hashOf(embedder.model)}.txt`);
  const vectors = new WeakMap<object, Float32Array>();
  let stored: Promise<Map<string, Float32Array>> | undefined;

  return {
    async learn(items, textOf, allowance) {
      stored ??= readVectors(file);
      const byHash = await stored;
      const missing = items.flatMap((item) => {
        if (vectors.has(item)) return [];
        const text = textOf(item).slice(0, 1000);
        const known = byHash.get(hashOf(text));
        if (known) vectors.set(item, known);
        return known ? [] : [{ item, text }];
      });
      // A batch costs as much as its longest text, times its size.
      const due = missing.slice(0, allowance).sort((a, b) => a.text.length - b.text.length);
      for (let start = 0; start < due.length; start += BATCH) {
        const batch = due.slice(start, start + BATCH);
        const made = await embedder.embed(batch.map(({ text }) => text));
        const lines = batch.map(({ item, text }, index) => {
          const vector = made[index] as Float32Array;
          vectors.set(item, vector);
          byHash.set(hashOf(text), vector);
          return `\n${hashOf(text)} ${Buffer.from(vector.buffer).toString("base64")} .`;
        });
        await mkdir(stateDir, { recursive: true });
        await appendFile(file, lines.join(""));
      }
      return missing.length - due.length;
    },
    async near(query) {
      const [wanted] = (await embedder.embed([query.slice(0, 1000)])) as [Float32Array];
      return (items, limit) =>
        items
          .map((item) => ({ item, similarity: dot(wanted, vectors.get(item)) }))
          .filter(({ similarity }) => similarity >= MIN_SIMILARITY)
          .sort((a, b) => b.similarity - a.similarity)
          .slice(0, limit)
          .map(({ item }) => item);
    },
  };
}

/** A line ends with a dot, so that one which a crash cut short is told from a whole one. */
async function readVectors(file: string): Promise<Map<string, Float32Array>> {
  const lines = (await readFile(file, "latin1").catch(() => "")).split("\n").map((line) => line.split(" "));
  return new Map(
    lines
      .filter((parts) => parts.length === 3 && parts[2] === ".")
      .map(([hash = "", data = ""]) => [hash, new Float32Array(new Uint8Array(Buffer.from(data, "base64")).buffer)]),
  );
}

function hashOf(text: string): string {
  return createHash("sha1").update(text).digest("hex").slice(0, 16);
}

function dot(a: Float32Array, b: Float32Array | undefined): number {
  let sum = 0;
  if (b) for (let index = 0; index < a.length; index++) sum += (a[index] as number) * (b[index] as number);
  return sum;
}
