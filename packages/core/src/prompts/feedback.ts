import type { Feedback, Remark } from "../firewall";
import { bullets, clip, paragraphs } from "../text";

const MAX_REMARK = 6000;

/** The feedback on a round, as Markdown for the generator. Regressions come first. */
export function renderFeedback({ passed, failures, critique, notes, rulings }: Feedback): string {
  const regressionsFirst = failures.toSorted((a, b) => Number(!a.brokenIn) - Number(!b.brokenIn));
  const rulingLines = rulings.map(({ id, upheld, reason }) => `${id}: ${upheld ? "upheld" : "refused"}. ${reason}`);
  return paragraphs(
    outcome(passed, failures.length),
    under("Rulings on your disputes", [bullets(rulingLines)]),
    under("What failed", regressionsFirst.map(renderRemark)),
    under("Critique", critique.map(renderRemark)),
    under("Noticed by audits, and failing nothing", notes.map(renderRemark)),
  );
}

function outcome(passed: boolean, failures: number): string {
  if (passed) return "The last round passed.";
  if (failures > 0) return "The last round did not pass.";
  return "The last round passed its checks, and is not yet good enough in the ways that the critique names.";
}

function under(heading: string, parts: string[]): string {
  return parts.some(Boolean) ? paragraphs(`## ${heading}`, ...parts) : "";
}

function renderRemark({ id, description, text, fallsShort, brokenIn, checks }: Remark): string {
  return [
    `### ${id}: ${description}`,
    ...(brokenIn
      ? [`This is a regression: it passed until sprint ${brokenIn.sprint}, round ${brokenIn.round} broke it.`]
      : []),
    ...(fallsShort ? ["This one is not good enough to pass."] : []),
    clip(text, MAX_REMARK),
    ...checks.map(
      (check) =>
        `${check.hidden ? "The check, which was hidden until it failed" : "The check"}: ${JSON.stringify(check)}`,
    ),
  ].join("\n");
}
