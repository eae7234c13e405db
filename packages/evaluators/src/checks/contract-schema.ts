import { z } from "zod";
import { variableNameSchema } from "./variable-name";

const name = z.string().regex(/\S/, "it must not be empty");

/** The fields that every step has. The rest are those of its kind. */
export const stepSchema = z.looseObject({
  do: name.describe("The kind of step."),
  as: z.string().optional().describe("The user who takes the step."),
});

/** The fields of a `use` step. */
export const useSchema = z.strictObject({
  flow: name.describe("The name of one of the contract's flows."),
  with: z.record(variableNameSchema, z.unknown()).optional().describe("Variables that hold inside the flow."),
});

/** The structure of a check. */
const checkSchema = z.strictObject({
  steps: z.array(stepSchema).min(1).describe("They run in order. At least one must assert something."),
  name: z.string().optional().describe("For reports."),
  as: z.string().optional().describe("The user of every step that names none."),
  each: z.array(z.unknown()).min(1).optional().describe("The check runs once for each value, as {{item}}."),
  hidden: z.boolean().optional().describe("The generator is not shown this check until it has failed."),
  guard: z.boolean().optional().describe("It is meant to hold before the work too, so it need not fail first."),
  exclusive: z.boolean().optional().describe("It runs with no other check beside it."),
  fresh: z.boolean().optional().describe("It runs alone, on an app with empty data."),
});

/** The structure of a criterion. */
const criterionSchema = z.strictObject({
  id: name.describe("Unique in the contract."),
  description: name.describe("What must be true."),
  checks: z
    .array(checkSchema)
    .min(1, "an empty list cannot fail: add a check, or leave the key out to have a model judge the criterion")
    .optional()
    .describe("All must pass. Without checks, a model judges the criterion from 0 to 10."),
  weight: z.number().positive().optional().describe("For a judged criterion: 1 unless given."),
  threshold: z.number().min(0).max(10).optional().describe("For a judged criterion: 7 unless given."),
  features: z.array(z.string()).optional().describe("The ids of the spec's features that it covers."),
});

/** The structure of a contract, down to the `do` and `as` of its steps. */
export const contractSchema = z.strictObject({
  $schema: z.string().optional(),
  version: z.literal(1).optional(),
  title: z.string().optional(),
  interface: z.string().optional().describe("Prose that holds for every criterion: routes, labels, error shapes."),
  flows: z
    .record(z.string(), z.array(stepSchema).min(1))
    .optional()
    .describe("Named lists of steps that checks share through use."),
  criteria: z.array(criterionSchema).min(1),
});
