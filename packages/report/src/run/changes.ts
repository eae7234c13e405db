import { clip } from "@sparloop/core";
import { fingerprint } from "../page/document";
import { brief, counted } from "../page/figures";
import { type Content, html, type Markup } from "../page/markup";
import { chapter, tag } from "../page/parts";
import type { Attachments } from "./attachments";
import type { PlacedRound, RunRecord } from "./record";

function patchLine(line: string): Content {
  if (line.startsWith("+")) return html`<ins>${line}</ins>`;
  if (line.startsWith("-")) return html`<del>${line}</del>`;
  return line.startsWith("@@") ? html`<span class="soft">${`${line}\n`}</span>` : `${line}\n`;
}

function filePatch(patch: string, round: PlacedRound): Markup {
  const [header = "", ...rest] = patch.trimEnd().split(/\r?\n/);
  const path = /^diff --git "?a\/(.*?)"? "?b\/\1"?$/.exec(header)?.[1] ?? header;
  // Before the first hunk, `---` and `+++` name the file. A file with no hunk has only such remarks to show.
  const lines = rest.slice(
    Math.max(
      0,
      rest.findIndex((line) => line.startsWith("@@")),
    ),
  );
  const count = (sign: string): number => lines.filter((line) => line.startsWith(sign)).length;
  return html`<details id="file-${fingerprint(round.label + header)}">
    <summary><code>${path} <span class="passed">+${count("+")}</span> <span class="failed">−${count("-")}</span></code></summary>
    <pre>${lines.map(patchLine)}</pre></details>`;
}

function diffOf(round: PlacedRound, attachments: Attachments): Content {
  const file = round.diff === undefined ? undefined : attachments.get(round.diff);
  if (file?.absent !== undefined)
    return html`<p class="soft">The diff, <code>${round.diff}</code>, is ${file.absent}.</p>`;
  if (!file?.text.trim()) return html`<p class="soft">No change was recorded.</p>`;
  const patches = file.text.split(/^(?=diff --git )/m);
  const cut = /^\[\.\.\. \d+ characters left out \.\.\.\]$/m.test(file.text);
  return [
    cut &&
      html`<p class="warning">The middle of this diff is left out, whole files too. For all of it: <code>git show ${round.commit}</code></p>`,
    html`<div><p class="label">${counted(patches.length, "file")}</p>${patches.map((patch) => filePatch(patch, round))}</div>`,
  ];
}

/** What each round changed. */
export function changes({ rounds }: RunRecord, attachments: Attachments): Content {
  const entry = (round: PlacedRound): Markup =>
    html`<details class="entry" id="round-${round.sprint.sprint}-${round.round}">
      <summary><b>Round ${round.label}</b> <span class="soft">${brief(round.sprint.title, 90)} · <code>${round.commit.slice(0, 7)}</code></span>
        ${round.passed ? tag("passed", "passed") : tag("not passed", "failed")}${round.pivot && tag("pivot", "warning")}${round.best && tag("best")}</summary>
      <div class="stack">
        ${round.summary && html`<p class="prose"><span class="label">The generator says</span> ${clip(round.summary, 3000)}</p>`}
        ${diffOf(round, attachments)}
      </div></details>`;
  const note = "The generator's own account does not affect the verdict.";
  return rounds.length > 0 && chapter("changes", "What changed", note, rounds.map(entry));
}
