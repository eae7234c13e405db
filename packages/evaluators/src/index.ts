export { type CodeOptions, code } from "./code/code";
export { readContract } from "./contract-file/read-contract";
export { type CodeReviewOptions, codeReview } from "./judge/code-review";
export { type JudgeOptions, judge } from "./judge/judge";
