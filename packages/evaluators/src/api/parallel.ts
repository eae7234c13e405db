import { defineStep } from "@sparloop/core";
import { z } from "zod";
import { LIMITS } from "../checks/limits";
import { type Matcher, matcherSchema, textMismatch } from "../checks/matcher";
import { show } from "../checks/values";
import { assess } from "./request";
import { asserts, requestSchema, saves } from "./request-schema";
import { send } from "./send";

const memberSchema = requestSchema
  .safeExtend({ do: z.literal("request").optional(), as: z.string().optional() })
  .refine(({ retry }) => !retry, 'requests that are sent at once cannot "retry"');

const parallelSchema = z
  .strictObject({
    requests: z.array(memberSchema).min(1).max(LIMITS.parallelRequests),
    statuses: matcherSchema.optional(),
  })
  .refine(({ requests, statuses }) => !Array.isArray(statuses) || statuses.length === requests.length, {
    path: ["statuses"],
    message: "it needs one status for each request",
  })
  .refine(
    ({ statuses }) => !Array.isArray(statuses) || statuses.every((status) => matcherSchema.safeParse(status).success),
    { path: ["statuses"], message: "each must be a status or a matcher" },
  );

/** Sends `request` steps at the same moment, to show a race. `statuses` lists their statuses in any order. */
export const parallel = defineStep({
  description:
    "{requests: [request steps], statuses?} sends them at the same moment, to show a race. " +
    "statuses are theirs in any order, as [201, 409].",
  input: parallelSchema,
  needs: "server",
  forJudge: true,
  asserts: ({ requests, statuses }) => statuses !== undefined || requests.some(asserts),
  saves: ({ requests }) => requests.flatMap(saves),
  async run({ requests, statuses }, context) {
    const gates = startingGates(requests.length);
    const results = await Promise.all(
      requests.map(async (input, index) => {
        const own = { ...context, user: input.as ?? context.user };
        const gate = gates[index];
        // One that cannot even connect must not hold back the others.
        const sent = await send(input, own, gate).finally(() => void gate?.());
        return { status: sent.answer?.status, ...assess(input, sent, own) };
      }),
    );
    const seen = results.flatMap(({ status }) => status ?? []).sort();
    const observed = results.map((result, index) => `${index + 1}: ${result.observed ?? "no answer"}`).join("\n");
    const failures = results.flatMap(({ failure }, index) => (failure ? [`request ${index + 1}, ${failure}`] : []));
    const wrong = statuses === undefined ? undefined : statusMismatch(statuses, seen);
    if (wrong) failures.unshift(`statuses: ${wrong}`);
    return failures.length > 0
      ? { observed, failure: failures.slice(0, 5).join("\n"), conclusive: true }
      : { observed };
  },
});

/** One function for each runner. All of them resolve when the last has been called. */
function startingGates(count: number): (() => Promise<void>)[] {
  const arrivals: (() => void)[] = [];
  const all = Promise.all(Array.from({ length: count }, () => new Promise<void>((arrive) => arrivals.push(arrive))));
  return arrivals.map((arrive) => async () => {
    arrive();
    await all;
  });
}

/** A list holds if each of its matchers can be paired with a status of its own. Any other matcher sees the sorted list. */
function statusMismatch(expected: Matcher, seen: number[]): string | undefined {
  if (!Array.isArray(expected)) return textMismatch(expected, seen);
  const takenBy = new Map<number, Matcher>();
  const pair = (matcher: Matcher, tried: Set<number>): boolean =>
    seen.some((status, index) => {
      if (tried.has(index) || textMismatch(matcher, status)) return false;
      const rival = takenBy.get(index);
      if (rival !== undefined && !pair(rival, tried.add(index))) return false;
      takenBy.set(index, matcher);
      return true;
    });
  const holds = (expected as Matcher[]).every((matcher) => pair(matcher, new Set()));
  return holds ? undefined : `expected ${show(expected)} in any order, saw ${show(seen)}`;
}
