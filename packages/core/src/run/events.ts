import type { AgentEvent, AgentStep, Role } from "../agent";
import type { AppConfig } from "../app";
import type { Contract, Criterion, Step } from "../contract/contract";
import type { LeftOut } from "../left-out";
import type { NetworkContact } from "../network";
import type { Revision } from "../project/project";
import type { CheckResult, CriterionResult, Gap, Held } from "../results";
import type { Isolation } from "../shell";
import type { Spec } from "../spec";
import type { UsageDelta } from "../usage";
import type { Placement } from "../workspace";
import type { RunSettings } from "./settings";

/** The version of the journal's format. It stands in the first entry. */
export const JOURNAL_VERSION = 2;

/** How a run ended. One that is `stopped`, or `waiting` for a person, can be resumed. */
export type RunStatus = "passed" | "failed" | "stopped" | "waiting";

/** Whether a run with this status has passed or failed. */
export function hasVerdict(status: RunStatus | undefined): status is "passed" | "failed" {
  return status === "passed" || status === "failed";
}

/** Why a run stopped or waits, or failed before its rounds were used up. The union is open. */
export type StopReason =
  | "aborted"
  | "paused"
  | "budget"
  | "rejected"
  | "approval"
  | "base"
  | "sprint"
  | "error"
  | "credentials"
  | "spend-cap"
  | "store"
  | "no-progress"
  | (string & {});

/** The generator's case that a gate is wrong. */
export interface Dispute {
  /** The id of a criterion, the path of a protected file, or `app` for the app's commands. */
  id: string;
  reason: string;
  /** With the id `app`: the commands that it asks for. */
  app?: AppConfig;
}

/** A change to what was agreed, or the refusal of one. */
export interface Amendment {
  /**
   * - `dispute`: the evaluator ruled on the generator's case.
   * - `superseded`: a later sprint replaced an earlier criterion or flow.
   * - `guard`: a check passed before the work, so it only guards; or the guards that cover a feature failed, and so are ordinary checks.
   * - `dropped`: a guard did not hold before the work.
   */
  kind: "dispute" | "superseded" | "guard" | "dropped";
  /** The id of the criterion, or the flow, file or `app`. */
  id: string;
  /** False for a dispute that was turned down. */
  upheld: boolean;
  reason: string;
  /** The generator's case, in a dispute. */
  claim?: string;
  before?: Criterion;
  after?: Criterion;
}

/** What looked wrong in an app that was being learned. Its last step asserts the right behaviour, and failed. */
export interface SuspectedBug {
  title: string;
  description: string;
  steps: Step[];
  /** How that step failed. */
  seen: string;
}

/** A contract in negotiation. */
export interface ContractDraft {
  /** The whole contract so far, with this sprint's criteria in it. */
  contract: Contract;
  /** Why each criterion or flow of an earlier sprint was changed. */
  reasons: { id: string; reason: string }[];
}

/** A check that did not behave on the base commit as its author meant. */
export interface UnprovenCheck {
  criterion: string;
  index: number;
  /** `green`: a new check already passes. `red-guard`: a guard already fails. */
  problem: "green" | "red-guard";
  feedback: string;
}

