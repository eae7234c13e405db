import {
  type Ask,
  type CheckTarget,
  callTool,
  type EvaluationContext,
  type EvidenceLocker,
  type Question,
  type ToolResult,
} from "@sparloop/core";
import { z } from "zod";

/** Stands in for a model: it calls a question's real tools, and returns its answer. */
export type Model = (
  call: (name: string, input?: unknown) => Promise<ToolResult>,
  question: Question<unknown>,
) => unknown;

/** Asks a fake model. An answer that fails its schema rejects with the reasons that a real model would be sent. */
export function asking(model: Model): Ask {
  return async (question) => {
    const task = { tools: question.tools, signal: new AbortController().signal, report: async () => {} };
    const answer = await model((name, input = {}) => callTool(task, name, input), question);
    const parsed = question.output.safeParse(answer);
    if (!parsed.success) throw new Error(z.prettifyError(parsed.error));
    return parsed.data;
  };
}

/** One score for each line of a prompt's `<criteria>`. */
export function scoresFor({ prompt }: { prompt: string }, score = 9, evidence = ["e1"]) {
  const lines = /<criteria>(.*)<\/criteria>/s.exec(prompt)?.[1] ?? "";
  const ids = [...lines.matchAll(/^- (\S+): /gm)].map((match) => match[1]);
  return {
    scores: ids.map((id) => ({ id, score, evidence, explanation: "It held.", feedback: "Tighten the header." })),
  };
}

/** What an evaluator is given, around a target and a fake model. */
export function evaluationOf(
  target: CheckTarget & { evidence: EvidenceLocker },
  model: Model,
  rest: Partial<EvaluationContext> = {},
): EvaluationContext {
  return {
    ...target,
    contract: { criteria: [] },
    criteria: [{ id: "functionality", description: "Real tasks can be finished." }],
    spec: "# Notes",
    brief: "A notes app",
    scope: "Writing notes.",
    pages: true,
    skills: [],
    results: [],
    checker: undefined as never,
    readTools: [],
    ask: asking(model),
    reproduce: () => Promise.reject(new Error("This test reports no bug.")),
    ...rest,
  };
}
