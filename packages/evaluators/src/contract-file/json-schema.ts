import type { Checker } from "@sparloop/core";
import { z } from "zod";
import { contractSchema, stepSchema } from "../checks/contract-schema";

type JsonSchema = z.core.JSONSchema.BaseSchema;

const VARIABLE: JsonSchema = { $ref: "#/definitions/variable" };

/**
 * The JSON Schema of contracts in a checker's vocabulary, for editors. It knows keys and types. What it cannot say, such
 * as that a variable is set or that a check asserts something, is found when the contract is read.
 */
export function contractJsonSchema(checker: Checker): Record<string, unknown> {
  const structure = z.toJSONSchema(contractSchema, {
    target: "draft-7",
    io: "input",
    override({ zodSchema, jsonSchema }) {
      if (zodSchema === stepSchema) replace(jsonSchema, { $ref: "#/definitions/step" });
    },
  });
  // One conversion for all steps, so that they share the definitions of targets and matchers.
  const inputs = Object.fromEntries(Object.entries(checker.steps).map(([name, { input }]) => [name, input]));
  const { properties = {}, definitions } = z.toJSONSchema(z.object(inputs), {
    target: "draft-7",
    io: "input",
    unrepresentable: "any",
  }) as JsonSchema & { definitions?: Record<string, JsonSchema> };

  const kinds = Object.entries(checker.steps).map(([name, { description }]) => {
    const fields = allowVariables(properties[name] as JsonSchema);
    const withCommon = { ...fields, description, properties: { do: true, as: true, ...fields.properties } };
    // biome-ignore lint/suspicious/noThenProperty: it is JSON Schema's keyword.
    return { if: { properties: { do: { const: name } }, required: ["do"] }, then: withCommon };
  });
  const common = { do: { enum: Object.keys(checker.steps) }, as: z.toJSONSchema(stepSchema).properties?.as };
  return {
    ...structure,
    title: "Sparloop contract",
    definitions: {
      step: { type: "object", properties: common, required: ["do"], allOf: kinds },
      variable: { type: "string", pattern: "\\{\\{[^{}]+\\}\\}" },
      ...allowVariables(definitions ?? {}),
    },
  };
}

function replace(schema: JsonSchema, next: JsonSchema): void {
  for (const key of Object.keys(schema)) delete schema[key];
  Object.assign(schema, next);
}

/** A copy in which any field may be a `{{variable}}`, whatever its type. */
function allowVariables(schema: JsonSchema): JsonSchema {
  const widen = (field: JsonSchema): JsonSchema => {
    const takesAnyText = field.type === "string" && !field.enum && !field.pattern;
    return takesAnyText || Object.keys(field).length === 0 ? field : { anyOf: [field, VARIABLE] };
  };
  return JSON.parse(JSON.stringify(schema), (key, value) => {
    if (key === "propertyNames") return widen(value);
    if (key !== "properties") return value;
    return Object.fromEntries(Object.entries<JsonSchema>(value).map(([name, field]) => [name, widen(field)]));
  });
}
