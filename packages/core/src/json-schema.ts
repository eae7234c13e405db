import type { z } from "zod";

/** A JSON Schema. */
export type JsonSchema = z.core.JSONSchema.JSONSchema;

/** Unions within unions multiply. */
const MAX_BRANCHES = 200;

/** The alternatives that a schema allows, each as one plain schema with no reference or combinator at its top. */
export function branchesOf(schema: JsonSchema | boolean, root: JsonSchema, followed: string[] = []): JsonSchema[] {
  if (typeof schema !== "object" || followed.includes(schema.$ref ?? "")) return [{}];
  const { $ref, anyOf, oneOf, allOf = [], ...own } = schema;
  const within = (part: JsonSchema | boolean): JsonSchema[] =>
    branchesOf(part, root, $ref ? [...followed, $ref] : followed);
  const choices = [
    $ref ? within(targetOf($ref, root)) : undefined,
    anyOf?.flatMap(within),
    oneOf?.flatMap(within),
    ...allOf.map(within),
  ];
  return choices.reduce<JsonSchema[]>(
    (soFar, choice = [{}]) => soFar.flatMap((one) => choice.map((other) => both(one, other))).slice(0, MAX_BRANCHES),
    [own],
  );
}

function targetOf(reference: string, root: JsonSchema): JsonSchema {
  const keys = reference.split("/").slice(1);
  return keys.reduce<JsonSchema>((node, key) => Object(node[key]), root);
}

function both(one: JsonSchema, other: JsonSchema): JsonSchema {
  return {
    ...other,
    ...one,
    ...(one.properties && other.properties && { properties: { ...other.properties, ...one.properties } }),
    ...(Array.isArray(one.required) &&
      Array.isArray(other.required) && { required: [...new Set([...one.required, ...other.required])] }),
  };
}
