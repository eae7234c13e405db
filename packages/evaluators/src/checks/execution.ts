import {
  type CheckResource,
  type CheckTarget,
  type Evidence,
  MAX_TIMER_MS,
  type StepContext,
  type StepOutcome,
} from "@sparloop/core";
import { LIMITS } from "./limits";
import { encodedTwice } from "./origins";
import type { Unfolded } from "./unfold";
import { isRecord, show } from "./values";
import { startingVariables, type Variables } from "./variables";
import type { Vocabulary } from "./vocabulary";
import { timeoutOf, within } from "./waiting";

/** What the steps of one execution of a check, or of one session, share. */
export interface Execution {
  variables: Variables;
  context(user: string): StepContext;
  /** Takes a valid step. It rejects if the step cannot be evaluated: it lacks something, throws or hangs. */
  take(step: Unfolded): Promise<StepOutcome>;
  /** What the resources know of a failure. */
  explain(): Promise<{ details: string[]; evidence: Evidence[] }>;
  /** Ends whatever is still running. It never rejects. */
  close(): Promise<void>;
}

/** How fast an execution goes. */
type Pace = "usual" | "patient" | "hurried";

const EXPLAIN_MS = 40_000;
const CLOSE_MS = { usual: 5000, aborted: 500 };

/** Starts an execution. Nothing is opened until a step asks for it. */
export function startExecution(vocabulary: Vocabulary, target: CheckTarget, pace: Pace): Execution {
  const variables = startingVariables();
  const resources = new Map<string, Promise<CheckResource>>();
  const startedAt = Date.now();
  const ended = new AbortController();
  const signal = AbortSignal.any([target.signal, ended.signal]);
  // What a wrong path causes may show only some steps later.
  let doubt: string | undefined;

  const resource = <Resource extends CheckResource>(key: string, create: () => Promise<Resource> | Resource) => {
    if (signal.aborted) return Promise.reject(signal.reason);
    let made = resources.get(key);
    if (!made) {
      made = Promise.resolve().then(vocabulary.resources[key] ?? create);
      made.catch(() => resources.delete(key));
      resources.set(key, made);
    }
    return made as Promise<Resource>;
  };
  const context = (user: string): StepContext => ({
    ...target,
    signal,
    user,
    patient: pace === "patient",
    hurried: pace === "hurried",
    startedAt,
    save: (name, value) => void variables.set(name, value ?? null),
    resource,
  });

  return {
    variables,
    context,
    async take({ definition, written, input, user }) {
      if (!definition) throw new Error("no evaluator owns this step");
      signal.throwIfAborted();
      const lacking = lackOf(definition.needs, target);
      if (lacking) throw new Error(lacking);
      const allowed = 2 * (timeoutOf(input) ?? 0);
      const ms = Math.min((definition.timeLimitMs ?? LIMITS.stepMs) + allowed, MAX_TIMER_MS);
      const late = (): never => {
        throw new Error(`the step did not end within its limit of ${ms / 1000} s`);
      };
      const running = Promise.resolve().then(() => definition.run(input, context(user)));
      const outcome = outcomeOf(await within(running, { ms, late, signal }));
      doubt ??= encodedTwice(input, JSON.stringify(written ?? input))[0]?.text;
      if (outcome.failure === undefined || !doubt) return outcome;
      return { ...outcome, failure: `${outcome.failure}\nThe check may be at fault: ${doubt}.` };
    },
    async explain() {
      const explanations = await Promise.all(
        [...resources.values()].map((made) => {
          const explaining = made.then((each) => each.explain?.());
          return within(explaining, { ms: EXPLAIN_MS, late: () => undefined, signal }).catch(() => undefined);
        }),
      );
      return {
        details: explanations.flatMap((explanation) => explanation?.details ?? []),
        evidence: explanations.flatMap((explanation) => explanation?.evidence ?? []),
      };
    },
    async close() {
      ended.abort(new Error("the check has ended"));
      const closing = Promise.allSettled([...resources.values()].map(async (made) => (await made).close?.()));
      resources.clear();
      await within(closing, { ms: CLOSE_MS.usual, late() {}, signal: target.signal }).catch(() =>
        within(closing, { ms: CLOSE_MS.aborted, late() {} }),
      );
    },
  };
}

function lackOf(needs: string | undefined, { app }: CheckTarget): string | undefined {
  if (needs === "server" && !app.url) return "it needs a server, and the app has none. Give a start command or a URL.";
  if (needs === "database" && !app.database) return "it needs the app's database, and none is named. Set app.database.";
  return undefined;
}

/** A plugin that answers `false` or `{ passed: false }` must not be taken to have passed. */
function outcomeOf(returned: unknown): StepOutcome {
  if (returned === undefined) return {};
  const isOutcome =
    isRecord(returned) &&
    Object.keys(returned).every((key) => ["failure", "observed", "evidence", "conclusive"].includes(key)) &&
    ["string", "undefined"].includes(typeof returned.failure);
  if (isOutcome) return returned;
  throw new Error(`the step returned ${show(returned)}. Return nothing to pass, or { failure: "what was wrong" }.`);
}
