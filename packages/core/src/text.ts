/** Keeps the head and the tail of a long text, and says how much was left out. */
export function clip(text: string, limit: number): string {
  if (text.length <= limit) return text;
  const half = Math.floor(limit / 2);
  const left = text.length - 2 * half;
  return `${text.slice(0, half)}\n[... ${left} characters left out ...]\n${text.slice(-half)}`;
}

/** Replaces half of a surrogate pair, as clipping can leave. Providers refuse a request that holds one. */
export function wellFormed(text: string): string {
  return text.replace(/\p{Surrogate}/gu, "\uFFFD");
}

/** Wraps text in a tag for a prompt. A closing tag inside the text is defused, so the text cannot end its section. */
export function section(tag: string, text: string | undefined): string {
  if (!text?.trim()) return "";
  return `<${tag}>\n${text.trim().replaceAll(`</${tag}`, `<\\/${tag}`)}\n</${tag}>`;
}

/** Joins the parts that are there into paragraphs. */
export function paragraphs(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join("\n\n");
}

/** A Markdown list. */
export function bullets(items: readonly string[]): string {
  return items.map((item) => `- ${item}`).join("\n");
}
