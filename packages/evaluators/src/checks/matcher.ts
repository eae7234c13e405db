import { messageOf } from "@sparloop/core";
import { z } from "zod";
import { withEmbedding } from "./embedding";
import { timeBoxed } from "./time-box";
import { asText, escapeRegExp, excerpt, isRecord, show } from "./values";

const TYPES = ["string", "number", "integer", "boolean", "array", "object", "null"] as const;

/** Conditions on a value. All that are there must hold. */
export interface Conditions {
  equals?: unknown;
  contains?: unknown;
  matches?: string;
  gte?: number;
  lte?: number;
  length?: Matcher;
  oneOf?: unknown[];
  exists?: boolean;
  type?: (typeof TYPES)[number] | null;
  subset?: Record<string, unknown>;
  sameMembers?: unknown[];
  not?: Matcher;
}

/** An expected value: one to equal, or conditions. */
export type Matcher = string | number | boolean | null | unknown[] | Conditions;

/** A regular expression, in which a variable matches only itself. */
export const patternSchema = withEmbedding(
  z.string().superRefine((pattern, context) => {
    try {
      new RegExp(pattern);
    } catch (error) {
      context.addIssue(messageOf(error).replace(/^I/, "i"));
    }
  }),
  { embed: (value) => escapeRegExp(asText(value)) },
);

/** A pattern's first match, with the places of its groups. It throws if it runs past its limit. */
export function search(pattern: string, text: string): RegExpExecArray | null {
  return timeBoxed(`the regular expression ${show(pattern)}`, () => new RegExp(pattern, "d").exec(text));
}

const conditionsSchema = z
  .strictObject({
    equals: z.unknown().optional(),
    contains: z.unknown().optional(),
    matches: patternSchema.optional(),
    gte: z.number().optional(),
    lte: z.number().optional(),
    length: z.lazy(() => matcherSchema).optional(),
    oneOf: z.array(z.unknown()).min(1).optional(),
    exists: z.boolean().optional(),
    // YAML reads `type: null` as the value.
    type: z.enum(TYPES).nullable().optional(),
    subset: z.record(z.string(), z.unknown()).optional(),
    sameMembers: z.array(z.unknown()).optional(),
    not: z.lazy(() => matcherSchema).optional(),
  })
  .refine(
    (conditions) => Object.values(conditions).some((condition) => condition !== undefined),
    'an empty matcher cannot fail: add a condition, or write {"equals": {}} for an empty object',
  );

/** The schema of {@link Matcher}. */
export const matcherSchema: z.ZodType<Matcher> = withEmbedding(
  z.union([z.string(), z.number(), z.boolean(), z.null(), z.array(z.unknown()), conditionsSchema]),
  // An object that the app gave is a value to equal, whatever its keys are.
  { whole: (value) => (isRecord(value) ? { equals: value } : value) },
);

/**
 * Undefined if the matcher holds, and otherwise `expected …, saw …`. An `actual` of undefined is a missing value.
 * It throws if a regular expression runs past its limit.
 */
export function mismatch(matcher: Matcher, actual: unknown): string | undefined {
  return holds(matcher, actual, false) ? undefined : complaint(matcher, actual, false);
}

/** Like {@link mismatch}, for what can only be text or only a number, such as a header or a status: 3 and "3" are equal. */
export function textMismatch(
  matcher: Matcher,
  actual: string | string[] | number | number[] | null | undefined,
): string | undefined {
  return holds(matcher, actual, true) ? undefined : complaint(matcher, actual, true);
}

/** Whether a matcher says that something is not there. */
export function denies(matcher: Matcher | undefined): boolean {
  if (!isRecord(matcher)) return matcher === "";
  return matcher.not !== undefined || matcher.exists === false || matcher.length === 0;
}

function complaint(matcher: Matcher, actual: unknown, textual: boolean): string {
  const length = isRecord(matcher) && matcher.length !== undefined ? lengthOf(actual) : undefined;
  const unfit = isRecord(matcher) && unfitCondition(matcher.not, deniedOf(matcher.not, actual, textual)[0]);
  return [
    `expected ${describe(matcher)}, saw ${typeof actual === "string" ? excerpt(actual, placeIn(actual, matcher)) : show(actual)}`,
    length !== undefined && ` (length ${length})`,
    unfit && `. The check is at fault: "${unfit}" says nothing of an ${Array.isArray(actual) ? "array" : "object"}`,
  ]
    .filter(Boolean)
    .join("");
}

/** Where a text has what a matcher speaks of, or where it parts from the longest start of that which it does have. */
export function placeIn(text: string, matcher: Matcher): number | undefined {
  const { equals, contains = equals, matches, not }: Conditions = isRecord(matcher) ? matcher : { equals: matcher };
  const denied = not !== undefined && holds(not, text, true) ? placeIn(text, not) : undefined;
  if (denied !== undefined) return denied;
  if (typeof contains !== "string") return matches === undefined ? undefined : search(matches, text)?.index;
  let shared = 0;
  for (let more = 2 ** 24; more >= 1; more /= 2) {
    if (shared + more <= contains.length && text.includes(contains.slice(0, shared + more))) shared += more;
  }
  // A few letters are found anywhere.
  return shared >= Math.min(8, contains.length) ? text.indexOf(contains.slice(0, shared)) + shared : undefined;
}

