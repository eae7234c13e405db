import { clip, clipLog, paragraphs } from "@sparloop/core";
import type { VerifyResult } from "../verify";

const MOST_PROBLEMS = 8;
const PROBLEM_TEXT = 2000;

/** What `verify` saw, for a model that is to fix it. */
export function describeResult({ criteria }: VerifyResult): string {
  const counted = criteria.filter(({ kind }) => kind !== "note");
  const problems = counted
    .filter(({ status, blocked }) => status !== "passed" && !blocked)
    .sort((a, b) => Number(b.status === "failed") - Number(a.status === "failed"));
  const rest = problems.slice(MOST_PROBLEMS).map(({ id }) => id);
  return paragraphs(
    `${counted.filter(({ status }) => status === "passed").length} of ${counted.length} criteria passed.`,
    ...problems
      .slice(0, MOST_PROBLEMS)
      .map(
        ({ id, status, description, feedback }) =>
          `${status}: ${id} (${clip(description, 200)})\n${clipLog(feedback, PROBLEM_TEXT)}`,
      ),
    rest.length > 0 && `Not passed either: ${clip(rest.join(", "), PROBLEM_TEXT)}`,
  );
}
