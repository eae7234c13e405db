/**
 * The built-in evaluators.
 * @module sparloop/evaluators
 */
export type {
  BrowserOptions,
  CodeOptions,
  CodeReviewOptions,
  JudgeOptions,
  Matcher,
  PageAtHand,
  PageSession,
  Target,
} from "@sparloop/evaluators";
export {
  api,
  browser,
  code,
  codeReview,
  defaultEvaluators,
  definePageStep,
  findBrowser,
  judge,
  matcherSchema,
  mismatch,
  pageOf,
  targetSchema,
} from "@sparloop/evaluators";
