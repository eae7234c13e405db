/**
 * Runs, verification, and the types that plugins are written against.
 * @module sparloop
 */
export type {
  Agent,
  AgentEvent,
  AgentReadiness,
  AgentStep,
  AgentTask,
  Amendment,
  App,
  AppConfig,
  Approval,
  Ask,
  AskedBudget,
  Assessment,
  AttachedFile,
  Audit,
  AuditContext,
  AuditReport,
  Budget,
  Call,
  CallFilter,
  Check,
  Checker,
  CheckOptions,
  CheckResource,
  CheckResult,
  CheckSession,
  CheckTarget,
  CommandOptions,
  CommandResult,
  ComparisonContext,
  Contract,
  ContractDraft,
  ContractProblem,
  Conversation,
  Criterion,
  CriterionResult,
  Dispute,
  ErrorCode,
  EvaluationContext,
  Evaluator,
  EvaluatorCriterion,
  Evidence,
  EvidenceLocker,
  ExplorationContext,
  Feature,
  Finding,
  Gap,
  GapSurvey,
  HarnessEvent,
  HarnessProgress,
  Held,
  Isolation,
  JournalEntry,
  JournalEvent,
  Lease,
  LeftOut,
  Limits,
  Mode,
  ModeRules,
  NetworkContact,
  NetworkPolicy,
  ParsedContract,
  Placement,
  Project,
  ProjectMemory,
  Prompts,
  Question,
  RecordedCall,
  Revision,
  Role,
  RoundRef,
  RoundResult,
  RunningProgram,
  RunningStandIn,
  RunResult,
  RunSettings,
  RunStatus,
  Scoring,
  Shell,
  Skill,
  SpawnOptions,
  Spec,
  SprintPlan,
  SprintResult,
  Stack,
  StandIn,
  StandInContext,
  StandInServer,
  Status,
  Step,
  StepContext,
  StepDefinition,
  StepOutcome,
  StopReason,
  Store,
  Stub,
  SuspectedBug,
  Tool,
  ToolImage,
  ToolResult,
  UnprovenCheck,
  Usage,
  UsageDelta,
  UsersOwn,
} from "@sparloop/core";
export {
  addUsage,
  callTool,
  checkSpec,
  combineApps,
  DEFAULT_USD,
  DESIGN_SKILL as designSkill,
  defineEvaluator,
  defineStep,
  defineTool,
  describeLeftOut,
  formatScore,
  hasServer,
  hasVerdict,
  MODES,
  messageOf,
  NO_USAGE,
  renderSpec,
  resultOf,
  SparloopError,
  specSchema,
} from "@sparloop/core";
export type { CustomerCriterion, CustomerEvent, CustomerFact } from "@sparloop/report";
export type { BatchJob, BatchOptions, BatchResult, BatchRun } from "../batch/options";
export { readJobs } from "../batch/read-jobs";
export { runBatch } from "../batch/run-batch";
export { type ProjectToolsOptions, projectTools } from "../companion/project-tools";
export { type StopHookAnswer, type StopHookOptions, stopHook } from "../companion/stop-hook";
export { type BatchConfiguration, type Config, defineConfig } from "../config";
export { createHarness, type Harness, type HarnessEvents, runHarness } from "../harness/harness";
export type { HarnessOptions } from "../harness/options";
export type { JobData } from "../job";
export { type LearnOptions, type LearnResult, learn } from "../learn";
export { type Accepted, type AcceptOptions, accept } from "../runs/accept";
export type { Attachment } from "../runs/attachments";
export { type FollowRunOptions, followRun, type RunEntry } from "../runs/follow-run";
export { type ListedRun, type ListRunsOptions, listRuns, readRun } from "../runs/list-runs";
export { type PickRoundOptions, pickRound } from "../runs/pick-round";
export { type ServeAppOptions, type ServedApp, serveApp } from "../runs/serve-app";
export { pauseRun, type SayOptions, sayToRun } from "../runs/steer-run";
export type { RunAddress, RunsPlace } from "../runs/stored-run";
export { STACKS as stacks } from "../stacks";
export { type VerifyOptions, type VerifyResult, verify } from "../verify";
export type { SubjectOptions } from "../verify-subject";
