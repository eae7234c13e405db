import type { HarnessEvent } from "sparloop";

/** Prints the turns that a run takes. Pass it as `onEvent`. */
export function narrate(event: HarnessEvent): void {
  for (const line of linesOf(event)) console.log(line);
}

function linesOf(event: HarnessEvent): string[] {
  switch (event.type) {
    case "sprint.started":
      return [event.integration ? event.title : `Sprint ${event.sprint}: ${event.title}`];
    case "round.started":
      return event.pivot ? ["  The scores have stalled, so the next build is told to pivot."] : [];
    case "round.evaluated": {
      const round = `Round ${event.round}${event.replay ? ", replayed," : ""}`;
      const score = event.score === null ? "" : ` with ${event.score.toFixed(2)}`;
      const failures = event.criteria
        .filter(({ kind, status }) => kind === "gate" && status !== "passed")
        .map(({ id, brokenIn, feedback }) => `    ${id}${brokenIn ? " (a regression)" : ""}: ${opening(feedback)}`);
      return [`  ${round} ${event.passed ? "passed" : "failed"}${score}`, ...failures];
    }
    case "contract.amended":
      return event.amendments.map(({ id, upheld, reason }) => `  ${upheld ? "Approved" : "Refused"}: ${id}. ${reason}`);
    case "rounds.compared":
      return [
        `  Rounds ${event.rounds.join(" and ")} are nearly tied. Side by side, ${event.winner ?? "neither"} wins.`,
      ];
    case "warning":
    case "command.failed":
      return [`  ${event.message}`];
    case "run.ended":
      return [`The run ${event.status}. ${event.message ?? ""}`.trim()];
    default:
      return [];
  }
}

function opening(feedback: string): string {
  return feedback.split("\n", 2).join(" ").slice(0, 200);
}
