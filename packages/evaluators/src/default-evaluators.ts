import type { Evaluator } from "@sparloop/core";
import { api } from "./api";
import { browser } from "./browser";
import { code } from "./code/code";
import { judge } from "./judge/judge";

/** The evaluators that a run has unless it is given others: `[browser(), api(), code(), judge()]`. */
export function defaultEvaluators(): Evaluator[] {
  return [browser(), api(), code(), judge()];
}
