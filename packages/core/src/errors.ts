const BRAND = Symbol.for("sparloop.error");

/**
 * What kind of thing went wrong. Later releases add codes.
 *
 * - `misuse`: bad options, a bad contract, or something missing on this machine.
 * - `credentials`, `spend-cap`: the provider refused, and trying again cannot help. The run stops at once.
 * - `provider`: the backend gave up after its own retries.
 * - `turn-limit`: the agent used all of `task.maxTurns`.
 * - `bad-output`: the agent kept giving output that fails the task's schema.
 * - `budget`: the run's budget is used up.
 * - `diverged`: a replayed run has left its recording.
 * - `app`: an app that was to be served did not install or start.
 * - `leased`: another live driver holds the run.
 * - `store`: the journal is damaged, too new, or cannot be written.
 */
export type ErrorCode =
  | "misuse"
  | "credentials"
  | "spend-cap"
  | "provider"
  | "turn-limit"
  | "bad-output"
  | "budget"
  | "diverged"
  | "app"
  | "leased"
  | "store"
  | (string & {});

/** An error whose message names the thing, the cause and the next step. */
export class SparloopError extends Error {
  override readonly name = "SparloopError";
  /** What kind of thing went wrong. */
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
    Object.defineProperty(this, BRAND, { value: true });
  }

  /** Like `instanceof`, but it also holds across two copies of this package. */
  static is(error: unknown, code?: ErrorCode): error is SparloopError {
    return error instanceof Error && BRAND in error && (!code || (error as unknown as SparloopError).code === code);
  }
}

/** The message of anything that was thrown. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Whether trying again cannot help, or may not be paid for. */
export function endsTheRun(error: unknown): error is SparloopError {
  return SparloopError.is(error) && ["budget", "credentials", "spend-cap", "store"].includes(error.code);
}
