// Another provider: here, any server that speaks OpenAI's Chat Completions, such as llama.cpp, vLLM or Ollama.
// In your own project: npm install @ai-sdk/openai-compatible@2
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { runHarness } from "sparloop";
import { aiSdk } from "sparloop/agents";
import { api } from "sparloop/evaluators";
import { tempFolder } from "../shared/files";
import { app, contract } from "../shared/guestbook";
import { narrate } from "../shared/narrate";

const { MODEL_URL, MODEL, MODEL_KEY } = process.env;
if (!MODEL_URL || !MODEL) {
  console.error("Set MODEL_URL to your server's address, which usually ends in /v1, and MODEL to a model's name.");
  process.exit(2);
}

const provider = createOpenAICompatible({ name: "local", baseURL: MODEL_URL, apiKey: MODEL_KEY, includeUsage: true });

export const result = await runHarness({
  prompt: "A guestbook, whose page lists the names that its form has posted",
  workspace: await tempFolder("guestbook"),
  // For a provider of each role's own: agents: { planner, generator, evaluator }.
  agent: aiSdk(provider(MODEL), { contextWindow: 32_000, secrets: MODEL_KEY ? [MODEL_KEY] : [] }),
  budget: { tokens: 1_000_000 },
  evaluators: [api()],
  app,
  contract,
  onEvent: narrate,
});

console.log(`${result.usage.inputTokens} tokens in, ${result.usage.outputTokens} out`);
