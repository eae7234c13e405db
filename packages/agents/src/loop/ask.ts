import { type AgentTask, SparloopError } from "@sparloop/core";
import { waitUntil } from "../wait-until";
import { classify, Fault } from "./fault";
import { type Model, type Reply, type Request, type Tokens, usageOf } from "./model";

/** How patient a backend is with its provider. */
export interface RetryOptions {
  /** Tries at one request that keeps failing, 12 by default. Waiting for a rate limit uses up none. */
  attempts?: number;
  /** The first wait, 1000 ms by default. Each later one is twice as long, up to 60 times the first. */
  delayMs?: number;
  /** How long the provider may send nothing at all before a try fails: 5 minutes by default, and 30 for `aiSdk()`. */
  stallMs?: number;
}

/** Eight hours of waiting for a limit whose end the provider does not name. */
const MAX_LIMIT_WAITS = 500;

/** A reply, and the tokens that it was billed. */
export type BilledReply<Block> = Reply<Block> & { tokens: Tokens };

/**
 * Gets a reply, trying again for as long as that can help. Every try is reported as usage, and every wait as an event.
 * A fault that the same request would meet again is returned, for the caller may be able to change the request.
 */
export async function ask<Block>(
  task: Pick<AgentTask, "signal" | "report">,
  model: Model<Block>,
  request: Request<Block>,
  { attempts = 12, delayMs = 1000, stallMs = 300_000 }: RetryOptions,
): Promise<BilledReply<Block> | Fault> {
  const failures = { passing: 0, limit: 0 };
  for (;;) {
    task.signal.throwIfAborted();
    const outcome = await tryOnce(task, model, request, stallMs);
    if (!(outcome instanceof Fault)) return outcome;
    task.signal.throwIfAborted();
    if (outcome.kind !== "passing" && outcome.kind !== "limit") return outcome;

    const count = ++failures[outcome.kind];
    if (count >= (outcome.kind === "limit" ? MAX_LIMIT_WAITS : attempts)) return outcome;
    // The jitter keeps runs that failed together from coming back together.
    const backoff = delayMs * Math.min(2 ** (count - 1), 60) * (1 + Math.random() / 4);
    const until = Math.ceil(Date.now() + Math.max(backoff, outcome.waitMs ?? 0));
    await waitUntil(until, `${model.name}: ${outcome.message}`, task);
  }
}

async function tryOnce<Block>(
  task: Pick<AgentTask, "signal" | "report">,
  model: Model<Block>,
  request: Request<Block>,
  stallMs: number,
): Promise<BilledReply<Block> | Fault> {
  let tokens: Tokens = { inputTokens: 0, outputTokens: 0 };
  try {
    const reply = await model.ask(request, {
      signal: task.signal,
      stallMs,
      onText: (text) => void task.report({ type: "text", text }),
      onTokens(soFar) {
        tokens = soFar;
      },
    });
    return { ...reply, tokens };
  } catch (error) {
    return error instanceof Fault ? error : classify(model.readError(error), error);
  } finally {
    await task.report(usageOf(model, tokens));
  }
}

/** The error with which a task ends on a fault that nothing here can mend. */
export function giveUp(name: string, fault: Fault): SparloopError {
  const fail = (code: string, what: string, next: string): SparloopError =>
    new SparloopError(code, `${name} ${what}: ${fault.message}\n${next}`, { cause: fault.cause });
  switch (fault.kind) {
    case "credentials":
      return fail("credentials", "refused the credentials", "Check the key and what it may use, then resume the run.");
    case "spend-cap":
      return fail(
        "spend-cap",
        "is out of credit or at a spend cap",
        "Add credit or raise the cap, then resume the run.",
      );
    case "overflow":
      return fail(
        "provider",
        "cannot fit the task's first message",
        "Use a model with a larger context window, or an account that allows more tokens a minute.",
      );
    case "declined":
      return fail("provider", "declined to go on", "Reword the prompt, or give this role another model.");
    case "passing":
    case "limit":
      return fail("provider", "kept failing", "Check the connection and the provider's status, then resume the run.");
    default:
      return fail(
        "provider",
        "refused the request",
        "Check the model's id, the base URL (a local server's often ends in /v1) and the backend's options.",
      );
  }
}
