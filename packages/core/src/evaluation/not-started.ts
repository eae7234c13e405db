import type { EvaluatorCriterion } from "../evaluator";
import type { CriterionResult } from "../results";
import { APP_GATE } from "./evaluation";

/** How runtimes and shells begin the line that says what went wrong. */
const CAUSE = /^[\w.$\\]*(Error|Exception)\b.*:|^(error|fatal|panic)\b.*:|: (command )?not found$|\berror [A-Z]+\d+:/i;

/** A failure to install or start, in one line that leads with its cause: the command is often too long to show both. */
export function causeOf(failure: string): string {
  const [headline = "", ...log] = failure.split("\n").map((line) => line.trim());
  const telling = log.filter((line) => line && !/^(npm (error|ERR!|warn)|at |> |Node\.js v)/.test(line));
  // Python says it last, and most others first.
  const inOrder = failure.includes("Traceback (most recent") ? telling.toReversed() : telling;
  const fromNpm = log.find((line) => /^npm (error|ERR!) (?!code|A complete log)/.test(line));
  const cause = inOrder.find((line) => CAUSE.test(line)) ?? fromNpm;
  return cause?.slice(0, 300) ?? [headline, ...telling.slice(-1)].join(" ").slice(0, 600);
}

/** The results of an app that did not start: one gate with the cause, and the criteria that it kept from being tried. */
export function notStarted(
  failure: string,
  { gates, scores }: Record<"gates" | "scores", EvaluatorCriterion[]>,
): CriterionResult[] {
  const cause = causeOf(failure);
  const feedback = cause.startsWith(failure.split("\n", 1).join().slice(0, 40)) ? failure : `${cause}\n${failure}`;
  const blocked =
    (kind: CriterionResult["kind"]) =>
    ({ id, description }: EvaluatorCriterion): CriterionResult => {
      return { id, description, kind, status: "failed", feedback: "The app did not start.", blocked: true };
    };
  return [
    { id: APP_GATE, description: "The app installs and starts.", kind: "gate", status: "failed", feedback },
    ...gates.map(blocked("gate")),
    ...scores.map(blocked("score")),
  ];
}
