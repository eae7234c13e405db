import { formatScore } from "@sparloop/core";
import { brief, percent } from "../page/figures";
import { type Content, html } from "../page/markup";
import { chapter } from "../page/parts";
import type { PlacedRound, RunRecord } from "./record";

const TOP = 48;
const BOTTOM = 150;

/** What is plotted: the score, or in a run that has none, the share of gates passed. */
interface Scale {
  title: string;
  low: number;
  high: number;
  /** The value that passes. */
  bar: number;
  read(round: PlacedRound): { value: number; text: string } | undefined;
}

function scaleOf({ rounds, started }: RunRecord): Scale {
  const scores = rounds.flatMap((round) => round.score ?? []);
  const bar = started.settings.scoring.average;
  if (scores.length > 0) {
    return {
      title: "Scores",
      low: Math.max(0, Math.min(bar, ...scores) - 0.5),
      high: Math.max(bar, ...scores, 1),
      bar,
      read: (round) => (round.score === null ? undefined : { value: round.score, text: formatScore(round.score) }),
    };
  }
  const read: Scale["read"] = (round) => {
    const gates = round.criteria.filter(({ kind }) => kind === "gate");
    const passed = gates.filter(({ status }) => status === "passed").length;
    return { value: passed / (gates.length || 1), text: `${passed}/${gates.length}` };
  };
  return { title: "Gates passed", low: 0, high: 1, bar: 1, read };
}

/** The rounds' scores as a line, with pivots and each sprint's best round marked. */
export function chart(record: RunRecord): Content {
  const { rounds, sprints } = record;
  if (rounds.length < 2) return false;
  const scale = scaleOf(record);
  // Widths are shares, so that the chart follows the page while its text keeps its size.
  const x = (index: number): string => percent(index / rounds.length, 2);
  const y = (value: number): number =>
    Math.round(BOTTOM - ((value - scale.low) / (scale.high - scale.low)) * (BOTTOM - TOP));

  const backdrop = rounds.map((round, index) => [
    round.best && html`<rect class="best" x="${x(index)}" y="20" width="${x(1)}" height="${BOTTOM - 20}"/>`,
    sprints.length > 1 &&
      round.sprint !== rounds[index - 1]?.sprint &&
      html`<line class="axis" x1="${x(index)}" x2="${x(index)}" y1="0" y2="${BOTTOM}"/>
        <svg x="${x(index)}" width="${x(round.sprint.rounds.length)}"><text class="start soft" x="6" y="12">${brief(round.sprint.title, 60)}</text></svg>`,
    html`<text x="${x(index + 0.5)}" y="${BOTTOM + 16}">${round.label}</text>`,
    round.best && html`<text x="${x(index + 0.5)}" y="${BOTTOM + 31}">best</text>`,
    round.pivot &&
      html`<text class="warning" x="${x(index + 0.5)}" y="${BOTTOM + (round.best ? 45 : 31)}">pivot</text>`,
  ]);
  const lines = rounds.map((round, index) => {
    const before = rounds[index - 1];
    const [from, to] = [before?.sprint === round.sprint && scale.read(before), scale.read(round)];
    return (
      from &&
      to &&
      html`<line class="${round.pivot && "pivot"}" x1="${x(index - 0.5)}" y1="${y(from.value)}" x2="${x(index + 0.5)}" y2="${y(to.value)}"/>`
    );
  });
  const points = rounds.map((round, index) => {
    const point = scale.read(round);
    if (!point) return html`<text class="soft" x="${x(index + 0.5)}" y="${BOTTOM - 8}">none</text>`;
    return html`<circle class="${round.passed ? "passed" : "failed"}" cx="${x(index + 0.5)}" cy="${y(point.value)}" r="4"/>
      <text class="value" x="${x(index + 0.5)}" y="${y(point.value) - 11}">${point.text}</text>`;
  });
  const spoken = rounds.map((round) =>
    [`Round ${round.label}: ${scale.read(round)?.text ?? "no score"}`, round.pivot && "pivot", round.best && "best"]
      .filter(Boolean)
      .join(", "),
  );
  const density = rounds.length > 22 ? "packed" : rounds.length > 9 && "crowded";
  const bar = scale.title === "Scores" ? `the average of ${scale.bar} that a pass needs` : "every gate";
  return chapter(
    "scores",
    scale.title,
    `The dotted line is ${bar}. A full dot is a round that passed.`,
    html`<div id="chart" class="scroll" role="group" aria-label="${scale.title} by round" tabindex="0">
      <svg class="chart ${density}" height="${BOTTOM + 50}" role="img" aria-label="${spoken.join(". ")}">${backdrop}
      <line class="axis" x1="0" x2="100%" y1="${BOTTOM}" y2="${BOTTOM}"/>
      <line class="bar" x1="0" x2="100%" y1="${y(scale.bar)}" y2="${y(scale.bar)}"/>${lines}${points}</svg></div>`,
  );
}
