import { type Contract, isChecked } from "../contract/contract";
import type { EvaluatorCriterion } from "../evaluator";
import { DESIGN_SKILL } from "../prompts/design-skill";
import { rubrics } from "../rubrics";
import type { Feature, Skill } from "../spec";
import { bullets } from "../text";
import { MODES } from "./modes";
import { currentSprint, finalRound, type RunState, required } from "./state";

/** The criteria that the judge scores in every round. There are none with no judge, or for a small change. */
export function rubricOf({ settings, spec, planned }: RunState): EvaluatorCriterion[] {
  if (!settings.judged || MODES[settings.mode].learns) return [];
  if (settings.rubric) return settings.rubric;
  if (planned) return [];
  return spec?.pages === false ? rubrics.program : MODES[settings.mode].rubric;
}

/** The skills that apply. A product with no pages has no use for the design skill. */
export function skillsOf({ settings, spec }: RunState): Skill[] {
  return settings.skills.filter(({ name }) => name !== DESIGN_SKILL.name || spec?.pages !== false);
}

/**
 * The contract that this sprint's rounds answer to: its own criteria, the project's, and every earlier sprint's whose
 * checks have passed.
 * Earlier judged criteria, and what a failed sprint left failing, come back at integration.
 */
export function activeContract(state: RunState): Contract {
  const { integration, inherited, sprint } = currentSprint(state);
  if (integration || sprint === 1) return state.contract;
  const results = finalRound(state.sprints.at(-2))?.criteria ?? [];
  const held = new Set(results.filter(({ status }) => status === "passed").map(({ id }) => id));
  for (const id of state.sprints[0]?.inherited ?? []) held.add(id);
  const earlier = new Set(inherited);
  const criteria = state.contract.criteria.filter(
    (one) => !earlier.has(one.id) || (isChecked(one) && held.has(one.id)),
  );
  return { ...state.contract, criteria };
}

/** The features of this sprint and of those before it. */
export function featuresSoFar(state: RunState): Feature[] {
  const spec = required(state.spec, "spec");
  const ids = spec.sprints.slice(0, currentSprint(state).sprint).flatMap(({ features }) => features);
  return spec.features.filter(({ id }) => ids.includes(id));
}

/** What this sprint is for and what it leaves to later ones, in prose. */
export function describeScope(state: RunState): string {
  const { sprints, features } = required(state.spec, "spec");
  const { sprint } = currentSprint(state);
  const plan = sprints[sprint - 1];
  if (!plan || sprints.length === 1) {
    return `The whole ${state.settings.project ? "change" : "product"}, as the spec describes it.`;
  }
  const list = (heading: string, plans: typeof sprints): string[] => {
    const ids = plans.flatMap((one) => one.features);
    const titles = features.filter(({ id }) => ids.includes(id)).map(({ id, title }) => `${title} (${id})`);
    return titles.length > 0 ? [heading, bullets(titles)] : [];
  };
  return [
    `Sprint ${sprint} of ${sprints.length}: ${plan.title}. ${plan.goal}`,
    ...list("In this sprint:", [plan]),
    ...list("From earlier sprints, and still to work:", sprints.slice(0, sprint - 1)),
    ...list("For later sprints, and not expected yet:", sprints.slice(sprint)),
  ].join("\n");
}
