import { z } from "zod";
import type { Check, Criterion, Step } from "../contract/contract";
import type { StepKinds } from "../contract/step";
import { messageOf } from "../errors";
import { branchesOf, type JsonSchema } from "../json-schema";
import { stepOfLine } from "./step-line";

// These schemas are loose on purpose. The checker validates, and its messages name the step and suggest the fix.

/** The fields of `use`, which the checker handles itself. */
const USE: JsonSchema = { properties: { flow: { type: "string" }, with: { type: "object" } } };

/**
 * A list of steps in a tool's input, each a line or an object. Some models write only the keys that a schema declares, so it shows the name and
 * type of every field of these kinds. What the fields mean is left to the manual, which is sent once and not per tool.
 */
export function stepsInput(kinds: StepKinds): z.ZodArray<z.ZodType<Step>> {
  const schemas = Object.values(kinds).map(({ input }) =>
    z.toJSONSchema(input, { io: "input", unrepresentable: "any" }),
  );
  const fields = new Map<string, Set<string>>();
  for (const root of [USE, ...schemas]) {
    for (const [name, field] of branchesOf(root, root).flatMap(({ properties = {} }) => Object.entries(properties))) {
      const types = branchesOf(field, root).flatMap(({ type = "any" }) => type);
      fields.set(name, new Set([...(fields.get(name) ?? []), ...types]));
    }
  }
  const shown = [...fields].map(([name, types]) => [name, z.unknown().optional().meta(outlineOf(types))]);
  const step = z.looseObject({ do: z.string(), as: z.string().optional(), ...Object.fromEntries(shown) });
  const lineOrStep = z.union([z.string(), step]).transform((written, context) => {
    try {
      return typeof written === "string" ? stepOfLine(written, kinds) : (written as Step);
    } catch (error) {
      context.addIssue(`In ${JSON.stringify(written)}: ${messageOf(error)}.`);
      return z.NEVER;
    }
  });
  return z.array(lineOrStep);
}

/** A list of checks in a tool's input. */
export function checksInput(kinds: StepKinds): z.ZodArray<z.ZodType<Check>> {
  const flag = z.boolean().optional();
  return z.array(
    z.looseObject({
      name: z.string().optional(),
      steps: stepsInput(kinds),
      as: z.string().optional(),
      each: z.array(z.unknown()).optional(),
      // A model that writes only declared keys would otherwise unhide a check by amending it.
      hidden: flag.describe("Only the evaluator sets it."),
      guard: flag,
      exclusive: flag,
      fresh: flag,
    }),
  );
}

/** A criterion in a tool's input. */
export function criterionInput(kinds: StepKinds): z.ZodType<Criterion> {
  return z.looseObject({
    id: z.string(),
    description: z.string(),
    features: z.array(z.string()).optional().describe("The ids of the features that it covers."),
    checks: checksInput(kinds).optional().describe("Leave out for a criterion that the judge scores."),
  });
}

function outlineOf(types: Set<string>): Record<string, unknown> {
  if (types.has("any")) return {};
  if (types.has("number")) types.delete("integer");
  const open: Record<string, object> = { object: { additionalProperties: true }, array: { items: {} } };
  const outlines = [...types].map((type) => ({ type, ...open[type] }));
  return outlines.length > 1 ? { anyOf: outlines } : { ...outlines[0] };
}
