import { lexer, type MarkedToken, type Token, type Tokens } from "marked";
import wrapAnsi from "wrap-ansi";
import { paint, printable, table } from "./terminal";

/** Lines longer than this are hard to read, however wide the terminal is. */
const MOST_COLUMNS = 100;

/** A model's Markdown as a terminal shows it: wrapped, with styles in place of the marks. */
export function renderMarkdown(markdown: string, columns: number = process.stderr.columns || MOST_COLUMNS): string {
  return blocks(lexer(printable(markdown)), Math.min(columns, MOST_COLUMNS), "\n\n");
}

function blocks(tokens: Token[], width: number, between: string): string {
  return tokens
    .map((token) => block(token as MarkedToken, Math.max(width, 20)))
    .filter(Boolean)
    .join(between);
}

function block(token: MarkedToken, width: number): string {
  switch (token.type) {
    case "heading": {
      const text = wrapAnsi(inline(token.tokens), width);
      const rule = token.depth > 2 ? "" : `\n${(token.depth === 1 ? "═" : "─").repeat(Math.min(text.length, width))}`;
      return paint("bold", text) + paint("dim", rule);
    }
    case "list":
      return token.items
        .map((item, index) => {
          const bullet = token.ordered ? `${Number(token.start) + index}. ` : "• ";
          return hanging(bullet, blocks(item.tokens, width - bullet.length, "\n"));
        })
        .join("\n");
    case "table": {
      const cells = (row: Tokens.TableCell[]): string[] => row.map(({ tokens }) => inline(tokens));
      return table([cells(token.header).map((cell) => paint("bold", cell)), ...token.rows.map(cells)]).join("\n");
    }
    case "code":
      return hanging("    ", token.text);
    case "blockquote":
      return hanging("  ", blocks(token.tokens, width - 2, "\n\n"));
    default:
      return wrapAnsi(inline([token]).trim().replaceAll("\n", " "), width);
  }
}

function inline(tokens: Token[]): string {
  return (tokens as MarkedToken[])
    .map((token) => {
      const text = "tokens" in token && token.tokens ? inline(token.tokens) : "text" in token ? token.text : token.raw;
      if (token.type === "strong") return paint("bold", text);
      if (token.type === "codespan") return paint("cyan", text);
      // What is approved must be shown whole, so a link keeps its address.
      return "href" in token && token.raw.endsWith(")") ? `${text} (${token.href})` : text;
    })
    .join("");
}

function hanging(first: string, text: string): string {
  return first + text.replaceAll("\n", `\n${" ".repeat(first.length)}`);
}
