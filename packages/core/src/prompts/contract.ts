import type { AppConfig } from "../app";
import type { Check } from "../contract/contract";
import type { StepKinds } from "../contract/step";
import { showCheck, showCriterion, showFlow } from "../drafting/show-steps";
import type { EvaluatorCriterion } from "../evaluator";
import type { ContractInView } from "../project/in-view";
import type { UnprovenCheck } from "../run/events";
import { MODES, type Mode } from "../run/modes";
import { bullets, paragraphs, section } from "../text";
import { outsideForContracts } from "./stand-ins";

/** What both sides of a negotiation are told. */
export interface Bargaining {
  spec: string;
  scope: string;
  mode: Mode;
  app: AppConfig;
  rubric: EvaluatorCriterion[];
  /** Whether a judge scores the criteria that have no checks. */
  judged: boolean;
  contract: ContractInView;
  kinds: StepKinds;
  /** The ids of the criteria that stand as earlier sprints and runs left them. */
  earlier: string[];
  /** What the other side last said. */
  message: string;
  unproven: (UnprovenCheck & { check: Check })[];
}

/** The reach of checks and of the judge. It names no step, since a run has only those of its evaluators. */
export const WHAT_CAN_BE_OBSERVED =
  "A check can take every step in the manual. The judge only uses the product: it cannot read the source, or take a step that runs a command in the checkout. Neither reaches an outside service, other than the stand-ins that `app` names, or can set the server's clock, and a step that sets the time or the time zone does so in the browser alone.";

/** What makes a check tell right from wrong. */
export const TELLING_CHECKS = `A check is worth having when a wrong app would fail it and every right app would pass it.

To catch wrong apps, assert effects and not appearances. A message that says "Saved" proves nothing: read the record back, after a reload, as another user, through the API, or after \`restartApp\`. Assert exact values, counts and order. With a filter, a search or a permission, make one thing that should show and one that should not, and assert both. After a refusal, assert that nothing changed. Where the product has pages, drive each control through the page at least once, since a working API says nothing of a dead button.

To spare right apps, rely only on what the spec and the interface state. Find things as a person would, by role, label and text. Assume nothing about data that the check did not make itself, because other checks are running beside it. Put set-up that repeats into a flow, and do it through the API where the page is not the point.`;

/** What both sides know about writing checks. */
export const GOOD_CHECKS = `${TELLING_CHECKS}

A criterion with no checks is scored by a judge. ${WHAT_CAN_BE_OBSERVED} What the judge cannot observe it cannot pass, however good the app. So a rule that no step can reach gets no criterion at all; the generator builds it from the spec.

Every new check is run before the work, and must fail there: against the product as it stands or, if there is none, against a blank page that answers 200 to everything. So a check that something is absent must first show that something is present. Mark a check \`guard\` only if it holds already and must go on holding.`;

/** A contract for a prompt: a line of JSON for each flow and criterion. Those in `earlier` are only described. */
export function renderContract(contract: ContractInView, earlier: string[], kinds: StepKinds): string {
  const { interface: text, flows = {}, criteria, isPart } = contract;
  const described = criteria.filter(({ id }) => earlier.includes(id));
  const whole = criteria.filter(({ id }) => !earlier.includes(id));
  const flowLines = Object.entries(flows).map((flow) => showFlow(flow, kinds));
  return paragraphs(
    section("interface", text),
    section("flows", flowLines.join("\n")),
    section("earlier_criteria", bullets(described.map(({ id, description }) => `${id}: ${description}`))),
    section("criteria", whole.map((criterion) => showCriterion(criterion, kinds)).join("\n")),
    isPart &&
      "The product has more criteria, flows and interface than these, and all of them hold. search_earlier finds them.",
  );
}

/** A rubric for a prompt, without its numbers. */
export function renderRubric(rubric: readonly EvaluatorCriterion[]): string {
  return section("rubric", bullets(rubric.map(({ id, description }) => `${id}: ${description}`)));
}

/** The situation, as both sides see it. */
export function renderBargaining({
  spec,
  scope,
  mode,
  app,
  rubric,
  judged,
  contract,
  earlier,
  kinds,
}: Bargaining): string {
  return paragraphs(
    section("spec", spec),
    section("scope", scope),
    section("app", JSON.stringify(app)),
    section("outside_services", outsideForContracts(app)),
    rubric.length > 0 &&
      `A judge will score this rubric in every round, so the contract need not repeat it.\n\n${renderRubric(rubric)}`,
    !judged && "This run has no judge, so every criterion needs checks.",
    MODES[mode].notes?.contract,
    contract.criteria.length > 0 && `The contract as it stands:\n\n${renderContract(contract, earlier, kinds)}`,
    earlier.length > 0 &&
      "The checks of the earlier criteria are replayed in every round. They are left out above, and get_criteria shows them: read those that this sprint's features could touch. If a feature must break one, as a new sign-in would, it is superseded now: replace the criterion or its flow, with the reason. Otherwise they stay as they are.",
  );
}

/** The checks that go back to their author. */
export function renderUnproven({ unproven, kinds }: Bargaining): string {
  if (unproven.length === 0) return "";
  const lines = unproven.map(({ criterion, check, problem, feedback }) => {
    const what = problem === "green" ? "passes already" : `is a guard, and fails already (${feedback})`;
    return `In "${criterion}", this check ${what}: ${showCheck(check, kinds)}`;
  });
  return `The new checks were run before any work, and these did not behave as they should. Make one that passes assert what this sprint adds, or mark it \`guard\` if it is meant to hold already. Mend a guard that fails, or take its \`guard\` off if the sprint is to make it true.\n\n${section("unproven", bullets(lines))}`;
}
