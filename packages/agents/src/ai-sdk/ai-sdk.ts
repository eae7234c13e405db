import { type Agent, SparloopError } from "@sparloop/core";
import { z } from "zod";
import type { Model } from "../loop/model";
import { checkOptions, type ModelOptions } from "../loop/options";
import { type Listing, lookUpModel } from "../loop/price";
import { runToolLoop } from "../loop/tool-loop";
import { loadPeer } from "../outside/peer";
import type { Block, CallOptions, ProviderModel } from "./provider-types";
import { optionsFor } from "./quirks";
import { readError } from "./read-error";
import { streamReply } from "./stream-reply";

/**
 * Providers hide most keep-alives, so a model that is thinking looks like one that has stalled, and is given long.
 * A connection that is truly silent is ended after five minutes by Node's `fetch`.
 */
const STALL_MS = 30 * 60_000;

/** AI SDK 7 needs Node 22. */
const AI_PACKAGE = Number.parseInt(process.versions.node, 10) < 22 ? "ai@6" : "ai";

/** A `LanguageModel` of the AI SDK: what a provider returns, or an id such as `openai/gpt-6.1-sol` for its default provider. */
export type AiSdkModel =
  | string
  | { specificationVersion: "v2" | "v3" | "v4"; provider: string; modelId: string; doStream(options: never): unknown };

/** Options of {@link aiSdk}. */
export interface AiSdkOptions extends ModelOptions {
  /** Passed to the provider with every call, as in `{ openai: { reasoningEffort: "high" } }`. */
  providerOptions?: Record<string, Record<string, unknown>>;
  /** Keys to redact from all that the harness stores. A provider does not tell which key it holds. */
  secrets?: string[];
}

/** Any language model of the Vercel AI SDK, with the same tool loop, retries and accounting as `anthropic()`. */
export function aiSdk(model: AiSdkModel, options: AiSdkOptions = {}): Agent {
  checkOptions("aiSdk", options, {
    providerOptions: z.record(z.string(), z.record(z.string(), z.json())).optional(),
    secrets: z.array(z.string()).optional(),
  });
  if (
    typeof model === "string"
      ? !model
      : typeof model?.doStream !== "function" || !["v2", "v3", "v4"].includes(model.specificationVersion)
  ) {
    throw new SparloopError(
      "misuse",
      'aiSdk() needs a language model of AI SDK 6 or 7, as in aiSdk(openai("gpt-6.1-sol")).',
    );
  }
  const name = typeof model === "string" ? model : `${model.provider}/${model.modelId}`;

  return {
    name,
    async prepare() {
      const { priced } = await listingOf(await resolve(model), options);
      return { priced, secrets: options.secrets ?? [] };
    },
    async run(task) {
      const resolved = await resolve(model);
      const { cost, contextWindow } = await listingOf(resolved, options);
      const settings = {
        maxOutputTokens: options.maxTokens,
        providerOptions: optionsFor(resolved, options.providerOptions as CallOptions["providerOptions"]),
      };
      const loopModel: Model<Block> = {
        name,
        id: resolved.modelId,
        provider: resolved.provider,
        contextWindow: options.contextWindow ?? contextWindow ?? 128_000,
        cost,
        ask: (request, attempt) => streamReply(resolved, settings, request, attempt),
        readError,
      };
      return runToolLoop(task, loopModel, { ...options.retry, stallMs: options.retry?.stallMs ?? STALL_MS });
    },
  };
}

/** A current model is used as it is. `ai` is needed only to look an id up, and to adapt an older model. */
async function resolve(model: AiSdkModel): Promise<ProviderModel> {
  if (typeof model !== "string" && model.specificationVersion !== "v2") return model as ProviderModel;
  const ai = await loadPeer("aiSdk(), for this model,", AI_PACKAGE, () => import("ai"));
  if (typeof model === "string") return (globalThis.AI_SDK_DEFAULT_PROVIDER ?? ai.gateway).languageModel(model);
  const provider = { languageModel: () => model } as unknown as Parameters<typeof ai.wrapProvider>[0]["provider"];
  return ai.wrapProvider({ provider, languageModelMiddleware: [] }).languageModel(model.modelId);
}

function listingOf({ provider, modelId }: ProviderModel, { price }: AiSdkOptions): Promise<Listing> {
  // A provider is named like `openai.responses`. The gateway charges the maker's price, and its ids name the maker.
  const [host = "", id = ""] = provider === "gateway" ? modelId.split("/") : [provider.split(".")[0], modelId];
  return lookUpModel(host, id, price);
}
