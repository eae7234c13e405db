import { createGoogleGenerativeAI } from "@ai-sdk/google";
import { createOpenAI } from "@ai-sdk/openai";
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { conforms } from "../../test/conforms";
import { aiSdk } from "./ai-sdk";

const apiKey = "made-up";

conforms("aiSdk() on OpenAI's Responses API", (url) => aiSdk(createOpenAI({ apiKey, baseURL: `${url}/v1` })("gpt-5")));
conforms("aiSdk() on OpenAI's Chat Completions", (url) =>
  aiSdk(createOpenAI({ apiKey, baseURL: `${url}/v1` }).chat("gpt-4o")),
);
conforms("aiSdk() on Google", (url) =>
  aiSdk(createGoogleGenerativeAI({ apiKey, baseURL: `${url}/v1beta` })("gemini-2.5-pro")),
);
conforms("aiSdk() on an OpenAI-compatible server", (url) =>
  aiSdk(createOpenAICompatible({ name: "local", baseURL: `${url}/v1`, includeUsage: true })("small")),
);
