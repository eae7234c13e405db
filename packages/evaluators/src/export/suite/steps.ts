import type { StepDefinition } from "@sparloop/core";
import { z } from "zod";
import { parallel } from "../../api/parallel";
import { request } from "../../api/request";
import { browserSteps } from "../../browser/steps";
import { vocabularyOf } from "../../checks/vocabulary";
import { invokeStep } from "../../code/invoke-step";
import { runStep } from "../../code/run-step";
import { sqlStep } from "../../code/sql/sql-step";

/** The steps that an exported suite can take. Their evaluators are not asked for them, since audits would come along. */
export const { steps: suiteSteps } = vocabularyOf([
  { name: "the suite", steps: { ...browserSteps, request, parallel, run: runStep, invoke: invokeStep, sql: sqlStep } },
]);

/** The field that a call passes by itself, as in `goto("/")`: the first that is required, unless it is a number. */
export function leadingField({ input }: StepDefinition): string | undefined {
  const fields = Object.entries<z.ZodType>(input instanceof z.ZodObject ? input.shape : {});
  const [name, schema] = fields.find(([, field]) => !field.safeParse(undefined).success) ?? [];
  return schema instanceof z.ZodNumber ? undefined : name;
}
