import { brief } from "./figures";
import { type Content, html, type Markup } from "./markup";

/** A part of a page, with its heading in the margin. The live view replaces parts by their `id`. */
export function chapter(id: string, title: string, note: string, body: Content): Markup {
  return html`<section id="${id}" class="chapter">
    <header><h2>${title}</h2><p>${note}</p></header><div>${body}</div>
  </section>`;
}

/** A row of headline figures. */
export function headlines(figures: [label: string, value: string][]): Markup {
  return html`<dl class="headlines">${figures.map(([label, value]) => html`<div><dt>${label}</dt><dd>${value}</dd></div>`)}</dl>`;
}

/** A table whose first column names each row. It scrolls sideways where it does not fit. */
export function table(label: string, headings: string[], rows: Content[][]): Markup {
  const row = ([name, ...cells]: Content[]): Markup =>
    html`<tr><th scope="row">${name}</th>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`;
  return html`<div class="scroll" role="group" aria-label="${label}" tabindex="0"><table>
    <thead><tr>${headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
    <tbody>${rows.map(row)}</tbody>
  </table></div>`;
}

/** A short remark beside a name. */
export function tag(text: string, tone: "passed" | "failed" | "warning" | "plain" = "plain"): Markup {
  return html` <span class="tag ${tone}">${text}</span>`;
}

/** The rule that puts a picture on a class, so that it is in the file once, wherever it is shown. */
export function pictureRule(className: string, fileName: string, data: Uint8Array): string {
  const type = fileName.endsWith(".png") ? "png" : "jpeg";
  return `.${className} { content: url(data:image/${type};base64,${Buffer.from(data).toString("base64")}) }`;
}

/** A small picture that opens to its full size. `className` is that of its {@link pictureRule}. */
export function thumbnail(id: string, className: string, label: string, caption: Content): Markup {
  return html`<details class="shot" id="${id}"><summary>
    <span class="picture ${className}" role="img" aria-label="Screenshot: ${brief(label, 200)}"></span>${caption}
  </summary></details>`;
}
