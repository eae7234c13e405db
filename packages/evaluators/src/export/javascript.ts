import { isRecord } from "../checks/values";

const IDENTIFIER = /^[A-Za-z_$][\w$]*$/;
const LINE_WIDTH = 100;

/** A text as a JavaScript string. */
export function literal(text: string): string {
  return JSON.stringify(text).replace(/[\u2028\u2029]/g, (separator) => `\\u${separator.charCodeAt(0).toString(16)}`);
}

/** The JavaScript for a key in an object literal. */
function property(name: string): string {
  if (name === "__proto__") return `[${literal(name)}]`;
  return IDENTIFIER.test(name) ? name : literal(name);
}

/** Indents all lines but the first. */
export function nest(code: string): string {
  return code.replace(/\n(?!\n)/g, "\n  ");
}

/** The JavaScript for a JSON value. */
export function constant(value: unknown): string {
  if (Array.isArray(value)) return enclose("[", value.map(constant), "]");
  if (!isRecord(value)) return typeof value === "string" ? literal(value) : JSON.stringify(value);
  return enclose(
    "{",
    Object.entries(value).flatMap(([key, item]) => (item === undefined ? [] : `${property(key)}: ${constant(item)}`)),
    "}",
  );
}

/** Items between brackets: on one line if they fit, and otherwise one a line. */
function enclose(open: string, items: string[], close: string): string {
  const space = open === "{" && items.length > 0 ? " " : "";
  const line = open + space + items.join(", ") + space + close;
  if (line.length <= LINE_WIDTH && !line.includes("\n")) return line;
  return `${open}${nest(items.map((item) => `\n${item},`).join(""))}\n${close}`;
}
