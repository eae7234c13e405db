import { messageOf, type StepContext } from "@sparloop/core";
import { compile, type JSONValue } from "json-p3";
import { z } from "zod";
import { withEmbedding } from "./embedding";
import { LIMITS } from "./limits";
import { type Matcher, matcherSchema, mismatch } from "./matcher";
import { timeBoxed } from "./time-box";
import { asText, openQuote, show } from "./values";
import { variableNameSchema } from "./variable-name";

const jsonPathSchema = withEmbedding(
  z.string().superRefine((path, context) => {
    try {
      if (!path.startsWith("$")) throw new Error('it must start with "$", as in "$.items[0].title"');
      compile(path);
    } catch (error) {
      context.addIssue(`invalid JSONPath ${show(path)}: ${messageOf(error)}`);
    }
  }),
  {
    embed(value, { before }) {
      const text = asText(value);
      if (before === "") return text;
      const quote = openQuote(before);
      if (quote === '"') return JSON.stringify(text).slice(1, -1);
      if (quote === "'") return JSON.stringify(text).slice(1, -1).replaceAll('\\"', '"').replaceAll("'", "\\'");
      return /[.\w]$/.test(before) && /^\w+$/.test(text) ? text : JSON.stringify(value);
    },
  },
);

/** Maps a JSONPath to a matcher. */
export const jsonExpectSchema: z.ZodType<Record<string, Matcher>> = z
  .record(jsonPathSchema, matcherSchema)
  .refine((paths) => Object.keys(paths).length > 0, "it is empty, so it cannot fail: map a JSONPath to a matcher");

/** Maps a variable's name to a JSONPath. */
export const saveSchema: z.ZodType<Record<string, string>> = z.record(variableNameSchema, jsonPathSchema);

/** Undefined if every matcher holds, and otherwise what was expected and seen at each path where one does not. */
export function jsonMismatch(expect: Record<string, Matcher> | undefined, document: unknown): string | undefined {
  const failures = Object.entries(expect ?? {}).flatMap(([path, matcher]) => {
    const failure = mismatch(matcher, select(path, document).value);
    return failure ? [`${path}: ${failure}`] : [];
  });
  return failures.join("; ") || undefined;
}

/** Saves the value at each path. It returns a failure if a path finds nothing. */
export function saveFromJson(
  save: Record<string, string> | undefined,
  document: unknown,
  context: Pick<StepContext, "save">,
): string | undefined {
  for (const [name, path] of Object.entries(save ?? {})) {
    const { value, found } = select(path, document);
    if (!found) return `expected a value at ${path} to save as "${name}", saw nothing there in ${show(document)}`;
    context.save(name, value);
  }
  return undefined;
}

/** A path that can find several values gives their array, and any other gives the one value. */
function select(path: string, document: unknown): { value: unknown; found: boolean } {
  const query = compile(path);
  if (query.singularQuery()) {
    const value = query.match(document as JSONValue)?.value;
    return { value, found: value !== undefined };
  }
  const values: unknown[] = [];
  timeBoxed(`the JSONPath ${show(path)}`, () => {
    values.length = 0;
    for (const node of query.lazyQuery(document as JSONValue)) {
      if (values.push(node.value) > LIMITS.pathMatches) {
        throw new Error(`the JSONPath ${show(path)} finds more than the limit of ${LIMITS.pathMatches} values`);
      }
    }
  });
  return { value: values, found: values.length > 0 };
}
