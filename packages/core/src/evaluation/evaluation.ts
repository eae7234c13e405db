import type { AppConfig } from "../app";
import type { Checker, CheckOptions } from "../contract/checker";
import type { Contract, Criterion } from "../contract/contract";
import type { Ask, EvaluationContext, Evaluator, EvaluatorCriterion } from "../evaluator";
import type { EvidenceLocker } from "../evidence";
import type { CriterionResult, Gap } from "../results";
import type { Scoring } from "../run/settings";
import type { Checkout } from "../workspace";
import type { Baseline } from "./held";

/** One look at one version of an app. A round and `verify` both are one. */
export interface Evaluation
  extends Pick<
    EvaluationContext,
    "spec" | "brief" | "scope" | "pages" | "skills" | "usersOwn" | "firstLook" | "previous"
  > {
  checkout: Checkout;
  app: AppConfig;
  contract: Contract;
  evaluators: Evaluator[];
  checker: Checker;
  rubric: EvaluatorCriterion[];
  scoring: Scoring;
  /** What audits are held to. Without it, no audit is run. */
  baseline?: Baseline;
  /** What evaluators said of this same commit before. A model is not asked again: it would be paid for another roll of the dice. */
  earlier?: CriterionResult[];
  /** `earlier` holds for the evaluators that ask no model too. */
  replay?: boolean;
  /** Ids that a finding may not take, beside those of `contract`. */
  takenIds?: string[];
  /** Without it, what needs a model is skipped. */
  ask?: Ask;
  evidence: EvidenceLocker;
  evaluatorMs: number;
  signal: AbortSignal;
  onCheck?: CheckOptions["onCheck"];
  /** Takes the failures that count against nobody out of the checks' results. */
  excuse?(results: CriterionResult[]): CriterionResult[];
  /** When to look for gaps. By default, never. */
  gaps?: "always" | "if-passing";
  /** A second checkout of the same files, in which the judge can start while slow checks are still running. */
  aside?(): Promise<Checkout>;
  /** Further gates, which are tried once the app has been stopped. */
  afterwards?(results: CriterionResult[]): Promise<CriterionResult[]>;
  /** Called before the evaluation rejects, if it has findings by then. What it had not come to is `error`. */
  onCutShort?(observed: Observed): Promise<void>;
}

/** What the gates that start the app in other ways need of an evaluation. A self-check keeps no evidence. */
export type Delivering = Pick<Evaluation, "app" | "contract" | "checker" | "signal"> &
  Partial<Pick<Evaluation, "evidence">>;

/** What an evaluation saw. */
export interface Observed {
  criteria: CriterionResult[];
  /** The bugs that were reproduced and the guards that closed gaps, as criteria. Their results are among `criteria`. */
  findings: Criterion[];
  /** Undefined unless they were looked for. */
  gaps?: Gap[];
}

/** The gate that fails when the app cannot be installed or started. */
export const APP_GATE = "app-starts";
/** The gate that fails when a protected file has changed. */
export const PROTECTION_GATE = "protected-files";
/** The gate that fails when the new code does not work on the old code's data. */
export const UPGRADE_GATE = "upgrade";
/** The gate that fails when a new app does not work after the commands that a newcomer would type. */
export const FIRST_START_GATE = "first-start";
