import type { AppConfig } from "../app";
import type { Contract } from "../contract/contract";
import type { LeftOut } from "../left-out";
import type { NetworkContact } from "../network";
import type { Revision } from "../project/project";
import type { CriterionResult, Gap, Held } from "../results";
import type { Isolation } from "../shell";
import type { Spec } from "../spec";
import type { Usage } from "../usage";
import type { Placement } from "../workspace";
import type { ContractDraft, Dispute, JournalEvent, StopReason, UnprovenCheck } from "./events";
import type { RunResult } from "./result";
import type { RunSettings } from "./settings";

/** A round, as far as it has come. */
export interface RoundState {
  round: number;
  pivot: boolean;
  next: "build" | "checkpoint" | "evaluate" | "done";
  /** An earlier try at this build may have left work in the folder. */
  interrupted: boolean;
  /** How many messages the user had sent when it started. */
  briefed: number;
  /** How many messages its code was written with. */
  told: number;
  summary: string;
  /** The disputes that still wait for a ruling. */
  disputes: Dispute[];
  /** What the generator says mended each criterion that had failed. */
  fixes: { id: string; fix: string }[];
  conversation?: string;
  /** Until the checkpoint, it is the commit that the build starts from. */
  commit: string;
  changed: boolean;
  diff?: string;
  leftOut?: LeftOut[];
  criteria: CriterionResult[];
  gaps?: Gap[];
  passed: boolean;
  score: number | null;
  /** The revision of the contract that `criteria` answers. */
  revision: number;
}

/** A sprint's contract on its way to being settled. */
export interface Negotiation {
  next: "learn" | "propose" | "review" | "prove" | "settle" | "done";
  draft: ContractDraft;
  /** The generator's last version, which tells whose check an unproven one is. */
  proposal?: Contract;
  /** What the other side last said. */
  message: string;
  exchanges: number;
  agreed: boolean;
  unproven: UnprovenCheck[];
  /** How often unproven checks have gone back to their author. */
  returns: number;
}

/** A sprint, as far as it has come. */
export interface SprintState {
  sprint: number;
  title: string;
  integration: boolean;
  base: string;
  negotiation: Negotiation;
  /** The ids of the criteria that earlier sprints and runs left. */
  inherited: string[];
  rounds: RoundState[];
  /** The tests that pass on `base`, by the audit that runs them. */
  held?: Record<string, Held>;
  /** Each protected path that may change, with the commit whose version of it was approved. */
  approved: Record<string, string>;
  comparisons: { rounds: [number, number]; winner: number | null }[];
  /** It had failed after this many rounds, and was given more. They go on from the best. */
  reopened?: { rounds: number; best: number };
  ended?: { passed: boolean; best: number; reason?: StopReason };
  /** The run has waited after this sprint, so a resume goes on to the next. */
  waited?: boolean;
}

/** All that is known of a run: the fold of its journal. It is plain JSON. */
export interface RunState {
  runId: string;
  /** How many entries the journal has. */
  seq: number;
  settings: RunSettings;
  placement: Placement;
  isolation: Isolation;
  contacts?: NetworkContact[];
  /** What was seen of the base commit. `key` is that of the check that failed. */
  survey?: { started: boolean; failing: { criterion: string; key: string; feedback: string }[] };
  spec?: Spec;
  specRevision?: Revision;
  /** The contract of a small change, which the planner wrote. It is not negotiated, and no rubric is scored. */
  planned?: Contract;
  /** The spec may be built. */
  approved: boolean;
  /** Why the user sent the spec back. */
  planFeedback?: string;
  app: AppConfig;
  /** The commands with which the base commit was run, before any ruling changed them. */
  baseApp?: AppConfig;
  stack?: string;
  /** Every criterion so far, as amended. */
  contract: Contract;
  /** Goes up whenever a sprint's gates change, so that rounds evaluated before are known to be stale. */
  revision: number;
  /** The revision at which the app's commands last changed. Rounds evaluated before it saw another app. */
  appRevision: number;
  /** The keys of the hidden checks that have failed, and so are hidden no more. */
  revealed: string[];
  /** For each audit, the problems that the project has had since before the run. */
  baseline?: Record<string, string[]>;
  /** What the user has said since the prompt. */
  messages: string[];
  /** How many of the messages the contract answers. */
  heeded: number;
  /** The ids of all messages and requests to pause. */
  requests: string[];
  /** The run is to stop before its next step. */
  pausing?: boolean;
  sprints: SprintState[];
  amendments: RunResult["amendments"];
  bugs?: RunResult["bugs"];
  usage: Usage;
  roles: RunResult["roles"];
  /** The faults of the harness or a provider since the last step that worked. */
  failures: { command: string; message: string }[];
  startedAt: number;
  lastAt: number;
  elapsedMs: number;
  /** The commit that is handed over: the best round, or the one that the user picked, with the project's record. */
  delivered?: string;
  ended?: Omit<Extract<JournalEvent, { type: "run.ended" }>, "type">;
}

/** A value that the state machine guarantees at this point. */
export function required<Value>(value: Value | undefined, what: string): Value {
  if (value === undefined) throw new Error(`The run has no ${what} at a point where it must have one.`);
  return value;
}

/** The sprint under way. */
export function currentSprint(state: RunState): SprintState {
  return required(state.sprints.at(-1), "sprint");
}

/** The round under way. */
export function currentRound(state: RunState): RoundState {
  return required(currentSprint(state).rounds.at(-1), "round");
}

/** The round that a finished sprint ended on. */
export function finalRound(sprint: SprintState | undefined): RoundState | undefined {
  return sprint?.ended && sprint.rounds[sprint.ended.best - 1];
}

/** The round whose work a round of the current sprint continues: the one before it, or the last sprint's best. */
export function roundBefore(state: RunState, round: number): RoundState | undefined {
  const { rounds, reopened } = currentSprint(state);
  const number = reopened?.rounds === round - 1 ? reopened.best : round - 1;
  return rounds[number - 1] ?? finalRound(state.sprints.at(-2));
}
