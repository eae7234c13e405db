import { type Evidence, formatScore } from "@sparloop/core";
import { fingerprint } from "../page/document";
import { brief } from "../page/figures";
import { type Content, html } from "../page/markup";
import { chapter, tag } from "../page/parts";
import type { Exhibits } from "./exhibits";
import { evidenceOf, type PlacedRound, type RunRecord } from "./record";

const MOST_VIEWS = 9;

/** The same view of the app in each round, side by side. Screenshots of failed checks stay with their criteria. */
export function screenshots({ rounds }: RunRecord, exhibits: Exhibits): Content {
  const views = new Map<string, Map<PlacedRound, Evidence>>();
  for (const round of rounds) {
    const sound = round.criteria.filter(({ checks, status }) => !checks?.length || status === "passed");
    for (const shot of sound.flatMap(evidenceOf).filter(({ kind }) => kind === "screenshot")) {
      views.set(shot.label, (views.get(shot.label) ?? new Map()).set(round, shot));
    }
  }
  const strips = [...views]
    .sort(([, a], [, b]) => b.size - a.size)
    .slice(0, MOST_VIEWS)
    .map(([label, shots], index) => {
      const frames = [...shots].map(([round, shot]) =>
        exhibits.screenshot("view", shot, [
          html`<b>Round ${round.label}</b>`,
          round.score !== null && ` · ${formatScore(round.score)}`,
          round.pivot && tag("pivot", "warning"),
          round.best && tag("best", "passed"),
        ]),
      );
      return html`<details class="entry" id="view-${fingerprint(label)}" ${index === 0 && "open"}>
        <summary>${brief(label, 200) || "Screenshot"}</summary><div class="shots">${frames}</div></details>`;
    });
  return strips.length > 0 && chapter("screenshots", "How it looked", "Choose a picture to see it whole.", strips);
}
