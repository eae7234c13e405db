import { z } from "zod";
import type { Step } from "../contract/contract";
import type { StepDefinition } from "../contract/step";
import { splitOutside, textOfWord, valueOfWord } from "./line-words";

const NAMED = /^([a-zA-Z]\w*(?:\.[\w-]+)*)=(.+)$/s;
/** A judge's kinds of step leave `use` out, though it may take flows. */
const USE: Pick<StepDefinition, "line" | "input"> = { line: ["flow", "with"], input: z.object({ flow: z.string() }) };

// Keyed by the definition, which a schema shares with the copies that `describe` makes of it.
const readers = new WeakMap<object, (word: string) => unknown>();

/** Gives a field's schema a short form of its own in a line, as a target has. */
export function withShortForm<Schema extends z.ZodType>(schema: Schema, read: (word: string) => unknown): Schema {
  readers.set(schema._zod.def, read);
  return schema;
}

/** Reads a step that a model wrote as a line, such as `ann: fill label:Title Soup`. The checker validates it later. */
export function stepOfLine(line: string, kinds: Record<string, StepDefinition>): Step {
  if (line.trimStart().startsWith("{")) return valueOfWord(line.trim()) as Step;
  const words = splitOutside(line.trim(), /\s/).filter(Boolean);
  const as = words[0]?.endsWith(":") ? textOfWord(words.shift()?.slice(0, -1) ?? "") : undefined;
  const [first = "", ...rest] = words;
  const all = Object.entries({ use: USE, ...kinds });
  const [name, kind] =
    all.find(([one, { line: form }]) => one === first || (!Array.isArray(form) && form?.starts.includes(first))) ?? [];
  if (!name || !kind) throw new Error(`"${first}" is no step. These are: ${all.map(([one]) => one).join(", ")}`);

  const shape: Record<string, z.ZodType> = kind.input instanceof z.ZodObject ? kind.input.shape : {};
  const needed = Object.keys(shape).filter((field) => !shape[field]?.safeParse(undefined).success);
  const { line: form } = kind;
  const unnamed = rest.filter((word) => !NAMED.test(word));
  const step: Step = { do: name, ...(as && { as }) };
  if (form && !Array.isArray(form)) Object.assign(step, form.read(first, unnamed.map(valueOfWord)));
  else {
    const order = form ?? needed;
    if (unnamed.length > order.length) {
      const takes = order.length > 0 ? `only ${order.join(" and ")}` : "no field";
      throw new Error(`${name} takes ${takes} without a name. Write field=value, and put a text with spaces in quotes`);
    }
    for (const [index, word] of unnamed.entries()) step[order[index] ?? ""] = valueFor(shape[order[index] ?? ""], word);
  }
  for (const [, path = "", word = ""] of rest
    .flatMap((one) => [NAMED.exec(one) ?? []])
    .filter(({ length }) => length)) {
    const [field = "", ...inner] = path.split(".");
    step[field] = inner.length > 0 ? withValue(step[field], inner, valueOfWord(word)) : valueFor(shape[field], word);
  }
  return step;
}

/** A field that takes only text gets the word as it was typed, so that `fill label:Age 42` works. */
function valueFor(schema: z.ZodType | undefined, word: string): unknown {
  const inner =
    schema instanceof z.ZodOptional || schema instanceof z.ZodDefault ? (schema.unwrap() as z.ZodType) : schema;
  const read = inner && readers.get(inner._zod.def);
  if (read && !word.startsWith("{")) return read(word);
  if (inner instanceof z.ZodString) return textOfWord(word);
  const value = valueOfWord(word);
  const takesOnlyText = inner && !inner.safeParse(value).success && inner.safeParse(word).success;
  return (value === null || typeof value !== "object") && takesOnlyText ? word : value;
}

function withValue(whole: unknown, [key, ...rest]: string[], value: unknown): unknown {
  return key === undefined ? value : { ...Object(whole), [key]: withValue(Object(whole)[key], rest, value) };
}
