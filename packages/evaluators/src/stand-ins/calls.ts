import {
  type CallFilter,
  pause,
  type RecordedCall,
  type RunningStandIn,
  type Step,
  type StepContext,
  type StepOutcome,
} from "@sparloop/core";
import { z } from "zod";
import { excerpt, show } from "../checks/values";
import { retry, waitOf } from "../checks/waiting";

/** How long a count or a denial must hold, so that a second call right behind the first is seen. */
const SETTLE_MS = { usual: 250, patient: 1000 };

/** The fields that pick a stand-in's calls. */
export const filterFields = {
  service: z.string().min(1),
  when: z.string().min(1).optional(),
  method: z
    .string()
    .regex(/^[a-z]+$/i, "a method is one word, such as POST")
    .optional(),
  path: z
    .string()
    .regex(/^\/[^?]*$/, 'it starts with "/" and has no query: match that with "when"')
    .optional(),
};

/** The stand-in with this name. It throws if the instance has none. */
export function standInOf(name: string, { app }: StepContext): RunningStandIn {
  const running = new Map(Object.entries(app.standIns ?? {}));
  const standIn = running.get(name);
  if (standIn) return standIn;
  const others = running.size > 0 ? ` (it has: ${[...running.keys()].join(", ")})` : "";
  throw new Error(
    `the app has no stand-in ${show(name)}${others}. Name it in app.standIns (--stand-in), and let the harness start the app.`,
  );
}

/** Whether a step could mean another check's calls: nothing that picks them holds a value of this check's own. */
export function picksAnyones(step: Step): boolean {
  return ![step.when, step.path, step.to].some((field) => /(?<!\\)\{\{\s*(?!item\b|today\b)\w/.test(String(field)));
}

/** A filter in words, to follow "call" or "stub". */
export function wordFilter({ when, method, path }: CallFilter): string {
  const route = [method?.toUpperCase(), path].filter(Boolean).join(" ");
  return `${route && ` for ${route}`}${when === undefined ? "" : ` containing ${show(when, 80)}`}`;
}

/** What else the app sent since the check began, for a failure. */
export function wordOthers(service: string, context: StepContext): string {
  const calls = standInOf(service, context).calls({ since: context.startedAt });
  if (calls.length === 0) return `The app sent nothing to "${service}".`;
  return [
    `The last that the app sent to "${service}":`,
    ...calls.slice(-3).map((call) => excerpt(call.summary, 0, 500)),
  ].join("\n");
}

/** What {@link awaitCalls} waits for. */
interface Awaited {
  service: string;
  /** Such as `call for POST /v1/charges`. */
  what: string;
  count?: number;
  timeoutMs?: number;
  pick(standIn: RunningStandIn): RecordedCall[];
  /** One for each denial: whether a call breaks it. No call that is picked may. */
  denials: ((call: RecordedCall) => boolean)[];
  /** It is given at least one call, and only that one if it breaks a denial. */
  assess(calls: RecordedCall[]): StepOutcome;
}

/** Waits until there are `count` calls, or with no `count` any, and they are as expected. */
export async function awaitCalls(awaited: Awaited, context: StepContext): Promise<StepOutcome> {
  const { service, what, count, timeoutMs, pick, denials, assess } = awaited;
  const standIn = standInOf(service, context);
  const offender = (): RecordedCall | undefined => pick(standIn).find((call) => denials.some((breaks) => breaks(call)));
  const attempt = async (): Promise<StepOutcome> => {
    const offending = offender();
    if (offending) return { ...assess([offending]), conclusive: true };
    const calls = pick(standIn);
    if (count === undefined ? calls.length > 0 : calls.length === count) return calls.length > 0 ? assess(calls) : {};
    const failure = `expected ${count ?? "at least 1"} of: ${what}, saw ${calls.length}. ${wordOthers(service, context)}`;
    // A call too many cannot be taken back, and no slow machine causes one.
    return { failure, conclusive: calls.length > (count ?? 0) };
  };
  const hopeless = async (): Promise<boolean> =>
    pick(standIn).length > (count ?? Number.POSITIVE_INFINITY) || offender() !== undefined;
  const outcome = await retry(attempt, { ms: waitOf(timeoutMs, context), signal: context.signal, hopeless });
  if ((count === undefined && denials.length === 0) || outcome.failure !== undefined) return outcome;
  await pause(SETTLE_MS[context.patient ? "patient" : "usual"], context.signal);
  return count === undefined && !offender() ? outcome : attempt();
}
