import { branchesOf, type JsonSchema } from "@sparloop/core";

const NOT_AT_THE_TOP = ["$ref", "anyOf", "oneOf", "allOf", "not", "enum", "const", "if", "then", "else"];
const MAPS = ["properties", "patternProperties", "$defs", "definitions"];
const LISTS = ["anyOf", "oneOf", "allOf", "prefixItems"];
const SINGLES = ["items", "additionalProperties", "not", "if", "then", "else"];

/**
 * A tool's schema in a form that every provider takes, or undefined if its input is not an object.
 * It may allow more than the original, against which the input is still checked.
 */
export function portableSchema(schema: JsonSchema): JsonSchema | undefined {
  const branches = branchesOf(schema, schema).filter(({ type, properties }) =>
    type ? [type].flat().includes("object") : properties,
  );
  if (branches.length === 0) return undefined;
  const top = Object.fromEntries(Object.entries(schema).filter(([keyword]) => !NOT_AT_THE_TOP.includes(keyword)));
  const sets = branches.map(({ required = [] }) => required);
  const required = sets.reduce((common, set) => common.filter((key) => set.includes(key)));
  const choices = [...new Set(sets.map((set) => set.join(" and ") || "nothing"))];
  const description =
    choices.length > 1 && `${schema.description ?? ""} Give at least one of: ${choices.join("; ")}.`.trim();
  return portable({
    ...top,
    type: "object",
    properties: mergedProperties(branches),
    ...(required.length > 0 && { required }),
    ...(description && { description }),
  });
}

/**
 * The name under which a model is shown a field. Claude may refuse to fill in one that is named `reasoning`, and its
 * API allows only some characters.
 */
export function shownName(key: string, siblings: string[]): string {
  const name = key === "reasoning" ? "explanation" : key.replace(/[^\w.-]/g, "_").slice(0, 64) || "_";
  return name !== key && siblings.includes(name) ? `${name.slice(0, 62)}_2` : name;
}

function mergedProperties(branches: JsonSchema[]): NonNullable<JsonSchema["properties"]> {
  const all = branches.flatMap(({ properties = {} }) => Object.entries(properties));
  return Object.fromEntries(
    all.map(([key, first]) => {
      const forms = new Map(all.filter(([other]) => other === key).map(([, form]) => [JSON.stringify(form), form]));
      return [key, forms.size > 1 ? { anyOf: [...forms.values()] as JsonSchema[] } : first];
    }),
  );
}

function portable(given: unknown): JsonSchema {
  if (!(given instanceof Object)) return given as JsonSchema;
  const schema = inCurrentDraft({ ...given });
  for (const keyword of Object.keys(schema)) {
    const value = Object(schema[keyword]);
    if (SINGLES.includes(keyword)) schema[keyword] = portable(schema[keyword]);
    else if (LISTS.includes(keyword)) schema[keyword] = Object.values(value).map(portable);
    else if (MAPS.includes(keyword)) {
      const name = (key: string): string => (keyword === "properties" ? shownName(key, Object.keys(value)) : key);
      schema[keyword] = Object.fromEntries(Object.entries(value).map(([key, part]) => [name(key), portable(part)]));
    }
  }
  const keys = Object.keys((given as JsonSchema).properties ?? {});
  if (schema.required) schema.required = schema.required.map((key) => shownName(key, keys));
  // OpenAI and Gemini refuse a list that does not say what it holds.
  if ([schema.type].flat().includes("array")) schema.items ||= {};
  return schema;
}

/** MCP servers write schemas in older drafts, and Anthropic's API takes only that of 2020. */
function inCurrentDraft(schema: JsonSchema): JsonSchema {
  if (Array.isArray(schema.items)) [schema.prefixItems, schema.items] = [schema.items, {}];
  if (!Array.isArray(schema.required)) delete schema.required;
  for (const bound of ["exclusiveMinimum", "exclusiveMaximum"])
    if (typeof schema[bound] === "boolean") delete schema[bound];
  return schema;
}
