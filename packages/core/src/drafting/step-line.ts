import { z } from "zod";
import type { Step } from "../contract/contract";
import type { StepDefinition, StepKinds } from "../contract/step";
import { splitOutside, textOfWord, valueOfWord } from "./line-words";

const NAMED = /^([a-zA-Z]\w*(?:\.[\w-]+)*)=(.+)$/s;
/** A judge's kinds of step leave `use` out, though it may take flows. */
const USE: Pick<StepDefinition, "line" | "input"> = { line: ["flow", "with"], input: z.object({ flow: z.string() }) };

/** How a field's value is read from a word, and written as one. A word that does not read back is not used. */
interface ShortForm {
  read(word: string): unknown;
  write(value: object): string;
}

// Keyed by the definition, which a schema shares with the copies that `describe` makes of it.
const shortForms = new WeakMap<object, ShortForm>();

/** Gives a field's schema a short form of its own in a line, as a target has. */
export function withShortForm(schema: z.ZodType, form: ShortForm): void {
  shortForms.set(schema._zod.def, form);
}

/** The short form of a field, if it has one. */
export function shortFormOf(schema: z.ZodType | undefined): ShortForm | undefined {
  const inner = unwrapped(schema);
  return inner && shortForms.get(inner._zod.def);
}

/** The name, the fields and the form of line of the kind of step that a word starts. */
export function formOf(
  first: string,
  kinds: StepKinds,
): { name: string; shape: Record<string, z.ZodType>; form: NonNullable<StepDefinition["line"]> } {
  const all = Object.entries({ use: USE, ...kinds });
  const [name, kind] =
    all.find(([one, { line: form }]) => one === first || (!Array.isArray(form) && form?.starts.includes(first))) ?? [];
  if (!name || !kind) throw new Error(`"${first}" is no step. These are: ${all.map(([one]) => one).join(", ")}`);
  const shape: Record<string, z.ZodType> = kind.input instanceof z.ZodObject ? kind.input.shape : {};
  const form = kind.line ?? Object.keys(shape).filter((field) => !shape[field]?.safeParse(undefined).success);
  return { name, shape, form };
}

/** Reads a step that a model wrote as a line, such as `ann: fill label:Title Soup`. The checker validates it later. */
export function stepOfLine(line: string, kinds: StepKinds): Step {
  if (line.trimStart().startsWith("{")) return valueOfWord(line.trim()) as Step;
  const words = splitOutside(line.trim(), /\s/).filter(Boolean);
  const as = words[0]?.endsWith(":") ? textOfWord(words.shift()?.slice(0, -1) ?? "") : undefined;
  const [first = "", ...rest] = words;
  const { name, shape, form } = formOf(first, kinds);
  const unnamed = rest.filter((word) => !NAMED.test(word));
  const step: Step = { do: name, ...(as && { as }) };
  if (!Array.isArray(form)) Object.assign(step, form.read(first, unnamed.map(valueOfWord)));
  else {
    if (unnamed.length > form.length) {
      const takes = form.length > 0 ? `only ${form.join(" and ")}` : "no field";
      throw new Error(`${name} takes ${takes} without a name. Write field=value, and put a text with spaces in quotes`);
    }
    for (const [index, word] of unnamed.entries()) step[form[index] ?? ""] = valueFor(shape[form[index] ?? ""], word);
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
  const short = shortFormOf(schema);
  if (short && !word.startsWith("{")) return short.read(word);
  const inner = unwrapped(schema);
  if (inner instanceof z.ZodString) return textOfWord(word);
  const value = valueOfWord(word);
  const takesOnlyText = inner && !inner.safeParse(value).success && inner.safeParse(word).success;
  return (value === null || typeof value !== "object") && takesOnlyText ? word : value;
}

function unwrapped(schema: z.ZodType | undefined): z.ZodType | undefined {
  return schema instanceof z.ZodOptional || schema instanceof z.ZodDefault ? (schema.unwrap() as z.ZodType) : schema;
}

function withValue(whole: unknown, [key, ...rest]: string[], value: unknown): unknown {
  return key === undefined ? value : { ...Object(whole), [key]: withValue(Object(whole)[key], rest, value) };
}
