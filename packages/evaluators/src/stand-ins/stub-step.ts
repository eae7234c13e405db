import { type CheckResource, defineStep, type StepContext, type Stub } from "@sparloop/core";
import { z } from "zod";
import { requestSchema } from "../api/request-schema";
import { incidentsOf } from "../checks/incidents";
import { timeoutSchema } from "../checks/waiting";
import { filterFields, picksAnyones, standInOf, wordFilter, wordOthers } from "./calls";

const NOT_FOR_MAIL = ["method", "path", "json", "headers"] as const;

const input = z
  .strictObject({
    ...filterFields,
    reply: z.string().optional(),
    json: z.unknown().optional(),
    tool: z.strictObject({ name: z.string().min(1), input: z.record(z.string(), z.unknown()).optional() }).optional(),
    status: z.int().min(200).max(599).optional(),
    headers: requestSchema.shape.headers,
    fault: z.enum(["overloaded", "cut", "stall", "refusal", "truncated"]).optional(),
    delayMs: timeoutSchema,
    chunkMs: timeoutSchema,
    times: z.int().positive().optional(),
  })
  .refine(({ reply, json }) => reply === undefined || json === undefined, 'give either "reply" or "json", not both')
  .refine(
    ({ service, tool, chunkMs, fault }) =>
      service === "llm" || !(tool || chunkMs || fault === "refusal" || fault === "truncated"),
    '"tool", "chunkMs" and the faults "refusal" and "truncated" are for the service "llm"',
  )
  .refine(
    (stub) =>
      stub.service !== "mail" ||
      (NOT_FOR_MAIL.every((field) => stub[field] === undefined) && (stub.fault ?? "overloaded") === "overloaded"),
    'a stub for mail takes "when", "status", "reply", "delayMs", "times" and the fault "overloaded"',
  );

/**
 * Sets what a stand-in answers until the check ends. Stubs with `times` are used up first, in order. Otherwise the
 * latest counts. For `llm`, `json` is structured output, `tool` has the model call one of the app's tools first, and
 * `chunkMs` slows a stream.
 */
export const stub = defineStep({
  description:
    "{service, when?, method?, path? (* is any segment), reply? (text) or json?, status?, headers?, delayMs?, times?, " +
    "fault?: overloaded | cut | stall} sets what a stand-in answers from now on. `when` is a text that the call contains: " +
    "have it hold {{unique}}, or the check runs alone. Stubs with `times` are used up first, in order, and otherwise the " +
    "latest counts. For llm: `json` is structured output, and `reply` fills each of its text fields; tool: {name, input} " +
    "has the model call that first; chunkMs slows a stream; more faults are refusal and truncated. SDKs retry errors.",
  input,
  standIn: { field: "service" },
  asserts: false,
  writes: false,
  forJudge: true,
  alone: picksAnyones,
  async run({ service, ...given }, context) {
    standInOf(service, context);
    if (given.fault || (given.status ?? 200) >= 400) (await incidentsOf(context)).provoked = true;
    (await context.resource(`stubs:${service}`, () => stubsOf(service, context))).add(given);
  },
});

/** One check's stubs for one stand-in. They end with the check. */
function stubsOf(service: string, context: StepContext): CheckResource & { add(stub: Stub): void } {
  const standIn = standInOf(service, context);
  const stubs: { stub: Stub; remove(): void }[] = [];
  return {
    add: (stub) => void stubs.push({ stub, remove: standIn.stub(stub) }),
    async explain() {
      const calls = standIn.calls({ since: context.startedAt });
      const unused = stubs.filter(({ stub }) => !calls.some((call) => call.stub === stub));
      const lines = unused.map(({ stub }) => `The stub of "${service}"${wordFilter(stub)} was never used.`);
      return { details: lines.length > 0 ? [...lines, wordOthers(service, context)] : [] };
    },
    async close() {
      for (const { remove } of stubs) remove();
    },
  };
}
