import { stripVTControlCharacters } from "node:util";
import { type CriterionResult, formatScore, type SprintResult } from "@sparloop/core";
import { brief, counted } from "../page/figures";
import { amendmentKind } from "./amendments";
import { gapKind } from "./gaps";
import { observations, reservations, type Statement } from "./grounds";
import type { RunRecord } from "./record";
import { outcomeOf, titleOf } from "./verdict";

/** GitHub takes a description of 65,536 characters. With this much for each list, all of them fit. */
const LIST_ROOM = 7500;

/** A run as the description of a pull request, in GitHub's Markdown. It has no check's steps, no cost and no path. */
export function pullRequest(record: RunRecord): string {
  const { result, decisive } = record;
  const criteria = decisive?.criteria.filter(({ kind }) => kind !== "note") ?? [];
  const met = criteria.filter(({ status }) => status === "passed");
  const unmet = criteria.filter(({ status }) => status !== "passed");
  const blocks = [
    `# ${text(titleOf(result), 90)}`,
    `> ${text(result.prompt, 1000)}`,
    list((result.messages ?? []).map((message) => `- Asked for later: ${text(message, 400)}`)),
    `Sparloop run ${text(result.runId, 100)}: **${outcomeOf(result)}**, after ${counted(record.rounds.length, "round")}.`,
    ...section("What changed", list(result.sprints.flatMap((sprint) => changeLines(sprint, record)))),
    ...section("What was observed", list(observations(record).map(statementLine))),
    ...section("Not met", list(unmet.map(criterionLine))),
    met.length > 0 &&
      `<details><summary>${counted(met.length, "criterion", "criteria")} met</summary>\n\n${list(met.map(criterionLine))}\n\n</details>`,
    ...section("Bear in mind", list(reservations(record).map(statementLine))),
    ...section("Gaps", list((result.gaps ?? []).map((gap) => `- ${text(gap.subject, 200)} (${gapKind(gap)})`))),
    ...section("What was amended", list(result.amendments.map(amendmentLine)) || "Nothing."),
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}

function section(title: string, body: string): string[] {
  return body ? [`## ${title}`, body] : [];
}

function list(lines: string[]): string {
  let room = LIST_ROOM;
  const kept = lines.filter((line) => {
    room -= line.length + 1;
    return room >= 0;
  });
  return [...kept, ...(kept.length < lines.length ? [`- and ${lines.length - kept.length} more`] : [])].join("\n");
}

function changeLines({ sprint, title, status, rounds, best = 0 }: SprintResult, { result }: RunRecord): string[] {
  if (rounds.length === 0) return [];
  const planned = result.spec?.sprints[sprint - 1]?.features ?? [];
  const features = result.spec?.features.filter(({ id }) => planned.includes(id)) ?? [];
  const summaries = rounds.filter(({ round, summary }) => round <= best && summary.trim());
  return [
    `- **${text(title, 90)}**${status === "passed" ? "" : ` (${status})`}`,
    ...features.map(({ title, description }) => `  - ${text(title, 90)}: ${text(description, 300)}`),
    ...summaries.map(({ round, summary }) => `  - In round ${round}, the generator says: ${text(summary, 400)}`),
  ];
}

function statementLine({ lead, rest }: Statement): string {
  return `- **${text(lead, 200)}**${rest.startsWith(" ") ? " " : ""}${text(rest, 400)}`;
}

function criterionLine({ description, status, score: value, feedback }: CriterionResult): string {
  const why = status === "passed" ? "" : `: ${text(feedback.split("\n", 1)[0] || status, 300)}`;
  return `- ${text(description, 200)}${value === undefined ? "" : ` (scored ${formatScore(value)})`}${why}`;
}

function amendmentLine(amendment: RunRecord["result"]["amendments"][number]): string {
  const claim = amendment.claim ? ` The generator's case: ${text(amendment.claim, 400)}` : "";
  return `- **${text(amendment.id, 100)}** (${amendmentKind(amendment)}): ${text(amendment.reason, 400)}${claim}`;
}

/** Someone else's words on one line, as plain text. A word joiner keeps them from mentioning a person or closing an issue. */
function text(words: string, limit: number): string {
  return brief(
    stripVTControlCharacters(words)
      .replace(/[\s\p{Cc}]+/gu, " ")
      .trim(),
    limit,
  )
    .replace(/[\\`*_[\]<>&|~$#]|^[-+]|(?<=^\d+)[.)]/g, "\\$&")
    .replace(/@(?=\w)|#(?=\d)|\bGH-(?=\d)|:(?=\/\/)/gi, "$&&#8288;");
}
