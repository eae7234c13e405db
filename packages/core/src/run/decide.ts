// The whole loop. `decide` reads the state and names the next command, the driver does it and journals the one event
// that ends it, and `apply` folds that event into the state. Each command's work is in ../commands.

import { hasCommands } from "../app";
import { exhaustedBudget } from "./budget";
import type { Dispute, JournalEvent, StopReason } from "./events";
import { isBehind, unheeded } from "./messages";
import { MODES } from "./modes";
import { settle } from "./negotiation";
import { bestRound, comparisonOf, nearTie, shouldPivot } from "./ranking";
import { finalRound, type RoundState, type RunState, required, type SprintState } from "./state";
import { stuckChecks } from "./stuck-checks";

/** What a driver does next. Each command ends in one event, and `record` holds one that needs no work. */
export type Command =
  | { type: "survey" | "adopt" | "plan" | "approve" | "deliver" }
  | { type: "learn" | "propose" | "review" | "prove" | "heed" | "build" | "checkpoint" }
  | { type: "evaluate"; round: number; replay: boolean }
  | { type: "rule"; disputes: Dispute[] }
  | { type: "compare"; rounds: [number, number] }
  | { type: "conclude"; best: number; passed: boolean; reason?: StopReason }
  | { type: "record"; event: JournalEvent }
  | { type: "done" };

/** The commands that do nothing without a model. Others finish what is paid for, even with the budget used up. */
const SPENDING: Command["type"][] = ["plan", "learn", "propose", "review", "heed", "build"];

/** How many builds in a row may change nothing. */
const IDLE_BUILDS = 2;

/** The next command. It is pure: no clock, randomness or I/O. */
export function decide(state: RunState): Command {
  if (state.ended) return { type: "done" };
  const command = nextOfRun(state);
  if (state.pausing && !isClosing(command)) {
    return record({
      type: "run.ended",
      status: "stopped",
      reason: "paused",
      message: "The run is paused. Resume it to go on.",
    });
  }
  if (command.type === "record") return command;

  // A fault of the harness or a provider is never held against the app: the command is decided again, a few times.
  const failure = state.failures.at(-1);
  if (failure && state.failures.length >= state.settings.limits.attempts) {
    const message = `The step "${failure.command}" failed ${state.failures.length} times, through no fault of the app. Fix the cause, then resume the run.\n${failure.message}`;
    return record({ type: "run.ended", status: "stopped", reason: "error", message });
  }
  const message = SPENDING.includes(command.type) && exhaustedBudget(state);
  return message ? record({ type: "run.ended", status: "stopped", reason: "budget", message }) : command;
}

/** A run: a spec, the user's approval of it, its sprints, an integration sprint if there were several, and delivery. */
function nextOfRun(state: RunState): Command {
  const { settings, spec, sprints } = state;
  // A project that is there already is tried as soon as its commands are known.
  const isKnown = state.placement.kind === "worktree" && hasCommands(state.app);
  if (isKnown && !state.survey && sprints.length === 0) return { type: "survey" };
  if (!spec && settings.contract) return { type: "adopt" };
  if (!spec || state.planFeedback !== undefined) return { type: "plan" };
  if (!state.approved) return { type: "approve" };

  const last = sprints.at(-1);
  if (last && !last.ended) return nextOfSprint(state, last);
  const isFinal = last && (last.integration || spec.sprints.length === 1);
  if (last && (isFinal || !(last.ended?.passed || settings.continueOnFailure))) {
    return state.delivered ? record(ending(last)) : { type: "deliver" };
  }

  const planned = spec.sprints[sprints.length];
  if (planned && last && settings.waitBetweenSprints && !last.waited) {
    const message = `"${last.title}" has ended. Resume the run to go on with "${planned.title}".`;
    return record({ type: "run.ended", status: "waiting", reason: "sprint", message });
  }
  return record({
    type: "sprint.started",
    sprint: sprints.length + 1,
    title: planned?.title ?? "Integration",
    integration: !planned,
    base: finalRound(last)?.commit ?? state.placement.base,
  });
}

