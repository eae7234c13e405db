import { createGoogleGenerativeAI } from "@ai-sdk/google";
import { createOpenAI } from "@ai-sdk/openai";
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { AnthropicBedrock } from "@anthropic-ai/bedrock-sdk";
import { AnthropicVertex } from "@anthropic-ai/vertex-sdk";
import type { Agent } from "@sparloop/core";
import { aiSdk } from "../src/ai-sdk/ai-sdk";
import { anthropic } from "../src/anthropic/anthropic";

const apiKey = "made-up-key";
// With an auth client of its own, the SDK does not go looking for this machine's credentials.
const authClient = { getRequestHeaders: async () => new Headers({ authorization: "Bearer made-up" }) } as never;
const aws = { awsRegion: "us-east-1", awsAccessKey: "made-up", awsSecretKey: "made-up-secret" };

/** Each provider's own client, pointed at a server. */
export const PROVIDERS = {
  Anthropic: (baseURL) => anthropic({ apiKey, baseURL }),
  Bedrock: (baseURL) =>
    anthropic({ model: "global.anthropic.claude-opus-5-5", client: new AnthropicBedrock({ baseURL, ...aws }) }),
  Vertex: (baseURL) =>
    anthropic({ client: new AnthropicVertex({ baseURL, region: "global", projectId: "made-up", authClient }) }),
  "OpenAI Responses": (baseURL) => aiSdk(createOpenAI({ apiKey, baseURL })("gpt-6.1-sol")),
  "OpenAI Chat Completions": (baseURL) => aiSdk(createOpenAI({ apiKey, baseURL }).chat("gpt-5.5")),
  Gemini: (baseURL) => aiSdk(createGoogleGenerativeAI({ apiKey, baseURL })("gemini-3.8-flash")),
  "OpenAI-compatible": (baseURL) =>
    aiSdk(createOpenAICompatible({ name: "local", baseURL, includeUsage: true })("mine")),
} satisfies Record<string, (url: string) => Agent>;
