import { messageOf } from "@sparloop/core";
import type { AppKeeper } from "./app-keeper";
import { type Attempt, atLastStep, attemptCheck, type Bench, type Case } from "./attempt";
import { cannotRestart } from "./vocabulary";

/** An attempt, with what became of the app. */
export interface Trial extends Attempt {
  /** The app crashed or hung meanwhile. Beside other checks, this one may not be the cause. */
  brokeApp?: boolean;
  /** It failed while the app was being restarted for another check, which says nothing about this one. */
  disturbed?: boolean;
  durationMs: number;
}

/** How a trial differs from a check's first. */
export interface Retrial {
  /** It starts on empty data, if the app can be restarted. */
  empty?: boolean;
  /** The attempt that failed. It goes at a person's pace. */
  after?: Attempt;
}

const LOG_TAIL = { lines: 20, characters: 2000 };

/** Attempts a check on an app that is up, with empty data if it is `fresh`, and leaves the app up. */
export async function runTrial(subject: Case, bench: Bench, keeper: AppKeeper, how: Retrial = {}): Promise<Trial> {
  const { app, signal } = bench.target;
  const start = performance.now();
  const unstarted = (status: Attempt["status"], failure: string): Trial => {
    return { status, failure, details: [], evidence: [], taken: [], unique: "", conclusive: true, durationMs: 0 };
  };
  if (subject.check.fresh && !app.restart) return unstarted("error", cannotRestart("a fresh check"));

  try {
    const down = await (subject.check.fresh || how.empty ? keeper.restart("empty") : keeper.ready());
    if (down) return unstarted("failed", down);
    const restarts = keeper.restarts();
    const trial: Trial = { ...(await attemptCheck(subject, bench, how.after)), durationMs: 0 };
    const inDoubt = trial.status === "failed" && trial.unanswered === true;
    const trouble = keeper.restarts() === restarts ? await keeper.trouble(inDoubt) : undefined;
    const log = logTail(app.logs());
    if (keeper.restarts() !== restarts) {
      trial.disturbed = trial.status !== "passed";
    } else if (trouble) {
      if (trial.status === "passed") trial.failure = atLastStep(trial, trouble);
      else trial.details.unshift(`Then ${trouble}`);
      Object.assign(trial, { status: "failed", brokeApp: true });
      await keeper.restart("keep");
    }
    if (trial.status === "failed" && log && !subject.hurried) trial.details.push(`The end of the app's log:\n${log}`);
    return { ...trial, durationMs: performance.now() - start };
  } catch (error) {
    signal.throwIfAborted();
    return unstarted("error", `the app could not be restarted: ${messageOf(error)}`);
  }
}

function logTail(log: string): string {
  return log.trimEnd().slice(-LOG_TAIL.characters).split("\n").slice(-LOG_TAIL.lines).join("\n");
}
