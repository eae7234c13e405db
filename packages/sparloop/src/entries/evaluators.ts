/**
 * The built-in evaluators.
 * @module sparloop/evaluators
 */
export type { BrowserOptions, CodeOptions, CodeReviewOptions, JudgeOptions } from "@sparloop/evaluators";
export { api, browser, code, codeReview, defaultEvaluators, judge } from "@sparloop/evaluators";
