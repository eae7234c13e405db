import type { Role } from "../agent";
import type { AppConfig } from "../app";
import type { Contract } from "../contract/contract";
import type { LeftOut } from "../left-out";
import type { NetworkContact } from "../network";
import type { CriterionResult, Gap } from "../results";
import type { Isolation } from "../shell";
import type { Spec } from "../spec";
import type { Usage } from "../usage";
import type { Amendment, RunStatus, StopReason, SuspectedBug } from "./events";
import type { Mode } from "./modes";
import type { Budget, Limits } from "./settings";

/** One build and its evaluation. */
export interface RoundResult {
  /** Its number in the sprint, from 1. */
  round: number;
  /** The checkpoint that was evaluated. */
  commit: string;
  /** Whether every gate and every score passed. */
  passed: boolean;
  /** The weighted average, or null if nothing was scored. */
  score: number | null;
  /** The build was told to drop its direction and try another. */
  pivot: boolean;
  /** The result of each gate, score and note. */
  criteria: CriterionResult[];
  /** What the generator said of its work. It decides nothing. */
  summary: string;
  /** The name in the store of the round's patch. */
  diff?: string;
  /** What the generator wrote and the checkpoint did not take, such as a file with a secret in it. */
  leftOut?: LeftOut[];
}

/** One sprint, or the integration evaluation. */
export interface SprintResult {
  /** Its number, from 1. */
  sprint: number;
  /** The sprint's title in the spec. */
  title: string;
  /** How the sprint ended. */
  status: "passed" | "failed" | "unfinished";
  /** False if the negotiation ran out of exchanges, so that the evaluator's version of the contract stands. */
  agreed: boolean;
  /** The rounds that have been evaluated. */
  rounds: RoundResult[];
  /** The number of the best round, on which the sprint ends. */
  best?: number;
}

/** How a run ended. */
export interface RunResult {
  /** Give it to `runHarness` to resume the run. */
  runId: string;
  /** A run that is `stopped`, or `waiting` for a person, can be resumed. */
  status: RunStatus;
  /** Why it stopped, or why it failed early. `unfinished` is a run that is still going, or was killed. */
  reason?: StopReason;
  /** The reason in a sentence, with the next step. */
  message?: string;
  /** What the user asked for. */
  prompt: string;
  /** What the user said to the run after the prompt, in order. */
  messages?: string[];
  /** The way of working. */
  mode: Mode;
  /** Holds the best round's files. After a stop, it holds the work so far. */
  workdir: string;
  /** The branch that has the run's commits. */
  branch: string;
  /**
   * Once the run has passed or failed: the best round, or the one that the user picked, with `.sparloop/` added.
   * Before that: the best round so far.
   */
  commit?: string;
  /** The spec, once there is one. */
  spec?: Spec;
  /** How the app is installed and started. */
  app: AppConfig;
  /** Every criterion of every sprint, as amended, with the reproduced findings. */
  contract: Contract;
  /** Each sprint, with its rounds. */
  sprints: SprintResult[];
  /** The evaluation of the whole, after several sprints. Its first round has no build. */
  integration?: SprintResult;
  /** How many criteria the base commit brought, and their checks that failed there, which are not held against the run. */
  inherited?: { criteria: number; failing: { id: string; feedback: string }[] };
  /** Each change to a criterion, a protected file or the app's commands, and each refusal of one. */
  amendments: (Amendment & { sprint: number; round?: number })[];
  /** What could break in the best round with no check failing. They are looked for only in a round whose checks pass. */
  gaps?: Gap[];
  /** What `learn` saw that looked wrong, and so wrote no guard for. */
  bugs?: SuspectedBug[];
  /** What the run has spent, over all resumes. */
  usage: Usage;
  /** Spend and time of each role's agent. */
  roles: Record<Role, Usage & { durationMs: number }>;
  /** The limits that held. */
  limits: Limits;
  /** The budget that held. */
  budget: Budget;
  /** When it started, in milliseconds since 1970. */
  startedAt: number;
  /** Time spent working, over all resumes. */
  durationMs: number;
  /** What confined model-written code. */
  isolation: Isolation;
  /** The outside hosts that model-written code contacted or was refused. Absent if none was seen. */
  network?: NetworkContact[];
}
