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
  createChecker,
  defaultEvaluators,
  definePageStep,
  exportSuite,
  findBrowser,
  judge,
  matcherSchema,
  mismatch,
  pageOf,
  readContract,
  targetSchema,
} from "@sparloop/evaluators";
