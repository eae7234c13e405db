import { randomInt } from "node:crypto";
import { messageOf, type StepDefinition } from "@sparloop/core";
import type { z } from "zod";
import type { Embed } from "./embedding";
import { LIMITS } from "./limits";
import { slotOf } from "./schema-walk";
import type { Path, Problem } from "./shape-problems";
import { suggest } from "./suggest";
import { asText, isRecord, show } from "./values";

/** The value of a variable that will be set by the time a step runs, while a contract is only being read. */
export const LATER = Symbol("known later");

/** Values by name. With a name `*`, every other name is {@link LATER}. */
export type Variables = Map<string, unknown>;

/** The variables that one execution of a check starts with. */
export function startingVariables(): Variables {
  const now = new Date();
  return new Map([
    ["unique", String.fromCharCode(...Array.from({ length: 8 }, () => 97 + randomInt(26)))],
    // The machine's own date, since pages and the app go by its zone.
    ["today", new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10)],
  ]);
}

/**
 * Sets `item` to a value of a check's `each`, with `unique` and `today` filled in. Other braces stay as they are, since
 * such values are often hostile input, as `{{7*7}}` is.
 */
export function setItem(variables: Variables, item: unknown): void {
  if (item === undefined) return;
  const filled = (part: unknown): unknown => {
    if (Array.isArray(part)) return part.map(filled);
    if (isRecord(part)) return Object.fromEntries(Object.entries(part).map(([key, value]) => [key, filled(value)]));
    if (typeof part !== "string") return part;
    return part.replace(MENTION, (token) =>
      /^(unique|today)$/.test(variablesIn(token).join()) ? asText(fillIn(token, variables).value ?? token) : token,
    );
  };
  variables.set("item", filled(item));
}

/** The date that `today+10` or `today-1` stands for, unless the check has a variable of that very name. */
function dayNamed(name: string, variables: Variables): string | undefined {
  const days = variables.has(name) ? undefined : DAY.exec(name)?.[1];
  const time = Date.parse(String(variables.get("today"))) + Number(days?.replaceAll(" ", "")) * 86_400_000;
  return Number.isNaN(time) ? undefined : new Date(time).toISOString().slice(0, 10);
}

/** A value with its variables filled in. */
interface Filled {
  value: unknown;
  problems: Problem[];
  /** The places that hold only a variable whose value, and so whose type, is known later. */
  later: Path[];
  /** About how many characters it has. */
  size: number;
}

