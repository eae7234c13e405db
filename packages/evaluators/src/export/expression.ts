import type { z } from "zod";
import { slotOf } from "../checks/schema-walk";
import { isRecord, openQuote } from "../checks/values";
import { MENTION, readMention, WHOLE } from "../checks/variables";
import { quoteOpenAfter } from "../code/shell-words";
import { sqlQuoteOpenAfter } from "../code/sql/sql-step";
import { constant, definedEntries, enclose, literal, member, property } from "./javascript";

/** Gives what stands in a template literal for a variable, from its expression and the text around it. */
type Writer = (value: string, around: { before: string; after: string }) => string;

const put = (expression: string): string => `\${${expression}}`;
const plain: Writer = (value) => put(`text(${value})`);

/** The checker's ways of keeping a value as text, by the field that holds the code. */
const WRITERS = {
  path: (value, { before, after }) => {
    const isPair = /[?&]$/.test(before) && !after.startsWith("=");
    return put(`${before === "" ? "text" : isPair ? "inQueryString" : "inUrl"}(${value})`);
  },
  time: plain,
  matches: (value) => put(`inRegExp(${value})`),
  css: (value, { before }) => put(`${before === "" ? "text" : "inCss"}(${value})`),
  jsonPath: (value, { before }) => {
    const quote = openQuote(before);
    if (quote) return put(`inJsonPath(${value}, ${literal(quote)})`);
    return put(`${/(^|[.\w])$/.test(before) ? "text" : "JSON.stringify"}(${value})`);
  },
  command: (value, { before }) => {
    const open = quoteOpenAfter(before);
    if (open === "unknown") return put(`plainWord(${value})`);
    return open === "none" ? put(`inShell(${value})`) : open + put(`inShell(${value})`) + open;
  },
  query: (value, { before }) => {
    const quote = sqlQuoteOpenAfter(before);
    return put(quote ? `inSql(${value}, ${literal(quote)})` : `inSql(${value})`);
  },
} satisfies Record<string, Writer>;

/** Where a value stands in its step. */
export interface Place {
  schema?: z.core.$ZodType;
  /** The key that holds it. */
  field?: string;
  /** It is a command or a query. */
  isCode?: boolean;
}

/** The JavaScript for a part of a step, with each `{{name}}` read from `vars`. */
export function expression(value: unknown, { schema, field = "", isCode }: Place = {}): string {
  const slot = slotOf(schema, value);
  if (Array.isArray(value)) {
    return enclose(
      "[",
      value.map((item, index) => expression(item, { schema: slot.child?.(index) })),
      "]",
    );
  }
  if (isRecord(value)) {
    const entries = definedEntries(value).map(([key, item]) => {
      const name = key.includes("{{")
        ? `[${template(key, slotOf(slot.keys, "").embed ? WRITERS.jsonPath : plain)}]`
        : property(key);
      // The keys of a record are the author's own, and say nothing of what its values hold.
      return `${name}: ${expression(item, { schema: slot.child?.(key), field: slot.keys ? undefined : key })}`;
    });
    return enclose("{", entries, "}");
  }
  if (typeof value !== "string" || !value.includes("{{")) return constant(value);
  if (isCode || slot.embed) return template(value, (WRITERS as Record<string, Writer>)[field] ?? WRITERS.jsonPath);

  const mention = WHOLE.exec(value)?.[1];
  if (mention === undefined) return template(value, plain);
  if (readMention(mention).name === "unique") return variable(mention);
  if (slot.wantsText) return `text(${variable(mention)})`;
  return slot.whole ? `{ equals: ${variable(mention)} }` : variable(mention);
}

function template(text: string, write: Writer): string {
  const inTemplate = (part: string): string =>
    literal(part)
      .slice(1, -1)
      .replace(/\\.|`|\$\{/g, (token) => (token === '\\"' ? '"' : token[0] === "\\" ? token : `\\${token}`));
  let [code, before, pending, from] = ["", "", "", 0];
  for (const { 0: token, 1: mention, index } of text.matchAll(MENTION)) {
    pending += text.slice(from, index) + (mention === undefined ? "{{" : "");
    from = index + token.length;
    if (mention === undefined) continue;
    before += pending;
    // Its letters need no escape, and only a query would put quotes around them.
    const isHarmless = readMention(mention).name === "unique" && write !== WRITERS.query && write !== WRITERS.jsonPath;
    code +=
      inTemplate(pending) +
      (isHarmless ? put(variable(mention)) : write(variable(mention), { before, after: text.slice(from) }));
    [before, pending] = [`${before}x`, ""];
  }
  return `\`${code}${inTemplate(pending + text.slice(from))}\``;
}

function variable(mention: string): string {
  const { name, fields, length } = readMention(mention);
  if (length) return `"".padEnd(${length}, vars.unique)`;
  const value = `vars${member(name)}`;
  return fields.length > 0 ? `fieldOf(${[value, ...fields.map(literal)].join(", ")})` : value;
}
