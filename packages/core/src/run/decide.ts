import { hasServer } from "../app";
import { type Contract, isChecked, stepsOf } from "../contract/contract";
import type { Spec } from "../spec";
import { exhaustedBudget } from "./budget";
import type { JournalEvent, StopReason } from "./events";
import { settle } from "./negotiation";
import { bestRound, comparisonOf, hasStalled, nearTie } from "./ranking";
import { finalRound, type RoundState, type RunState, required, type SprintState } from "./state";

/** What a driver does next. Each command ends in one event, and `record` holds one that needs no work. */
export type Command =
  | { type: "plan" | "approve" | "propose" | "review" | "prove" | "build" | "checkpoint" | "rule" }
  | { type: "evaluate"; round: number; replay: boolean }
  | { type: "compare"; rounds: [number, number] }
  | { type: "conclude"; best: number; passed: boolean; reason?: StopReason }
  | { type: "record"; event: JournalEvent }
  | { type: "done" };

/** How many builds in a row may change nothing. */
const IDLE_BUILDS = 2;

/** The next command. It is pure. */
export function decide(state: RunState): Command {
  if (state.ended) return { type: "done" };
  const command = nextOfRun(state);
  if (command.type === "record") return command;
  if (state.failures.length >= state.settings.limits.attempts) {
    const message = `The step "${command.type}" failed ${state.failures.length} times, through no fault of the app. Mend the cause and resume.\n${state.failures.at(-1)}`;
    return record({ type: "run.ended", status: "stopped", reason: "error", message });
  }
  const spends = ["plan", "propose", "review", "build"].includes(command.type);
  const message = spends && exhaustedBudget(state);
  return message ? record({ type: "run.ended", status: "stopped", reason: "budget", message }) : command;
}

function record(event: JournalEvent): Command {
  return { type: "record", event };
}

function nextOfRun(state: RunState): Command {
  const { settings, spec, sprints } = state;
  if (!spec && settings.contract) {
    const chosen = settings.stackIsChosen && { stack: settings.stacks[0]?.name };
    return record({ type: "plan.written", spec: specAround(settings.contract, state), app: state.app, ...chosen });
  }
  if (!spec || state.planFeedback !== undefined) return { type: "plan" };
  if (!state.approved) return { type: "approve" };

  const last = sprints.at(-1);
  if (last && !last.ended) return nextOfSprint(state, last);
  // A single sprint is judged as the whole product, so it needs no integration.
  const isFinal = last && (last.integration || spec.sprints.length === 1);
  if (last && (isFinal || !(last.ended?.passed || settings.continueOnFailure))) return record(ending(last));

  const planned = spec.sprints[sprints.length];
  return record({
    type: "sprint.started",
    sprint: sprints.length + 1,
    title: planned?.title ?? "Integration",
    integration: !planned,
    base: finalRound(last)?.commit ?? state.placement.base,
  });
}

/** The spec of a run whose contract was given: the user's own words, and one sprint. */
function specAround(contract: Contract, { settings, app }: RunState): Spec {
  const title = contract.title ?? "The contract";
  const looksAtPages =
    settings.mode === "design" ||
    !contract.criteria.every(isChecked) ||
    stepsOf(contract).some((step) => step.do === "goto");
  return {
    title,
    text: settings.spec ?? settings.prompt,
    features: [],
    sprints: [{ title, goal: settings.prompt, features: [] }],
    pages: hasServer(app) && looksAtPages,
  };
}

function ending({ ended, title, rounds }: SprintState): JournalEvent {
  if (ended?.passed) return { type: "run.ended", status: "passed" };
  const message =
    ended?.reason === "no-progress"
      ? `"${title}" did not pass, and its last ${IDLE_BUILDS} builds changed nothing.`
      : `"${title}" did not pass in ${rounds.length} ${rounds.length === 1 ? "round" : "rounds"}.`;
  return { type: "run.ended", status: "failed", reason: ended?.reason, message };
}

function nextOfSprint(state: RunState, sprint: SprintState): Command {
  const move = sprint.negotiation.next;
  if (move === "settle") return record({ type: "contract.settled", sprint: sprint.sprint, ...settle(state) });
  if (move !== "done") return { type: move };

  const latest = sprint.rounds.at(-1);
  if (!latest) return startRound(state, sprint);
  if (latest.next === "evaluate") return { type: "evaluate", round: latest.round, replay: false };
  if (latest.next !== "done") return { type: latest.next };
  // A pass does not settle a dispute: the product may have been bent to fit a wrong check, which would then hold it so.
  if (latest.disputes.length > 0) return { type: "rule" };
  if (isStale(state, latest)) return replay(latest);

  const { rounds, minRounds } = state.settings.limits;
  const best = required(bestRound(sprint), "best round");
  const idle =
    sprint.rounds.length >= IDLE_BUILDS && sprint.rounds.slice(-IDLE_BUILDS).every(({ changed }) => !changed);
  const usedUp = latest.round >= rounds;
  if (!usedUp && !(latest.round >= minRounds && (best.passed || idle))) return startRound(state, sprint);

  const tie = state.settings.mode === "design" && state.settings.judged ? nearTie(sprint) : undefined;
  const stale = (tie ?? [best]).find((round) => isStale(state, round));
  if (stale) return replay(stale);
  if (tie && !comparisonOf(sprint, tie)) return { type: "compare", rounds: [tie[0].round, tie[1].round] };
  const reason = best.passed || usedUp ? undefined : "no-progress";
  return { type: "conclude", best: best.round, passed: best.passed, reason };
}

function isStale(state: RunState, round: RoundState): boolean {
  return round.revision < state.revision;
}

function replay({ round }: RoundState): Command {
  return { type: "evaluate", round, replay: true };
}

function startRound(state: RunState, sprint: SprintState): Command {
  const round = sprint.rounds.length + 1;
  return record({ type: "round.started", sprint: sprint.sprint, round, pivot: shouldPivot(state, sprint, round) });
}

function shouldPivot({ settings }: RunState, sprint: SprintState, round: number): boolean {
  const { limits, mode, scoring } = settings;
  const lastRound = sprint.rounds.some(({ passed }) => passed)
    ? Math.min(limits.minRounds, limits.rounds)
    : limits.rounds;
  if (round >= lastRound || !hasStalled(sprint)) return false;
  if (mode === "design") return true;
  // Work that scores well and only fails a check needs a repair, not a new direction.
  const latest = required(sprint.rounds.at(-1), "round");
  const someScoreIsLow = latest.criteria.some(({ kind, status }) => kind === "score" && status === "failed");
  return latest.score !== null && (someScoreIsLow || latest.score < scoring.average);
}
