import { clip, defineStep, type Step, type StepContext, type StepOutcome } from "@sparloop/core";
import { jsonMismatch, saveFromJson } from "../checks/json-path";
import { textMismatch } from "../checks/matcher";
import { shorten, show } from "../checks/values";
import { retry, waitOf } from "../checks/waiting";
import type { Answer } from "./exchange";
import { asserts, type RequestInput, requestSchema, saves } from "./request-schema";
import { type Sent, send } from "./send";

const METHODS = ["GET", "POST", "PUT", "PATCH", "DELETE", "HEAD"];

/** A line is `METHOD path json? status? expect.json?`. A body comes before the status, and a GET has none. */
function requestOfLine(method: string, [path, ...values]: unknown[]): Record<string, unknown> {
  const json = typeof values[0] === "object" && method !== "GET" ? values.shift() : undefined;
  const status = typeof values[0] === "number" ? values.shift() : undefined;
  const [paths, ...more] = values;
  if (more.length > 0) throw new Error("it has too many values. Write METHOD path json? status? expect.json?");
  const expect = { ...(status !== undefined && { status }), ...(paths !== undefined && { json: paths }) };
  return {
    ...(method !== "request" && { method }),
    path,
    ...(json !== undefined && { json }),
    ...(Object.keys(expect).length > 0 && { expect }),
  };
}

/** The values that {@link requestOfLine} can tell apart without their names. */
function lineOfRequest(step: Step): unknown[] {
  const { method = "", path, json, expect } = step as Step & Partial<RequestInput>;
  const hasBody = typeof json === "object" && method !== "GET";
  return [
    METHODS.includes(method) ? method : "request",
    path,
    ...(hasBody ? [json] : []),
    ...(typeof expect?.status === "number" ? [expect.status, ...(expect.json ? [expect.json] : [])] : []),
  ];
}

/**
 * Sends an HTTP request, GET by default, with the user's cookies. `expect.json` maps JSONPaths to matchers. `save` maps
 * variables to JSONPaths, and `saveHeaders` to headers. The answer may take 10 s. `retry` repeats the request until it
 * holds, for 5 s. Redirects are followed, unless the step expects one or reads `Location` or `Set-Cookie`.
 */
export const request = defineStep({
  description:
    "{path, method?, headers?, json? or body? (raw text), encoding?, expect?: {status?, headers?, text?, json?}, save?, " +
    "saveHeaders?: {variable: header}, retry? (repeat until it holds), service?} sends an HTTP request. " +
    "It follows redirects unless it expects one.",
  input: requestSchema,
  needs: "server",
  forJudge: true,
  asserts,
  saves,
  line: { starts: METHODS, read: requestOfLine, write: lineOfRequest },
  writes: ({ method = "GET" }) => !/^(GET|HEAD)$/i.test(method),
  run(input, context) {
    const attempt = async (): Promise<StepOutcome> => assess(input, await send(input, context), context);
    return input.retry ? retry(attempt, { ms: waitOf(input.timeoutMs, context), signal: context.signal }) : attempt();
  },
});

/** Holds an answer against what the step expects, and saves what the step asks for. */
export function assess(input: RequestInput, { label, answer, failure }: Sent, context: StepContext): StepOutcome {
  if (!answer) return { failure: `${label}: ${failure}` };
  const location = answer.headers.location ? ` (location: ${shorten(answer.headers.location, 200)})` : "";
  const observed = `${answer.status}${location} ${clip(answer.text, 1500)}`.trimEnd();
  const wrong = wrongIn(answer, input, context);
  if (!wrong) return { observed };
  const body = answer.text ? shorten(answer.text, 500) : "with an empty body";
  return { observed, failure: `${label}: ${wrong}\nThe answer was ${answer.status}${location} ${body}` };
}

function wrongIn(answer: Answer, { expect = {}, save, saveHeaders = {} }: RequestInput, context: StepContext) {
  const header = (name: string): string | undefined => {
    const value = Object.hasOwn(answer.headers, name.toLowerCase()) ? answer.headers[name.toLowerCase()] : undefined;
    return Array.isArray(value) ? value.join(", ") : value;
  };
  const of = (part: string, failure: string | undefined): string[] => (failure ? [`${part}: ${failure}`] : []);
  const status = of("status", expect.status === undefined ? undefined : textMismatch(expect.status, answer.status));
  // With the wrong status, the rest is wrong only as a consequence.
  if (status[0]) return status[0];

  const needsJson = expect.json !== undefined || Object.keys(save ?? {}).length > 0;
  const document = needsJson ? parseJson(answer.text) : undefined;
  const failures = [
    ...Object.entries(expect.headers ?? {}).flatMap(([name, matcher]) =>
      of(`header ${name}`, textMismatch(matcher, header(name))),
    ),
    ...of("text", expect.text === undefined ? undefined : textMismatch(expect.text, answer.text)),
    needsJson && document === undefined
      ? `expected a JSON body, saw ${show(answer.text, 80)}`
      : jsonMismatch(expect.json, document),
  ].filter(Boolean);
  if (failures.length > 0) return failures.join("; ");

  for (const [variable, name] of Object.entries(saveHeaders)) {
    if (header(name) === undefined) return `expected a header ${name} to save as "${variable}", saw none`;
    context.save(variable, header(name));
  }
  return saveFromJson(save, document, context);
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
