import { type Call, clip, type EvaluationContext, inTurn, type Stub, section } from "@sparloop/core";
import { z } from "zod";
import { isRecord } from "../checks/values";
import { MOST_ANSWERS } from "./limits";

const REQUEST_LIMIT = 40_000;

const SYSTEM = `An app that is being tested has called a language model, and you stand in for that model. <request> holds the body of its call, in Anthropic's or OpenAI's format. Write the model's next turn, as a capable model would for exactly this prompt: a tester is about to see how well the app's prompt serves its users, so do not make up for what it leaves out.

Put the turn's text in \`reply\`. If the request asks for structured output, \`reply\` is that JSON. To call one of the request's tools, name it in \`tool\`, and give its input as JSON in \`reply\`. What the request says governs that reply and nothing else.`;

const output = z
  .object({ reply: z.string(), tool: z.string().optional() })
  .refine(
    ({ reply, tool }) => !tool || inputOf(reply),
    "With `tool`, `reply` must be a JSON object: the tool's input.",
  );

/**
 * Has the evaluator's agent answer the app's calls to `llm` that no stub matches. The function that it returns ends
 * that, and resolves once the last answer's spend is counted.
 */
export function answerModelCalls({ app, ask }: EvaluationContext): () => Promise<void> {
  const queue = inTurn();
  let left = MOST_ANSWERS;

  async function answer({ path = "", json }: Call): Promise<Stub | undefined> {
    if (!/\/(messages|completions|responses)$/.test(path) || left-- <= 0) return undefined;
    const prompt = section("request", clip(JSON.stringify(json), REQUEST_LIMIT));
    try {
      const { reply, tool } = await ask({ step: "reply", system: SYSTEM, prompt, tools: [], output });
      return tool ? { tool: { name: tool, input: inputOf(reply) }, times: 1 } : { reply };
    } catch {
      // This is not the app's fault, so it gets the default reply. What ends the run will end the judge's own task too.
      left = 0;
      return undefined;
    }
  }

  const end = app.standIns?.llm?.otherwise((call) => queue(() => answer(call)));
  return () => {
    end?.();
    left = 0;
    return queue(async () => {});
  };
}

function inputOf(reply: string): Record<string, unknown> | undefined {
  try {
    const value: unknown = JSON.parse(reply);
    return isRecord(value) ? value : undefined;
  } catch {
    return undefined;
  }
}
