import type { Evidence } from "@sparloop/core";
import { fingerprint } from "../page/document";
import { brief } from "../page/figures";
import { type Content, html, type Markup } from "../page/markup";
import { thumbnail } from "../page/parts";
import type { Attachments } from "./attachments";

/** Shows evidence on one page. `place` tells apart the places where the same evidence is shown. */
export interface Exhibits {
  /** A thumbnail that opens to its full size. */
  screenshot(place: string, evidence: Evidence, caption?: Content): Markup;
  list(place: string, evidence: Evidence[]): Content;
}

/** Makes the {@link Exhibits} of a page. A text is written out where it first appears, and linked to after that. */
export function createExhibits(attachments: Attachments): Exhibits {
  const written = new Set<string>();
  const byName = ({ label, name }: Evidence, remark: string): Markup =>
    html`<p class="soft">${brief(label, 200)}: <code>${name}</code>, ${remark}.</p>`;

  function screenshot(place: string, evidence: Evidence, caption: Content = brief(evidence.label, 200)): Markup {
    const file = attachments.get(evidence.name);
    if (file.absent !== undefined) return byName(evidence, file.absent);
    return thumbnail(`shot-${fingerprint(place + evidence.name)}`, file.id, evidence.label, caption);
  }

  function text(evidence: Evidence): Markup {
    if (evidence.kind === "trace") return byName(evidence, "a Playwright trace in the store");
    const file = attachments.get(evidence.name);
    if (file.absent !== undefined) return byName(evidence, file.absent);
    const label = brief(evidence.label, 200);
    if (written.has(file.id)) return html`<p>${label}: <a href="#${file.id}">the same as above</a>.</p>`;
    written.add(file.id);
    return html`<details id="open-${file.id}"><summary>${label || evidence.name}</summary><pre id="${file.id}">${file.text}</pre></details>`;
  }

  function list(place: string, evidence: Evidence[]): Content {
    const shots = evidence.filter((item) => item.kind === "screenshot");
    return [
      shots.length > 0 && html`<div class="shots">${shots.map((shot) => screenshot(place, shot))}</div>`,
      evidence.filter((item) => item.kind !== "screenshot").map(text),
    ];
  }

  return { screenshot, list };
}
