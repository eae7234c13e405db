import type { CheckResult, Gap } from "../results";
import type { Contract, ParsedContract, Step } from "./contract";
import type { CheckTarget, StepContext, StepDefinition, StepOutcome } from "./step";

/** How a contract's checks are run. */
export interface CheckOptions {
  /** Proving red only asks whether a check passes, so a failure is neither waited out in full nor rerun. */
  provingRed?: boolean;
  /** Called as each check ends. */
  onCheck?(progress: { result: CheckResult; done: number; total: number }): void;
}

/** Steps taken one at a time, by someone who explores. Pages, cookies and variables last until `close`. */
export interface CheckSession {
  /** Takes a step. An invalid step, or one that could not be evaluated, rejects with the reason. */
  run(step: Step): Promise<StepOutcome>;
  /** What a step of this user would be given. */
  context(user: string): StepContext;
  close(): Promise<void>;
}

/** A search for what could break with no check failing. */
export interface GapSurvey {
  /** Runs these checks again, on data that it empties, and resolves to the gaps that all those added so far leave. */
  add(contract: Contract, target: CheckTarget): Promise<Gap[]>;
}

/** Reads and runs checks, in the vocabulary of a set of evaluators. */
export interface Checker {
  /** Every kind of step, by name. */
  steps: Record<string, StepDefinition>;
  /** Whether a step of a contract, or of its flows, opens a page. */
  opensPages(contract: Contract): boolean;
  /**
   * Validates a contract in full: its shape, each step, its variables and flows, and its limits. With `isNew`,
   * it also refuses likely slips that a stored contract may have.
   */
  parse(value: unknown, options?: { isNew?: boolean }): ParsedContract;
  /** The manual of checks for a model: flags, variables, targets, matchers, and the steps named (or all). */
  manual(steps?: string[]): string;
  /** Runs every check of a parsed contract, and resolves to one result for each. It rejects only when aborted. */
  run(contract: Contract, target: CheckTarget, options?: CheckOptions): Promise<CheckResult[]>;
  survey(): GapSurvey;
  open(target: CheckTarget, flows?: Contract["flows"]): CheckSession;
}