/** The conditions that no array, or no object, can meet. Denying one of them could never fail. */
const UNFIT = {
  array: ["matches", "gte", "lte", "subset"],
  object: ["contains", "matches", "gte", "lte", "length", "sameMembers"],
};

function unfitCondition(denied: unknown, actual: unknown): string | undefined {
  const unfit = Array.isArray(actual) ? UNFIT.array : isRecord(actual) ? UNFIT.object : [];
  return isRecord(denied) ? unfit.find((name) => name in denied) : undefined;
}

/** The conditions that speak of one text or number. */
const OF_ONE = ["equals", "oneOf", "contains", "matches", "gte", "lte"];

/** The values that must not meet what is denied. In a list of texts, as a page has, a text is denied of each. */
function deniedOf(denied: unknown, actual: unknown, textual: boolean): unknown[] {
  const conditions = Object.entries(isRecord(denied) ? denied : { equals: denied });
  const isOfOne = conditions.every(
    ([name, operand]) =>
      OF_ONE.includes(name) && !(name === "oneOf" ? (operand as unknown[]) : [operand]).some(Array.isArray),
  );
  return textual && Array.isArray(actual) && isOfOne ? actual : [actual];
}

function holds(matcher: Matcher, actual: unknown, textual: boolean): boolean {
  const conditions: Conditions = isRecord(matcher) ? matcher : { equals: matcher };
  const { equals, contains, matches, gte, lte, length, oneOf, exists, type, subset, sameMembers, not } = conditions;
  if (actual === undefined) return exists === false && Object.keys(conditions).length === 1;

  const key = (value: unknown): string => canonical(value, textual);
  const same = (expected: unknown, seen: unknown): boolean => key(expected) === key(seen);
  const keys = (values: unknown[]): string => values.map(key).sort().join();
  const number = textual && typeof actual === "string" && actual.trim() ? Number(actual) : actual;
  const text = textual && typeof actual === "number" ? String(actual) : actual;
  const includes = (part: unknown): boolean =>
    Array.isArray(actual)
      ? actual.some((element) => same(part, element))
      : typeof text === "string" && typeof part !== "object" && text.includes(String(part));

  return (
    exists !== false &&
    (equals === undefined || same(equals, actual)) &&
    (contains === undefined || includes(contains)) &&
    (matches === undefined || (typeof text === "string" && search(matches, text) !== null)) &&
    (gte === undefined || (typeof number === "number" && number >= gte)) &&
    (lte === undefined || (typeof number === "number" && number <= lte)) &&
    (length === undefined || (lengthOf(actual) !== undefined && holds(length, lengthOf(actual), false))) &&
    (oneOf === undefined || oneOf.some((option) => same(option, actual))) &&
    (type === undefined || typesOf(actual, number).includes(String(type))) &&
    (subset === undefined || hasFields(actual, subset)) &&
    (sameMembers === undefined || (Array.isArray(actual) && keys(sameMembers) === keys(actual))) &&
    (not === undefined ||
      !deniedOf(not, actual, textual).some((one) => unfitCondition(not, one) || holds(not, one, textual)))
  );
}

/** The types that a value has. A text has those of a number too, where it is read as one. */
function typesOf(value: unknown, number: unknown): string[] {
  const own = value === null ? "null" : Array.isArray(value) ? "array" : typeof value;
  return [own, ...(Number.isFinite(number) ? ["number"] : []), ...(Number.isInteger(number) ? ["integer"] : [])];
}

/** A text that two JSON values share exactly when they are equal. */
function canonical(value: unknown, textual: boolean): string {
  return JSON.stringify(value, (_, part: unknown) => {
    if (isRecord(part)) return Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)));
    return textual && (typeof part === "number" || typeof part === "boolean") ? String(part) : part;
  });
}

function hasFields(actual: unknown, fields: Record<string, unknown>): boolean {
  if (!isRecord(actual)) return false;
  return Object.entries(fields).every(([name, field]) => {
    if (!Object.hasOwn(actual, name)) return false;
    const seen = actual[name];
    return isRecord(field) ? hasFields(seen, field) : canonical(field, false) === canonical(seen, false);
  });
}

function lengthOf(value: unknown): number | undefined {
  return typeof value === "string" || Array.isArray(value) ? value.length : undefined;
}

const PHRASES: { [Name in keyof Conditions]-?: (operand: Required<Conditions>[Name]) => string } = {
  equals: (value) => show(value),
  contains: (part) => `something that contains ${show(part)}`,
  matches: (pattern) => `text that matches /${pattern}/`,
  gte: (bound) => `at least ${bound}`,
  lte: (bound) => `at most ${bound}`,
  length: (length) => `a length of ${describe(length)}`,
  oneOf: (options) => `one of ${show(options)}`,
  exists: (exists) => (exists ? "a value" : "no value"),
  type: (type) => `a value of the type ${type}`,
  subset: (fields) => `an object with ${show(fields)}`,
  sameMembers: (members) => `${show(members)} in any order`,
  not: (matcher) => `a value other than ${describe(matcher)}`,
};

function describe(matcher: Matcher): string {
  if (!isRecord(matcher)) return show(matcher);
  return Object.entries(matcher)
    .filter(([, operand]) => operand !== undefined)
    .map(([name, operand]) => PHRASES[name as keyof Conditions](operand as never))
    .join(" and ");
}
