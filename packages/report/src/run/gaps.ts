import type { Gap } from "@sparloop/core";
import { brief } from "../page/figures";
import { type Content, html } from "../page/markup";
import { chapter, tag } from "../page/parts";
import type { RunRecord } from "./record";

/** What a gap amounts to, in a few words. */
export function gapKind({ kind }: Gap): string {
  return kind === "unrestarted-write" ? "not read after a restart" : kind.replace("-", " ");
}

/** What the deciding round's checks would not notice. */
export function gaps({ result: { gaps = [] } }: RunRecord): Content {
  const items = gaps.map(
    (gap) =>
      html`<li class="entry"><b>${brief(gap.subject, 200)}</b>${tag(gapKind(gap), gap.kind.endsWith("write") ? "warning" : "plain")}
        <span class="soft">${brief(gap.message, 400)}</span></li>`,
  );
  const note = "These could break with no check failing. None of them fails the run.";
  return items.length > 0 && chapter("gaps", "Gaps", note, html`<ul>${items}</ul>`);
}
