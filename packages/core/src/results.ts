import type { Evidence } from "./evidence";

/**
 * `failed` is the app's fault. `error` means that it could not be evaluated, which is neither a pass nor the
 * generator's fault. `skipped` means that it needs a judge and there was none.
 */
export type Status = "passed" | "failed" | "error" | "skipped";

/** How one check went. A check with `each` has one result for all of its values. */
export interface CheckResult {
  /** The id of its criterion. */
  criterion: string;
  /** Its place among that criterion's checks, from 0. */
  index: number;
  name?: string;
  status: Exclude<Status, "skipped">;
  /** Empty if it passed. Otherwise it starts `step 6 (request): ` and says what was expected and what was seen. */
  feedback: string;
  /** The check's own step that failed, from 1. */
  failedStep?: number;
  /** It failed, and reruns showed that the app is only slow: it passes reliably at a person's pace. */
  flaky?: boolean;
  /** How a flaky check failed the first time. */
  firstFailure?: string;
  evidence: Evidence[];
  durationMs: number;
}

/** A round, by its sprint and its number in that sprint. Both count from 1. */
export interface RoundRef {
  sprint: number;
  round: number;
}

/** How many tests passed, and the names of those that have one. A name is the same in every round. */
export interface Held {
  count: number;
  names: string[];
}

/** How one criterion went. */
export interface CriterionResult {
  id: string;
  description: string;
  /** Every gate must pass. Scores are averaged. A note only informs. */
  kind: "gate" | "score" | "note";
  status: Status;
  /** What the generator is told. */
  feedback: string;
  score?: number;
  weight?: number;
  threshold?: number;
  /** Why the judge gave its score. The generator never sees it. */
  reasoning?: string;
  checks?: CheckResult[];
  /** One of its checks passed only when run again. */
  flaky?: boolean;
  evidence?: Evidence[];
  /** It could not be tried, for a cause that another result gives, such as that of `app-starts`. */
  blocked?: boolean;
  /** The tests that passed before the work and did not pass now, whether or not the evaluator has allowed that. */
  lost?: Held;
  /** It passed once, and this is the round that broke it. */
  brokenIn?: RoundRef;
}

/** Something that could break with no check failing. It fails nothing by itself. */
export interface Gap {
  /** `unexamined` is what could not be searched for gaps. */
  kind: "unnoticed-write" | "unrestarted-write" | "untouched-route" | "untouched-control" | "unexamined";
  /** What it is about, as in `PUT /api/title` or `button "Export"`. */
  subject: string;
  /** Why it is a gap, in a sentence. */
  message: string;
}
