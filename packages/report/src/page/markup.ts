import { stripVTControlCharacters } from "node:util";

/** HTML or XML that is safe to write out. Only {@link html} and constants make it. */
export class Markup {
  constructor(readonly source: string) {}
}

/** What a template can hold. Absent values and `false` leave nothing behind. */
export type Content = Markup | string | number | false | null | undefined | Content[];

/** All that XML 1.0 cannot hold even when escaped: most control characters, and halves of surrogate pairs. */
const UNWRITABLE = /[^\t\n\r\x20-\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu;

/** Makes text safe in an element or a quoted attribute, in HTML and in XML. A terminal's colour codes are dropped. */
export function escapeText(text: string): string {
  return stripVTControlCharacters(text)
    .replace(UNWRITABLE, "\uFFFD")
    .replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

function sourceOf(content: Content): string {
  if (content instanceof Markup) return content.source;
  if (Array.isArray(content)) return content.map(sourceOf).join("");
  return content === false || content === null || content === undefined ? "" : escapeText(String(content));
}

/** A template in which every value is text, unless it is itself a template. */
export function html(strings: TemplateStringsArray, ...values: Content[]): Markup {
  const parts = strings.map((string, index) => string.replace(/\n\s*/g, "\n") + sourceOf(values[index]));
  return new Markup(parts.join(""));
}
