import { branchesOf, type JsonSchema } from "@sparloop/core";
import { isRecord, parseInput } from "./model";
import { shownName } from "./portable-schema";

type Part = JsonSchema | boolean;
type Fields = Record<string, unknown>;

/**
 * A tool's input as the model meant it. Models write values as JSON text, `null` for a field that they leave out,
 * one item for a list, and a wrapper too many or too few. Only what the schema does not allow is changed, so text
 * that merely looks like JSON stays text.
 */
export function asMeant(input: unknown, root: JsonSchema): unknown {
  const allowing = (type: string, schema: Part): JsonSchema[] =>
    branchesOf(schema, root).filter((branch) => typesOf(branch)?.includes(type) ?? true);
  const allows = (value: unknown, schema: Part): boolean => allowing(typeOf(value), schema).length > 0;
  const itemOf = (schema: Part): JsonSchema => ({
    anyOf: allowing("array", schema).map(({ items }) => (isRecord(items) ? items : {})),
  });
  const keysOf = (schema: Part): string[] =>
    allowing("object", schema).flatMap(({ properties = {} }) => Object.keys(properties));
  const fieldOf = (key: string, schema: Part): JsonSchema => ({
    anyOf: allowing("object", schema).flatMap(({ properties = {} }) =>
      Object.hasOwn(properties, key) ? [Object(properties[key])] : [],
    ),
  });

  /** Whether a value has the outline that a schema asks for: the right type, and the keys that are required. */
  function resembles(value: unknown, schema: Part): boolean {
    if (Array.isArray(value)) return allows(value, schema) && value.every((item) => resembles(item, itemOf(schema)));
    if (!isRecord(value)) return allows(value, schema);
    return allowing("object", schema).some(({ required = [] }) => required.every((key) => key in value));
  }

  function fit(given: unknown, schema: Part): unknown {
    let value = given;
    if (!allows(value, schema)) {
      const parsed = parsedIfText(value);
      if (allows(parsed, schema)) value = parsed;
      else if (isRecord(parsed) && resembles([parsed], schema)) value = [parsed];
    }
    if (Array.isArray(value) && allows(value, schema)) return value.map((item) => fit(item, itemOf(schema)));
    return isRecord(value) ? fitFields(value, schema) : value;
  }

  function fitFields(value: Fields, schema: Part): Fields {
    const keys = keysOf(schema);
    return Object.fromEntries(
      Object.entries(value).flatMap(([shown, given]) => {
        const key = keys.find((one) => one === shown) ?? keys.find((one) => shownName(one, keys) === shown);
        if (key === undefined) return [[shown, given]];
        const field = fieldOf(key, schema);
        if (given === null && !allows(null, field)) return [];
        const isDoubled = isRecord(given) && Object.keys(given).join() === key && !resembles(given, field);
        return [[key, fit(isDoubled ? given[key] : given, field)]];
      }),
    );
  }

  const value = fit(input, root);
  const keys = keysOf(root);
  const isUsable = (one: unknown): one is Fields =>
    isRecord(one) && resembles(one, root) && keys.some((key) => key in one);
  if (isUsable(value)) return value;

  const entries = isRecord(value) ? Object.entries(value) : [];
  const declared = Object.fromEntries(entries.filter(([key]) => keys.includes(key)));
  const others = entries.filter(([key]) => !keys.includes(key));
  const wrapped = isRecord(value) ? others.map(([, inner]) => inner) : [parsedIfText(value)].flat();
  const unwrapped = wrapped.map((inner) => fit(inner, root)).filter(isUsable);
  if (unwrapped.length === 1) return { ...declared, ...unwrapped[0] };

  const [only, ...more] = root.required ?? [];
  if (only === undefined || more.length > 0 || (isRecord(value) && others.length === 0)) return value;
  const bare = fit(isRecord(value) ? Object.fromEntries(others) : value, fieldOf(only, root));
  return bare instanceof Object && resembles(bare, fieldOf(only, root)) ? { ...declared, [only]: bare } : value;
}

function parsedIfText(value: unknown): unknown {
  return typeof value === "string" && value.trim() ? (parseInput(value) ?? value) : value;
}

function typeOf(value: unknown): string {
  return value === null ? "null" : Array.isArray(value) ? "array" : typeof value;
}

/** Undefined if any type will do. */
function typesOf(branch: JsonSchema): string[] | undefined {
  if (branch.type)
    return [branch.type, branch.nullable ? "null" : []].flat().map((type) => type.replace("integer", "number"));
  return ("const" in branch ? [branch.const] : branch.enum)?.map(typeOf);
}
