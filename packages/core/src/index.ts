export * from "./agent";
export * from "./app";
export * from "./call-tool";
export * from "./clip-log";
export * from "./contract/checker";
export {
  type Check,
  type Contract,
  type ContractProblem,
  type Criterion,
  isChecked,
  type ParsedContract,
  type Step,
  stepsOf,
  stepsReached,
} from "./contract/contract";
export { hasStandInFor, standInNamedBy, unmetNeeds } from "./contract/needs";
export * from "./contract/step";
export { splitOutside, textOfWord, wordOfText } from "./drafting/line-words";
export { checkSpec, specSchema } from "./drafting/spec-schema";
export { criterionInput, stepsInput } from "./drafting/step-inputs";
export { withShortForm } from "./drafting/step-line";
export { abortable, MAX_TIMER_MS, pause } from "./driver/abortable";
export * from "./driver/context";
export * from "./driver/drive";
export { type Journal, openJournal } from "./driver/journal";
export { type Redact, redactor, sealer, telltales } from "./driver/redaction";
export { type ErrorCode, messageOf, SparloopError } from "./errors";
export * from "./evaluation/evaluate-app";
export { APP_GATE, type Evaluation, FIRST_START_GATE, PROTECTION_GATE } from "./evaluation/evaluation";
export { wordGap } from "./evaluation/gaps";
export { TYPE_CHECK_SCRIPTS } from "./evaluation/protection";
export * from "./evaluator";
export * from "./evidence";
export { excerpt } from "./excerpt";
export * from "./in-turn";
export * from "./json-schema";
export * from "./left-out";
export * from "./memory";
export * from "./network";
export * from "./project/project";
export * from "./prompts/design-skill";
export type { Prompts } from "./prompts/house-rules";
export { keepsCommands } from "./prompts/plan";
export { PRECEDENCE, renderAuthors, type UsersOwn } from "./prompts/precedence";
export { renderSkills } from "./prompts/skills";
export * from "./refuse-bad-options";
export * from "./results";
export * from "./rubrics";
export * from "./run/apply";
export { budgetFor, DEFAULT_USD, overBudget, UNPRICED_CAP } from "./run/budget";
export { decide } from "./run/decide";
export * from "./run/events";
export { isPastMessages } from "./run/messages";
export * from "./run/modes";
export * from "./run/result";
export * from "./run/result-of";
export { formatScore, verdictOn } from "./run/scoring";
export * from "./run/settings";
export { type RunState, required } from "./run/state";
export { trySteps } from "./self-check/try-steps";
export * from "./shell";
export { type Feature, renderSpec, type Skill, type Spec, type SprintPlan } from "./spec";
export * from "./stand-in";
export * from "./store";
export { bullets, clip, paragraphs, section } from "./text";
export * from "./tool";
export { addUsage, NO_USAGE, type Usage, type UsageDelta } from "./usage";
export * from "./workspace";
