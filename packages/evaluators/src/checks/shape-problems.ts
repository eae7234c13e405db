import type { z } from "zod";
import { slotOf } from "./schema-walk";
import { suggest } from "./suggest";
import { isRecord, show } from "./values";

/** The keys and indexes that lead to a value. */
export type Path = (string | number)[];

/** Something wrong with a value. */
export interface Problem {
  path: Path;
  /** Where it is, if `text` does not name the last key itself. */
  field: Path;
  text: string;
}

/** Parses a value, and words what is wrong with it. Unknown keys are refused even where the schema would drop them. */
export function parseShape<Output>(
  schema: z.ZodType<Output>,
  value: unknown,
): { output?: Output; problems: Problem[] } {
  const unknown = unknownKeys(schema, value, []);
  const parsed = schema.safeParse(value, { reportInput: true });
  const others = parsed.error?.issues.flatMap((issue) => problemsOf(issue, [])) ?? [];
  // A misspelt key is one mistake, although it also leaves the right key missing or its object empty.
  const isEcho = ({ path, field }: Problem): boolean =>
    unknown.some(
      (typo) =>
        String(typo.field) === String(path) ||
        (String(typo.field) === String(field) && typo.text.includes(`mean ${show(path.at(-1))}`)),
    );
  return { output: parsed.data, problems: [...unknown, ...others.filter((problem) => !isEcho(problem))] };
}

/** A problem in words, after the field that it is in: `expect.status: ...`. */
export function wordProblem({ field, text }: Pick<Problem, "field" | "text">): string {
  const place = field
    .map((key) => (typeof key === "string" && /^[\w-]+$/.test(key) ? `.${key}` : `[${show(key, 80)}]`))
    .join("")
    .replace(/^\./, "");
  return place ? `${place}: ${text}` : text;
}

function unknownKeys(schema: z.core.$ZodType | undefined, value: unknown, path: Path): Problem[] {
  const { knownKeys, child } = slotOf(schema, value, path.length === 0);
  if (!child || typeof value !== "object" || value === null || (knownKeys && !isRecord(value))) return [];
  const entries: [string | number, unknown][] = Array.isArray(value) ? [...value.entries()] : Object.entries(value);
  return entries.flatMap(([key, field]) => {
    if (!knownKeys || knownKeys.includes(String(key))) return unknownKeys(child(key), field, [...path, key]);
    if (field === undefined) return [];
    return [
      { path: [...path, key], field: path, text: `unknown key ${show(key, 80)}${suggest(String(key), knownKeys)}` },
    ];
  });
}

function problemsOf(issue: z.core.$ZodIssue, outer: Path): Problem[] {
  const path = [...outer, ...(issue.path as Path)];
  const here = (text: string): Problem[] => [{ path, field: path, text }];
  if (issue.code === "unrecognized_keys") return [];
  if (issue.input === undefined && issue.code !== "custom" && path.length > 0) {
    return [{ path, field: path.slice(0, -1), text: `${show(path.at(-1))} is missing` }];
  }
  switch (issue.code) {
    case "invalid_key":
      return issue.issues.map(({ message }) => ({ path, field: path.slice(0, -1), text: message }));
    case "invalid_union": {
      const isWrongType = (inner: z.core.$ZodIssue): boolean => inner.code === "invalid_type" && !inner.path.length;
      const [nearest] = issue.errors.filter((issues) => !issues.some(isWrongType)).sort((a, b) => a.length - b.length);
      return nearest?.flatMap((inner) => problemsOf(inner, path)) ?? here(`${show(issue.input, 80)} is not valid here`);
    }
    case "invalid_type":
      return here(`expected ${TYPES[issue.expected] ?? `a ${issue.expected}`}, saw ${show(issue.input, 80)}`);
    case "invalid_value":
      if (issue.values.map(String).includes(issue.input as string)) return here(`write ${issue.input} without quotes`);
      return here(
        `${show(issue.input, 80)} is not valid here${suggest(String(issue.input), issue.values.map(String))}`,
      );
    default:
      return here(issue.code === "too_small" && isEmpty(issue) ? "it must not be empty" : issue.message);
  }
}

function isEmpty({ minimum, origin, message }: z.core.$ZodIssueTooSmall): boolean {
  return minimum === 1 && origin !== "number" && message.startsWith("Too small");
}

const TYPES: Record<string, string> = {
  object: "an object",
  record: "an object",
  array: "a list",
  int: "a whole number",
  boolean: "true or false",
};
