import { type Evaluator, SparloopError } from "@sparloop/core";

/** The options of {@link judge}. */
export interface JudgeOptions {
  /** Plugins' steps that the judge may take besides the built-in ones. One that needs the source is never offered. */
  steps?: string[];
  /**
   * While the judge uses the app, the evaluator's agent answers the app's calls to the stand-in `llm`, within the run's
   * budget. By default the app gets one fixed sentence.
   */
  answerLlm?: boolean;
}

/**
 * Has a model use the running app, without its source. It scores the mode's rubric and the criteria that have no
 * checks, reports bugs that the harness then reproduces, and settles near ties between rounds.
 */
export function judge({ steps = [], answerLlm = false }: JudgeOptions = {}): Evaluator {
  if (!Array.isArray(steps) || steps.some((name) => typeof name !== "string")) {
    throw new SparloopError("misuse", 'judge: "steps" must be a list of names, as in { steps: ["readInbox"] }.');
  }
  if (typeof answerLlm !== "boolean") throw new SparloopError("misuse", 'judge: "answerLlm" must be true or false.');
  return {
    name: "judge",
    judges: true,
    usesModel: true,
    startsEarly: true,
    evaluate: async (context) => (await import("./evaluate")).evaluate(context, { steps, answerLlm }),
    explore: async (context) => (await import("./explore")).explore(context, steps),
    compare: async (comparison) => (await import("./compare")).compare(comparison),
  };
}
