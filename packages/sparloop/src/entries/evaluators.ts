/**
 * The built-in evaluators.
 * @module sparloop/evaluators
 */
export type {
  BrowserOptions,
  CodeOptions,
  CodeReviewOptions,
  Conditions,
  DialogPlan,
  ExpectDialog,
  ExportOptions,
  JudgeOptions,
  Matcher,
  PageAtHand,
  PageRecord,
  PageSession,
  Purpose,
  Settling,
  Tabs,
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
