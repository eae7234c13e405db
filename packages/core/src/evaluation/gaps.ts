import type { GapSurvey } from "../contract/checker";
import type { CheckTarget } from "../contract/step";
import { messageOf } from "../errors";
import type { CriterionResult, Gap } from "../results";
import type { Evaluation } from "./evaluation";
import { checksThatPassed, only, type Picked } from "./picked";

/** Each is run at least once more, so past this many the search would cost more than the round. */
const MOST_CHECKS = 300;
const KINDS: Gap["kind"][] = [
  "unnoticed-write",
  "unrestarted-write",
  "untouched-route",
  "untouched-control",
  "unexamined",
];

/** The subject of the gap that stands for a search that was not made. */
export const WHOLE_APP = "the app";

/** A gap on one line. */
export function wordGap({ kind, subject, message }: Gap): string {
  return `${kind} ${subject}: ${message}`;
}

/** The gaps that the checks which passed leave, if the evaluation asks for them. Nothing that goes wrong here fails it. */
export async function findGaps(
  evaluation: Evaluation,
  survey: GapSurvey,
  results: CriterionResult[],
  target: CheckTarget,
): Promise<Gap[] | undefined> {
  const { contract, gaps: when } = evaluation;
  const couldPass = results.every(({ kind, status }) => kind === "note" || status === "passed");
  if (!when || (when === "if-passing" && !couldPass)) return undefined;
  if (!target.app.url) return [];
  if (!target.app.url.startsWith("http:")) return [unexamined("Gaps are looked for only in an app on plain HTTP.")];
  const passed = checksThatPassed(contract, results, { slowOnes: true });
  if (passed.length > MOST_CHECKS) return [unexamined(`Gaps are looked for among at most ${MOST_CHECKS} checks.`)];
  return surveyed(evaluation, survey, passed, target);
}

/** The gaps that are left once a survey has taken in these checks too, the gravest first. */
export async function surveyed(
  { contract }: Evaluation,
  survey: GapSurvey,
  checks: Picked[],
  target: CheckTarget,
): Promise<Gap[]> {
  try {
    const gaps = await survey.add(only(contract, checks), target);
    return gaps.sort(
      (a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind) || a.subject.localeCompare(b.subject, "en"),
    );
  } catch (error) {
    target.signal.throwIfAborted();
    return [unexamined(`The search for gaps failed: ${messageOf(error)}`)];
  }
}

function unexamined(message: string): Gap {
  return { kind: "unexamined", subject: WHOLE_APP, message };
}
