export { api } from "./api";
export { type BrowserOptions, browser } from "./browser";
export { findBrowser } from "./browser/find-browser";
export { createChecker } from "./checks/checker";
export { type CodeOptions, code } from "./code/code";
export { readContract } from "./contract-file/read-contract";
export { defaultEvaluators } from "./default-evaluators";
export { type CodeReviewOptions, codeReview } from "./judge/code-review";
export { type JudgeOptions, judge } from "./judge/judge";
