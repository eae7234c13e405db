// A user's program: a whole run on the AI SDK that is installed beside it, with the providers at the given URL.
import { createGoogleGenerativeAI } from "@ai-sdk/google";
import { createOpenAI } from "@ai-sdk/openai";
import { runHarness } from "sparloop";
import { aiSdk } from "sparloop/agents";
import { api, judge } from "sparloop/evaluators";

const PIXEL = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8DwHwAFBQIAX8jx0gAAAABJRU5ErkJggg==";
const connection = { apiKey: "made-up", baseURL: process.argv[2] };
const [openai, google] = [createOpenAI(connection), createGoogleGenerativeAI(connection)];
globalThis.AI_SDK_DEFAULT_PROVIDER = openai;
const gemini = google("gemini-3.8-flash");

const { status, message, usage } = await runHarness({
  prompt: "A shop",
  workspace: "./shop",
  // An id alone is looked up through `ai`.
  agents: { planner: aiSdk("gpt-6.1-sol"), generator: aiSdk(openai.chat("gpt-5.5")), evaluator: aiSdk(gemini) },
  app: { start: "node server.cjs" },
  attachments: [{ name: "logo.png", data: Buffer.from(PIXEL, "base64") }],
  evaluators: [api(), judge()],
  rubric: [{ id: "useful", description: "It is useful." }],
});
if (status !== "passed") throw new Error(message);
const [node, specification] = [Number.parseInt(process.versions.node, 10), gemini.specificationVersion];
console.log(JSON.stringify({ node, specification, status, isPriced: usage.usd > 0 && usage.unpricedCalls === 0 }));
