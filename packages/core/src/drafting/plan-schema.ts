import { z } from "zod";
import { appConfigSchema } from "../app";
import type { StepKinds } from "../contract/step";
import type { Project, Revision } from "../project/project";
import { MODES } from "../run/modes";
import type { RunSettings } from "../run/settings";
import { specSchema } from "./spec-schema";
import { criterionInput } from "./step-inputs";

/** A change with more criteria than this is not small, and its contract is negotiated. */
export const SMALL_CHANGE = 3;

const firstPlan = specSchema.extend({
  stack: z.string().optional().describe("The name of a stack, if any are on offer."),
  app: appConfigSchema
    .optional()
    .describe("Commands, where no stack fits. With a stack, only what differs from it, such as `standIns`."),
});

const revising = {
  edits: z
    .array(z.object({ old: z.string().describe("Text that occurs once. Empty to add at the end."), new: z.string() }))
    .optional()
    .describe("Changes to the prose of the product's spec. Give [] if all of it stays true."),
  retire: z.array(z.string()).optional().describe("The ids of the features that this change takes out."),
};

const smallChange = (steps: StepKinds) => ({
  interface: z.string().optional().describe("With `criteria`: the routes and labels that they newly rely on."),
  criteria: z.array(criterionInput(steps)).max(SMALL_CHANGE).optional().describe("Only for a small change."),
});

/** The planner's answer. It has no `text` where the user gave the spec. */
export type Plan = Omit<z.infer<typeof firstPlan>, "text"> & { text?: string } & z.infer<
    z.ZodObject<typeof revising & ReturnType<typeof smallChange>>
  >;

/** Whether the planner may write the checks of a small change itself, in place of a negotiation and the rubric. */
export function allowsSmallChange({ project, limits, mode }: RunSettings): boolean {
  return project !== undefined && limits.minRounds === 1 && !MODES[mode].learns;
}

/** What the planner is asked for in this run. */
export function planSchema(settings: RunSettings, steps: StepKinds): z.ZodType<Plan> {
  const schema = firstPlan.extend({
    ...(settings.project && revising),
    ...(allowsSmallChange(settings) && smallChange(steps)),
  });
  return (settings.spec === undefined ? schema : schema.omit({ text: true })) as z.ZodType<Plan>;
}

/** What a plan does to the product's spec, and why that cannot be done, if it cannot. */
export function revisionOf({ edits, retire = [], features }: Plan, spec: Project["spec"]): [Revision, string[]] {
  const problems = retire.flatMap((id) => {
    if (features.some((feature) => feature.id === id)) return `The feature "${id}" is both planned and retired.`;
    return spec.features.some((feature) => feature.id === id) ? [] : `The product has no feature "${id}" to retire.`;
  });
  const text = edits?.reduce((prose, edit) => {
    if (edit.old === "") return `${prose}\n\n${edit.new}`.trim();
    const parts = prose.split(edit.old);
    if (parts.length === 2) return parts.join(edit.new);
    problems.push(
      `${JSON.stringify(edit.old)} occurs ${parts.length - 1} times in the product's prose, and must occur once.`,
    );
    return prose;
  }, spec.text);
  return [{ text, retired: retire }, problems];
}
