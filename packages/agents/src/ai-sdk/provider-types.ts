import type { LanguageModel } from "ai";

/**
 * A model of AI SDK 6 or 7, whose specifications agree in nearly all that is used here.
 * `ai` names none of these types, so they are derived.
 */
export type ProviderModel = Omit<Extract<LanguageModel, { specificationVersion: "v3" }>, "specificationVersion"> & {
  specificationVersion: "v3" | "v4";
};

/** What a model is called with. */
export type CallOptions = Parameters<ProviderModel["doStream"]>[0];

/** One message of a prompt. */
export type PromptMessage = CallOptions["prompt"][number];

/** A part of a reply, as it goes back to the provider. */
export type Block = Extract<PromptMessage, { role: "assistant" }>["content"][number];

/** One event of a streamed reply. */
export type StreamPart =
  Awaited<ReturnType<ProviderModel["doStream"]>>["stream"] extends ReadableStream<infer Part> ? Part : never;
