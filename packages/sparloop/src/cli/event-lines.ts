import { type CriterionResult, formatScore, type HarnessEvent } from "../entries/index";
import { mark, oneLine, paint } from "./terminal";

const MAX_FAILURES = 8;

/** What each command is called while it runs. */
export const ACTIVITIES: Record<string, string> = {
  survey: "trying the app as it is",
  plan: "planning",
  learn: "using the app, and writing checks",
  propose: "proposing the contract",
  review: "reviewing the contract",
  prove: "proving that the new checks fail",
  heed: "turning your message into checks",
  build: "building",
  evaluate: "evaluating",
  rule: "ruling on disputes",
  compare: "comparing the two best rounds",
};

/** How many gates passed, and the score, such as `11 of 12 gates, score 7.8`. */
export function tally({ criteria, score }: { criteria: CriterionResult[]; score: number | null }): string {
  const gates = criteria.filter(({ kind }) => kind === "gate");
  const passed = gates.filter(({ status }) => status === "passed").length;
  return `${passed} of ${gates.length} gates${score === null ? "" : `, score ${formatScore(score)}`}`;
}

/** A line for each criterion that counts and did not pass. */
export function failureLines(criteria: CriterionResult[]): string[] {
  const failures = criteria.filter(({ kind, status, blocked }) => kind !== "note" && status !== "passed" && !blocked);
  const lines = failures.slice(0, MAX_FAILURES).map(({ id, status, score, threshold, feedback, brokenIn }) => {
    const remark = brokenIn
      ? " (a regression)"
      : score === undefined
        ? ""
        : ` (scored ${formatScore(score)}, needs ${threshold})`;
    return `    ${mark(status)} ${oneLine(id)}${remark}: ${oneLine(feedback.split("\n", 1)[0] ?? "")}`;
  });
  return failures.length > MAX_FAILURES ? [...lines, `    and ${failures.length - MAX_FAILURES} more`] : lines;
}

/** The lines that an event leaves in the terminal for good. Most events leave none. */
export function linesFor(event: HarnessEvent): string[] {
  switch (event.type) {
    case "run.started": {
      const checks = event.settings.project?.contract.criteria.flatMap((criterion) => criterion.checks ?? []) ?? [];
      return checks.length > 0 ? [`The project has ${several(checks.length, "check")}, which must go on passing`] : [];
    }
    case "base.surveyed": {
      const ids = [...new Set(event.failing.map(({ criterion }) => criterion))];
      const line = `Failing before any work, and not held against this run: ${oneLine(ids.join(", "), 300)}`;
      return ids.length > 0 ? [paint("yellow", line)] : [];
    }
    case "plan.written": {
      const { title, features, sprints } = event.spec;
      return features.length === 0
        ? []
        : [
            `Planned "${oneLine(title)}": ${several(features.length, "feature")} in ${several(sprints.length, "sprint")}`,
          ];
    }
    case "sprint.started":
      return ["", paint("bold", event.integration ? "Integration" : `Sprint ${event.sprint}: ${oneLine(event.title)}`)];
    case "contract.reviewed":
      return event.agreed ? [] : [`  The evaluator did not agree: ${oneLine(event.feedback)}`];
    case "contract.settled": {
      const checks = event.contract.criteria.flatMap((criterion) => criterion.checks ?? []);
      const hidden = checks.filter((check) => check.hidden).length;
      const amendments = event.amendments.map(
        ({ kind, id, reason }) => `  Amended (${kind}) ${oneLine(`${id}: ${reason}`)}`,
      );
      return [`  Contract: ${several(checks.length, "check")}, ${hidden} of them hidden`, ...amendments];
    }
    case "round.started":
      return event.pivot ? [`  Scores have stalled, so round ${event.round} tries a new direction`] : [];
    case "round.evaluated": {
      const broken = event.criteria.some(({ kind, status }) => kind !== "note" && status === "error");
      const [status, word] = event.passed
        ? (["passed", "passed"] as const)
        : broken
          ? (["error", "could not be evaluated"] as const)
          : (["failed", "failed"] as const);
      return [
        `  ${mark(status)} Round ${event.round}${event.replay ? ", replayed," : ""} ${word}: ${tally(event)}`,
        ...failureLines(event.criteria),
      ];
    }
    case "contract.amended":
      return event.amendments.map(
        ({ id, upheld, reason }) => `  Dispute ${upheld ? "upheld" : "refused"}: ${oneLine(`${id}: ${reason}`)}`,
      );
    case "message.received":
      return [paint("cyan", `  You said: ${oneLine(event.text, 300)}`)];
    case "messages.heeded":
      return event.answer ? [`  The evaluator answers: ${oneLine(event.answer, 300)}`] : [];
    case "pause.requested":
      return [paint("cyan", "  Pausing when this step is done")];
    case "waiting":
      return [paint("yellow", `  Waiting until ${new Date(event.until).toLocaleString()}: ${oneLine(event.reason)}`)];
    case "command.failed":
      return [paint("yellow", `  The step "${event.command}" went wrong: ${oneLine(event.message, 300)}`)];
    case "network.contacted":
      if (!event.refused) return [];
      return [
        paint(
          "yellow",
          `  Refused ${oneLine(event.host)}: ${event.refused}. To let it through, add it to network.allow.`,
        ),
      ];
    case "isolation.lost":
      return [paint("yellow", `  ${oneLine(event.agent)} runs its own tools outside the sandbox`)];
    case "warning":
    case "notice":
      return [paint("yellow", oneLine(event.message, 600))];
    default:
      return [];
  }
}

/** A count with its noun. */
export function several(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