/** A sprint: a contract, then rounds until one passes or none are left, and it ends on the best of them. */
function nextOfSprint(state: RunState, sprint: SprintState): Command {
  // The generator proposes and the evaluator reviews until they agree. Then `prove` sees the new checks fail.
  const move = sprint.negotiation.next;
  if (move === "settle") return record({ type: "contract.settled", sprint: sprint.sprint, ...settle(state) });
  if (move !== "done") return { type: move };
  if (unheeded(state).length > 0) return { type: "heed" };

  const latest = sprint.rounds.at(-1);
  if (!latest) return startRound(state, sprint);
  const unfinished = nextOfRound(state, latest);
  if (unfinished) return unfinished;
  if (isBehind(state)) return startRound(state, sprint);

  const { rounds, minRounds } = state.settings.limits;
  const best = required(bestRound(sprint), "best round");
  const recent = sprint.rounds.slice(sprint.reopened?.rounds).slice(-IDLE_BUILDS);
  const idle = recent.length === IDLE_BUILDS && recent.every(({ changed }) => !changed);
  // A round whose brief changed under it is not the last.
  const usedUp = latest.round >= rounds && latest.briefed === state.messages.length;
  if (!usedUp && !(latest.round >= minRounds && (best.passed || idle))) return startRound(state, sprint);

  const tie = MODES[state.settings.mode].comparesTies && state.settings.judged ? nearTie(sprint) : undefined;
  const stale = (tie ?? [best]).find((round) => isStale(state, round));
  if (stale) return replay(stale);
  if (tie && !comparisonOf(sprint, tie)) return { type: "compare", rounds: [tie[0].round, tie[1].round] };
  const reason = best.passed || usedUp ? undefined : "no-progress";
  return { type: "conclude", best: best.round, passed: best.passed, reason };
}

/** A round: a build, its checkpoint, its evaluation, and a ruling on what is disputed. Undefined once it is over. */
function nextOfRound(state: RunState, round: RoundState): Command | undefined {
  if (round.next === "build" || round.next === "checkpoint") return { type: round.next };
  if (round.next === "evaluate") {
    // A check that cannot be run would block the round for good, so the evaluator gets to repair it.
    const disputes = stuckChecks(state);
    return disputes.length > 0 ? { type: "rule", disputes } : { type: "evaluate", round: round.round, replay: false };
  }
  // A pass does not settle a dispute: the product may have been bent to fit a wrong check, which would then hold it so.
  if (round.disputes.length > 0) return { type: "rule", disputes: round.disputes };
  return isStale(state, round) ? replay(round) : undefined;
}

/** A round was evaluated against a contract that has changed since, so its verdict does not count yet. */
function isStale(state: RunState, round: RoundState): boolean {
  return round.revision < state.revision;
}

/** Whether a command only finishes what is done already, which a pause does not hold up. */
function isClosing(command: Command): boolean {
  return command.type === "checkpoint" || (command.type === "record" && command.event.type === "run.ended");
}

function replay({ round }: RoundState): Command {
  return { type: "evaluate", round, replay: true };
}

function startRound(state: RunState, sprint: SprintState): Command {
  const round = sprint.rounds.length + 1;
  return record({ type: "round.started", sprint: sprint.sprint, round, pivot: shouldPivot(state.settings, sprint) });
}

function ending({ ended, title, rounds }: SprintState): JournalEvent {
  if (ended?.passed) return { type: "run.ended", status: "passed" };
  const message =
    ended?.reason === "no-progress"
      ? `"${title}" did not pass, and its last ${IDLE_BUILDS} builds changed nothing.`
      : `"${title}" did not pass in ${rounds.length} ${rounds.length === 1 ? "round" : "rounds"}.`;
  return { type: "run.ended", status: "failed", reason: ended?.reason, message };
}

function record(event: JournalEvent): Command {
  return { type: "record", event };
}