/** A fact about a run. The journal is a list of these. Later releases add to this union. */
export type JournalEvent =
  | {
      type: "run.started";
      version: number;
      runId: string;
      settings: RunSettings;
      placement: Placement;
      isolation: Isolation;
    }
  | ({ type: "run.resumed"; isolation: Isolation } & Pick<
      RunSettings,
      "limits" | "budget" | "askedBudget" | "secrets" | "network"
    >)
  /** The base commit was tried before any work. `failing` are the inherited checks that fail there. */
  | { type: "base.surveyed"; started: boolean; failing: { criterion: string; index: number; feedback: string }[] }
  /**
   * In a follow-up, `spec` is the change, and `revision` is what it does to the rest of the product's spec.
   * For a small change the planner writes the `contract` too.
   */
  | { type: "plan.written"; spec: Spec; app: AppConfig; stack?: string; revision?: Revision; contract?: Contract }
  | { type: "plan.approved"; spec?: Spec }
  | { type: "plan.returned"; feedback: string }
  /** The integration evaluation is a sprint too, numbered after the last. */
  | { type: "sprint.started"; sprint: number; title: string; integration: boolean; base: string }
  | ({ type: "contract.proposed"; sprint: number; summary: string } & ContractDraft)
  | ({ type: "contract.reviewed"; sprint: number; agreed: boolean; feedback: string } & ContractDraft)
  | {
      type: "contract.proved";
      sprint: number;
      unproven: UnprovenCheck[];
      /** The checks that could not be evaluated on the base commit, and so were not seen to fail there. */
      untried?: { criterion: string; index: number }[];
      /** The keys of the problems that each audit finds on the base commit, if it could be run. */
      baseline: Record<string, string[]>;
      /** The tests that pass on the base commit, by the audit that runs them. */
      held?: Record<string, Held>;
      /** Why the base commit, which has files, did not start. No check was then seen to fail on it. */
      unstarted?: string;
    }
  | { type: "contract.settled"; sprint: number; contract: Contract; amendments: Amendment[]; bugs?: SuspectedBug[] }
  | { type: "round.started"; sprint: number; round: number; pivot: boolean }
  | {
      type: "round.built";
      sprint: number;
      round: number;
      summary: string;
      disputes: Dispute[];
      /** What the generator says mended each criterion that had failed. It is only for project memory. */
      fixes?: { id: string; fix: string }[];
      /** How many of the user's messages the generator had by its end. */
      told?: number;
      /** The name in the store of what the agent kept. */
      conversation?: string;
    }
  /** `diff` is the name in the store of the round's patch. */
  | {
      type: "round.checkpointed";
      sprint: number;
      round: number;
      commit: string;
      changed: boolean;
      diff?: string;
      leftOut?: LeftOut[];
    }
  /** A `replay` runs an amended contract's checks on a round that was evaluated before. */
  | {
      type: "round.evaluated";
      sprint: number;
      round: number;
      replay: boolean;
      passed: boolean;
      score: number | null;
      criteria: CriterionResult[];
      findings: Criterion[];
      gaps?: Gap[];
    }
  /** `approved` maps each protected path that may change to the commit whose version of it was approved. */
  | {
      type: "contract.amended";
      sprint: number;
      round: number;
      contract: Contract;
      app: AppConfig;
      approved: Record<string, string>;
      amendments: Amendment[];
    }
  /** The user changed the brief. `id` tells a request from others, so that one sent twice counts once. */
  | { type: "message.received"; id: string; text: string }
  /** The evaluator has brought the contract in line with the first `count` messages. `answer` is for the user. */
  | {
      type: "messages.heeded";
      sprint: number;
      count: number;
      answer: string;
      contract: Contract;
      amendments: Amendment[];
    }
  | { type: "pause.requested"; id: string }
  | { type: "rounds.compared"; sprint: number; rounds: [number, number]; winner: number | null }
  | { type: "sprint.ended"; sprint: number; passed: boolean; best: number; reason?: StopReason }
  /** `commit` has the files of the round that the run ends on, and the project's record in `.sparloop/`. */
  | { type: "run.delivered"; commit: string }
  /** After the run, the user took this round's files in place of the best. `commit` has them, with the record. */
  | { type: "round.picked"; sprint: number; round: number; commit: string }
  | ({ type: "usage"; role: Role; step: AgentStep } & UsageDelta)
  /** An agent's step is over, well or badly. `transcript` is a name in the store. */
  | { type: "agent.ended"; role: Role; step: AgentStep; agent: string; durationMs: number; transcript: string }
  /** An agent ran code by its own means, outside the sandbox. */
  | { type: "isolation.lost"; role: Role; agent: string }
  /** Model-written code asked for this outside host for the first time. */
  | ({ type: "network.contacted" } & NetworkContact)
  /** The harness or a provider was at fault. The command is tried again. */
  | { type: "command.failed"; command: string; message: string }
  | { type: "run.ended"; status: RunStatus; reason?: StopReason; message?: string };

/** An event with its place in the journal, from 0, and its time in milliseconds since 1970. */
export type JournalEntry = JournalEvent & {
  seq: number;
  at: number;
  /** How far the date has jumped since the entry before, as it does when a machine sleeps. That is no time at work. */
  jumpMs?: number;
};

/** Progress that is emitted and not journaled. Later releases add to this union. */
export type HarnessProgress =
  | { type: "command.started"; command: string; sprint?: number; round?: number }
  | { type: "agent.started"; role: Role; step: AgentStep; agent: string }
  | (Exclude<AgentEvent, { type: "usage" | "isolation" }> & { role: Role; step: AgentStep })
  | { type: "check.ended"; result: CheckResult; done: number; total: number }
  | { type: "warning"; message: string };

/** All that a run emits. The union is open: ignore the types that you do not know. */
export type HarnessEvent = (JournalEntry | (HarnessProgress & { at: number })) & { runId: string };