/** Finds each `{{mention}}` as its first group. It also finds `\{{`, and a mention that lacks its last brace. */
const MENTION = /\\\{\{|\{\{([^{}]*)\}\}|\{\{[\w-]+\}/g;
/** A text that is one mention and nothing else. */
const WHOLE = /^\{\{([^{}]*)\}\}$/;
const DAY = /^today *([+-] *\d{1,5})$/;
/** Stands for a value that is known later. It is valid in a path, a pattern and a selector alike. */
const SAMPLE = "x";

/** The variable that a mention names, with the fields that follow it or, as in `unique:300`, the length that it asks for. */
function readMention(mention: string): { name: string; fields: string[]; length?: number } {
  const length = /^\s*unique: *([1-9]\d*)\s*$/.exec(mention)?.[1];
  if (length) return { name: "unique", fields: [], length: Number(length) };
  const [name = "", ...fields] = mention.trim().split(".");
  return { name, fields };
}

/** The names of the variables that a step, or a part of one, mentions. */
export function variablesIn(template: unknown): string[] {
  if (typeof template === "object" && template !== null) return Object.entries(template).flat().flatMap(variablesIn);
  return [...String(template).matchAll(MENTION)].flatMap(([, mention]) =>
    mention ? readMention(mention).name.replace(DAY, "today") : [],
  );
}

/** Fills in each `{{name}}`, in keys too, in the way that the schema and `embed` say keeps it text. */
export function fillIn(
  template: unknown,
  variables: Variables,
  { input, embed }: Partial<Pick<StepDefinition, "input" | "embed">> = {},
): Filled {
  const filled: Filled = { value: undefined, problems: [], later: [], size: 0 };
  const refuse = (path: Path, text: string): void => void filled.problems.push({ path, field: path, text });

  const lookUp = (mention: string, path: Path): unknown => {
    const { name, fields, length } = readMention(mention);
    const day = dayNamed(mention.trim(), variables);
    if (day) return day;
    if (!variables.has(name)) {
      const hint = suggest(name, [...variables.keys()]);
      const advice = name.includes(":")
        ? "Only unique takes a length, from 1, as in {{unique:300}}"
        : "Save it in an earlier step, or write \\{{ for a literal {{";
      if (!variables.has("*")) refuse(path, `nothing sets the variable ${show(mention, 80)}${hint}. ${advice}`);
      return LATER;
    }
    let value = variables.get(name);
    if (length) return "".padEnd(Math.min(length, LIMITS.stepSize + 1), String(value));
    for (const field of fields) {
      if (value === LATER) break;
      const has = typeof value === "object" && value !== null && Object.hasOwn(value, field);
      if (!has) refuse(path, `{{${mention}}}: ${show(value, 80)} has no field ${show(field)}`);
      value = has ? (value as Record<string, unknown>)[field] : LATER;
    }
    return value;
  };

  const fillText = (text: string, path: Path, write: Embed = asText): string => {
    let result = "";
    let from = 0;
    for (const { 0: token, 1: mention, index } of text.matchAll(MENTION)) {
      if (filled.size + result.length > LIMITS.stepSize) break;
      result += text.slice(from, index);
      from = index + token.length;
      if (mention === undefined) {
        if (token.endsWith("}")) refuse(path, `${token} lacks its second closing brace`);
        result += "{{";
        continue;
      }
      const value = lookUp(mention, path);
      if (value === LATER && index === 0 && write !== asText) filled.later.push(path);
      try {
        result += write(value === LATER ? SAMPLE : value, { before: result, after: text.slice(from) });
      } catch (error) {
        refuse(path, messageOf(error));
      }
    }
    result += text.slice(from);
    filled.size += result.length;
    return result;
  };

  const fill = (part: unknown, schema: z.core.$ZodType | undefined, path: Path, inherited?: Embed): unknown => {
    if (++filled.size > LIMITS.stepSize) return part;
    const slot = slotOf(schema, part);
    const [field] = path;
    const own = path.length === 1 && embed && Object.hasOwn(embed, String(field)) ? embed[String(field)] : undefined;
    const write = own ?? inherited ?? slot.embed;
    if (Array.isArray(part)) return part.map((item, index) => fill(item, slot.child?.(index), [...path, index], write));
    if (isRecord(part)) {
      const writeKey = slotOf(slot.keys, "").embed;
      const entries = Object.entries(part).filter(([, value]) => value !== undefined);
      return Object.fromEntries(
        entries.map(([template, value]) => {
          const key = fillText(template, [...path, template], writeKey);
          if (template.startsWith("{{") && filled.later.at(-1)?.at(-1) === template) filled.later.push([...path, key]);
          return [key, fill(value, slot.child?.(key), [...path, key], write)];
        }),
      );
    }
    if (typeof part !== "string") return part;
    const refusal = slot.refuses?.(part);
    if (refusal) refuse(path, refusal);
    const mention = WHOLE.exec(part)?.[1];
    if (mention === undefined || write) return fillText(part, path, write);
    const value = lookUp(mention, path);
    if (value === LATER) {
      filled.later.push(path);
      return SAMPLE;
    }
    filled.size += asText(value).length;
    return slot.wantsText ? asText(value) : slot.whole ? slot.whole(value) : value;
  };

  filled.value = fill(template, input, []);
  if (filled.size > LIMITS.stepSize) {
    const text = `with its variables filled in, it is past the limit of ${LIMITS.stepSize} characters`;
    return { ...filled, value: undefined, problems: [{ path: [], field: [], text }] };
  }
  return filled;
}
