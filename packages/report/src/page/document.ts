import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { type Content, html, Markup } from "./markup";
import { STYLE } from "./style";

const FONT = "@fontsource-variable/newsreader/files/newsreader-latin-opsz-normal.woff2";

/** What a page is made of. `css` and `script` are written out as they are, so they hold no one else's text. */
export interface DocumentOptions {
  title: string;
  main: Content;
  css?: string;
  /** For a page that is served: the script that keeps it current, and the address of one more style sheet. */
  live?: { script: string; stylesheet: string };
}

let fontFace: string | undefined;

function loadFontFace(): string {
  const font = readFileSync(createRequire(import.meta.url).resolve(FONT), "base64");
  return `/* Newsreader, copyright 2020 The Newsreader Project Authors, under the SIL Open Font License 1.1 */
@font-face { font-family: Newsreader; font-weight: 200 800; src: url(data:font/woff2;base64,${font}) }`;
}

/** A short name for some content, fit for an id or a class. */
export function fingerprint(content: string | Uint8Array): string {
  return createHash("sha256").update(content).digest("hex").slice(0, 16);
}

/** A whole HTML file. Its policy allows its own style and script by their hashes, and nothing from the network. */
export function renderDocument({ title, main, css = "", live }: DocumentOptions): string {
  fontFace ??= loadFontFace();
  const style = fontFace + STYLE + css;
  const allow = (source: string): string => `'sha256-${createHash("sha256").update(source).digest("base64")}'`;
  const policy = [
    "default-src 'none'; base-uri 'none'; form-action 'none'; img-src data:; font-src data:",
    live
      ? `style-src 'self' ${allow(style)}; script-src ${allow(live.script)}; connect-src 'self'`
      : `style-src ${allow(style)}`,
  ];
  return html`<!doctype html>
    <html lang="en"><head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>${title}</title>
    <link rel="icon" href="data:,">
    <style>${new Markup(style)}</style>
    ${live && html`<link id="pictures" rel="stylesheet" href="${live.stylesheet}"><script type="module">${new Markup(live.script)}</script>`}
    </head><body><main>${main}</main></body></html>
  `.source;
}
