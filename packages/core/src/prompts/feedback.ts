import type { StepKinds } from "../contract/step";
import { showCheck } from "../drafting/show-steps";
import type { Feedback, Remark } from "../firewall";
import { bullets, clip, paragraphs } from "../text";

const MAX_REMARK = 6000;
/** One fault can break every check of a large project. Past this room, failures are only named. */
const FAILURES_ROOM = 40_000;

/** The feedback on a round, as Markdown for the generator. Regressions come first. */
export function renderFeedback({ passed, failures, critique, notes, rulings }: Feedback, kinds: StepKinds): string {
  const regressionsFirst = failures.toSorted((a, b) => Number(!a.brokenIn) - Number(!b.brokenIn));
  const rulingLines = rulings.map(({ id, upheld, reason }) => `${id}: ${upheld ? "upheld" : "refused"}. ${reason}`);
  // The judge is not asked again after a ruling.
  const caveat =
    critique.length > 0 && rulings.some(({ upheld }) => upheld)
      ? "This may be older than the rulings above. Where it asks for something that they set aside, they stand."
      : "";
  return paragraphs(
    outcome(passed, failures.length),
    under("Rulings on your disputes", [bullets(rulingLines)]),
    under("What failed", withinRoom(regressionsFirst, kinds, FAILURES_ROOM)),
    under("Critique", [caveat, ...critique.map((remark) => renderRemark(remark, kinds))]),
    under("Noticed, and failing nothing", withinRoom(notes, kinds, MAX_REMARK * 2)),
  );
}

function outcome(passed: boolean, failures: number): string {
  if (passed) return "The last round passed.";
  if (failures > 0) return "The last round did not pass.";
  return "The last round passed its checks, and is not yet good enough in the ways that the critique names.";
}

function withinRoom(remarks: Remark[], kinds: StepKinds, room: number): string[] {
  const told: string[] = [];
  for (let used = 0; told.length < remarks.length && used < room; used += told.at(-1)?.length ?? 0) {
    told.push(renderRemark(remarks[told.length] as Remark, kinds));
  }
  const rest = remarks.slice(told.length).map(({ id }) => id);
  if (rest.length === 0) return told;
  return [...told, `And ${rest.length} more, which run_checks shows: ${clip(rest.join(", "), MAX_REMARK / 2)}`];
}

function under(heading: string, parts: string[]): string {
  return parts.some(Boolean) ? paragraphs(`## ${heading}`, ...parts) : "";
}

function renderRemark({ id, description, text, fallsShort, brokenIn, checks }: Remark, kinds: StepKinds): string {
  return [
    `### ${id}: ${description}`,
    ...(brokenIn
      ? [`This is a regression: it passed until sprint ${brokenIn.sprint}, round ${brokenIn.round} broke it.`]
      : []),
    ...(fallsShort ? ["This one is not good enough to pass."] : []),
    clip(text, MAX_REMARK),
    ...checks.map(
      (check) =>
        `${check.hidden ? "The check, which was hidden until it failed" : "The check"}: ${showCheck(check, kinds)}`,
    ),
  ].join("\n");
}
