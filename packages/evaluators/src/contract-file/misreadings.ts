import { type Document, isMap, isPair, isScalar, type Node, type Pair, type Scalar } from "yaml";

/** The fields of built-in steps that take a number or a text, and compare it as text. */
const TEXT_FIELDS = ["text", "texts", "value", "attribute", "css", "url", "title", "headers", "stdout", "stderr"];
/** Where a value may be meant as either, so that its spelling may matter. */
const EITHER_FIELDS = ["contains", "each", "with"];
const NUMBER_FIELDS = ["gte", "lte", "length"];
/** A postcode, a phone number or a code, which nobody writes so to mean a number. */
const NOT_A_QUANTITY = /^(\+|-?0[\dxo])/;

type Ancestors = readonly (Document | Node | Pair)[];

/** How the parser would read an unquoted value in a check as something other than what was typed, if it would. */
export function misreading(node: Scalar, ancestors: Ancestors, text: string): string | undefined {
  const keys = ancestors.flatMap((one) => (isPair(one) && isScalar(one.key) ? String(one.key.value) : []));
  if (node.type !== "PLAIN" || !node.range || !keys.some((key) => key === "checks" || key === "flows"))
    return undefined;
  const typed = text.slice(node.range[0], node.range[1]);
  const [parent, grandparent] = [ancestors.at(-1), ancestors.at(-2)];
  if (isPair(parent) && parent.key === node) {
    const isSeveredText = parent.value === null && isMap(grandparent) && grandparent.flow;
    return isSeveredText
      ? `"${typed}" has no value. If it is part of a text with a comma, put that text in quotes.`
      : undefined;
  }

  const comment = /^[ \t]*(#(?:\S| \d).*)/.exec(text.slice(node.range[1], node.range[1] + 200))?.[1];
  if (comment && (typeof node.value === "string" || typed === "")) {
    return `${comment.trim()} would be read as a comment. If it is part of the text, put the text in quotes. If not, start the comment with "# " and a word.`;
  }
  if (typeof node.value === "string" || typed === "" || typed === String(node.value)) return undefined;
  const isMangled = typeof node.value === "number" && (NOT_A_QUANTITY.test(typed) || /^-?\d{16,}$/.test(typed));
  if (!isMangled && !spellingMatters(keys)) return undefined;
  return `${typed} would be read as ${node.value}. Write "${typed}" in quotes for the text, or ${node.value} for the value.`;
}

function spellingMatters(keys: string[]): boolean {
  if (keys.some((key) => NUMBER_FIELDS.includes(key))) return false;
  if (keys.some((key) => EITHER_FIELDS.includes(key))) return true;
  return !keys.includes("json") && !keys.includes("rows") && keys.some((key) => TEXT_FIELDS.includes(key));
}
