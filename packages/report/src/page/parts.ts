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
