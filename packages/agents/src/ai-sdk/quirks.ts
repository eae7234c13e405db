import type { ToolSpec } from "../loop/model";
import type { CallOptions, ProviderModel } from "./provider-types";

const SELF = "#/$defs/sparloop-self";

/**
 * A tool's schema, as it has to be given to this model's provider to reach the model whole.
 *
 * `@ai-sdk/google@3` rewrites a schema into a subset with no free-form objects, which Gemini then leaves empty: a
 * step's target, a request's body. Only a recursive schema is sent as it is, the way version 4 sends all. So it is
 * shown a reference to itself, in properties that are left out when it becomes JSON.
 */
export function schemaFor(model: ProviderModel, schema: ToolSpec["inputSchema"]): ToolSpec["inputSchema"] {
  if (model.specificationVersion !== "v3" || !/google|gemini/.test(`${model.provider} ${model.modelId}`)) return schema;
  if (/^(openai|azure)/.test(model.provider)) return schema;
  const $defs = Object.defineProperty({ ...Object(schema.$defs) }, "sparloop-self", { value: { $ref: SELF } });
  return Object.defineProperties({ ...schema }, { $ref: { value: SELF }, $defs: { value: $defs } });
}

/**
 * The user's options for a provider, over ours. By default OpenAI's provider sends earlier turns as references to
 * what OpenAI stored, and an account with zero data retention stores nothing. With `store` off they are sent whole.
 */
export function optionsFor(
  { provider }: ProviderModel,
  given: CallOptions["providerOptions"] = {},
): CallOptions["providerOptions"] {
  if (!provider.endsWith(".responses")) return given;
  const key = provider.includes("azure") && given.azure ? "azure" : "openai";
  return { ...given, [key]: { store: false, ...given[key] } };
}
