import {
  type Check,
  type CheckResult,
  type CheckTarget,
  type Contract,
  type Evidence,
  messageOf,
  pause,
} from "@sparloop/core";
import { type Execution, startExecution } from "./execution";
import { incidentsOf } from "./incidents";
import { personsPace } from "./pacing";
import { wordProblem } from "./shape-problems";
import { lookOut, type Sighting } from "./sightings";
import { type Unfolded, unfold, userOf, wordFlows } from "./unfold";
import { setItem } from "./variables";
import type { Vocabulary } from "./vocabulary";
import { timeoutOf, waitOf } from "./waiting";

/** A check, with one value of its `each`. */
export interface Case {
  check: Check;
  item?: unknown;
  /** A failure is expected, so it is not worth a long wait, an explanation or a rerun. */
  hurried: boolean;
  /** Its value of `{{unique}}`, where that must be known beforehand. */
  unique?: string;
}

/** How one execution of a check went. */
export interface Attempt {
  status: CheckResult["status"];
  /** Which step ended it, and why. */
  failure: string;
  /** What else is known of the failure. */
  details: string[];
  evidence: Evidence[];
  /** The steps that were reached, in order. */
  taken: Unfolded[];
  /** Its value of `{{unique}}`. */
  unique: string;
  /** The step that failed had run out of time, and not just met a wrong answer. */
  waited?: boolean;
  /** A rerun could not excuse the failure. */
  conclusive?: boolean;
  /** The app left a request unanswered. */
  unanswered?: boolean;
  sighting?: Sighting;
}

/** What checks are run against. */
export interface Bench {
  vocabulary: Vocabulary;
  flows: Contract["flows"];
  target: CheckTarget;
}

/** Executes a check once: at a person's pace if it follows a `first` attempt. It rejects only when aborted. */
export async function attemptCheck(subject: Case, bench: Bench, first?: Attempt): Promise<Attempt> {
  const { check, item, hurried } = subject;
  const { vocabulary, flows, target } = bench;
  const execution = startExecution(vocabulary, target, first ? "patient" : hurried ? "hurried" : "usual");
  const { variables } = execution;
  if (subject.unique) variables.set("unique", subject.unique);
  const unique = String(variables.get("unique"));
  const attempt: Attempt = { status: "passed", failure: "", details: [], evidence: [], taken: [], unique };
  const pauseBefore = first && personsPace(first.taken);
  setItem(variables, item);

  try {
    const incidents = await incidentsOf(execution.context(""));
    const lookout = lookOut(incidents, unique);
    for (const step of unfold(check.steps, userOf(check.as, variables).user, { vocabulary, flows, variables })) {
      attempt.taken.push(step);
      if (pauseBefore) await pause(pauseBefore(step), target.signal);
      const began = performance.now();
      const { failure, conclusive, evidence = [] } = await takeParsed(step, execution);
      attempt.evidence.push(...evidence);
      lookout.took(step);
      if (failure === undefined) continue;
      Object.assign(attempt, { status: "failed", failure: atLastStep(attempt, failure), conclusive });
      attempt.waited = incidents.unanswered || ranOutOfTime(step, began);
      if (!hurried && (first || conclusive)) {
        const { details, evidence } = await execution.explain();
        attempt.details = details;
        attempt.evidence.push(...evidence);
      }
      break;
    }
    attempt.unanswered = incidents.unanswered;
    attempt.sighting = await lookout.end();
  } catch (error) {
    Object.assign(attempt, { status: "error", failure: atLastStep(attempt, messageOf(error)) });
  } finally {
    await execution.close();
  }
  target.signal.throwIfAborted();
  return attempt;
}

/** Whether a step went on for as long as it may wait. */
function ranOutOfTime({ input }: Unfolded, began: number): boolean {
  return performance.now() - began >= waitOf(timeoutOf(input), {});
}

/** A message about the last step that an attempt reached: `step 6 (request): ...`. */
export function atLastStep({ taken }: Pick<Attempt, "taken">, message: string): string {
  const step = taken.at(-1);
  if (!step) return message;
  const { position, name, user } = step;
  const who = user ? `as ${user}, ` : "";
  if (position.flows.length === 0) return `step ${position.index + 1} (${name}): ${who}${message}`;
  return `step ${position.index + 1} (use): ${wordFlows(position)} (${name}): ${who}${message}`;
}

/** The contract was valid, so a step that is not valid now was made so by a value that the app gave. */
async function takeParsed(step: Unfolded, execution: Execution): ReturnType<Execution["take"]> {
  const problems = step.problems.map(wordProblem).join("; ");
  if (!step.definition) throw new Error(problems);
  return problems ? { failure: `a value that was saved earlier does not fit here: ${problems}` } : execution.take(step);
}
