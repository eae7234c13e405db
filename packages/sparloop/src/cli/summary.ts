import { describeLeftOut, formatScore, type RunResult, type SprintResult } from "../entries/index";
import { failureLines, several, tally } from "./event-lines";
import { type Invocation, nextSteps } from "./next-steps";
import { cost, duration, mark, oneLine, paint, printable, subscriptionNote, table, typedPath } from "./terminal";

/** A run's status, in its colour. */
export function statusWord({ status, reason }: RunResult): string {
  return paint(
    ({ passed: "green", failed: "red", stopped: "yellow", waiting: "yellow" } as const)[status],
    reason === "unfinished" ? reason : status,
  );
}

/** A line on what could break with no check failing, if anything could. */
export function gapsLeft({ gaps = [] }: RunResult): string[] {
  const [first] = gaps;
  if (!first) return [];
  return [
    `  The checks leave ${several(gaps.length, "gap")}, such as ${oneLine(first.subject, 60)}, which the report shows.`,
  ];
}

/** The closing summary: what passed, what did not, and what to type next. */
export function summarize(result: RunResult, dir: string, how: Invocation = {}): string[] {
  const sprints = [...result.sprints, ...(result.integration ? [result.integration] : [])];
  // A run that was given its contract has no plan to name it.
  const title = result.spec?.features.length ? result.spec.title : result.prompt;
  const inWorktree = result.branch === `sparloop/${result.runId}`;
  const failing = [...new Set(result.inherited?.failing.map(({ id }) => id))];
  return [
    "",
    `${paint("bold", `"${oneLine(title, 60)}"`)} ${result.status === "waiting" ? "is " : ""}${statusWord(result)} after ${duration(result.durationMs)}, and ${result.usage.subscriptionUsd ? "used" : "cost"} ${cost(result.usage)}.`,
    ...subscriptionNote(result.usage),
    ...(result.message ? [printable(result.message)] : []),
    ...sprints.flatMap(sprintLines),
    ...(result.status === "passed" ? stillOpen(sprints.at(-1)) : []),
    ...gapsLeft(result),
    ...[printable(describeLeftOut(sprints.at(-1)?.rounds.at(-1)?.leftOut))].filter(Boolean),
    ...(failing.length > 0
      ? [`  Failing before this run, and not held against it: ${oneLine(failing.join(", "), 300)}`]
      : []),
    ...(result.amendments.length > 0
      ? [`  The contract has ${several(result.amendments.length, "amendment")}, which the report shows.`]
      : []),
    ...(result.commit
      ? [`The files are in ${typedPath(result.workdir)}${inWorktree ? `, on the branch ${result.branch}` : ""}.`]
      : []),
    "",
    "Next:",
    ...table(nextSteps(result, dir, how).map(([command, why]) => [`  ${paint("cyan", command)}`, paint("dim", why)])),
  ];
}

function sprintLines({ title, status, rounds, best, agreed }: SprintResult): string[] {
  const round = rounds.find((one) => one.round === best);
  if (!round) return [];
  const outcome = `${status === "unfinished" ? `best so far is round ${round.round}` : `ended on round ${round.round} of ${rounds.length}`}, with ${tally(round)}`;
  const flaky = round.criteria.filter(({ flaky }) => flaky).map(({ id }) => oneLine(id));
  const disagreement = agreed ? [] : ["    The contract was not agreed, so the evaluator's version stood."];
  return [
    `  ${mark(status === "unfinished" ? "skipped" : status)} ${oneLine(title, 60)}: ${outcome}`,
    ...failureLines(round.criteria),
    ...(flaky.length > 0 ? [`    Passed only on a rerun, at a person's pace: ${flaky.join(", ")}.`] : []),
    ...disagreement,
  ];
}

/** What was said of the round that a run ends on reaches no builder, so its user should hear of the weakest point. */
function stillOpen(sprint: SprintResult | undefined): string[] {
  const criteria = sprint?.rounds.find(({ round }) => round === sprint.best)?.criteria ?? [];
  const [weakest] = criteria
    .filter(({ kind, feedback }) => kind === "score" && feedback)
    .toSorted((a, b) => (a.score ?? 0) - (b.score ?? 0));
  return weakest
    ? [
        `  The lowest score is for ${oneLine(weakest.id)} (${formatScore(weakest.score ?? 0)}): ${oneLine(weakest.feedback, 300)}`,
      ]
    : [];
}
