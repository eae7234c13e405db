import { messageOf } from "@sparloop/core";
import { z } from "zod";
import type { ProviderError } from "../loop/fault";
import { parseInput } from "../loop/model";

const maybe = <Schema extends z.ZodType>(schema: Schema) => schema.optional().catch(undefined);

/** What OpenAI, Google and their imitators put in an error. */
const body = z.object({
  message: maybe(z.string()),
  type: maybe(z.string()),
  code: maybe(z.union([z.string(), z.number()])),
  details: maybe(z.array(z.object({ reason: maybe(z.string()), retryDelay: maybe(z.string()) }))),
});
const wrapped = body.extend({ error: maybe(body), response: maybe(z.object({ error: maybe(body) })) }).catch({});

const callError = z
  .object({
    name: maybe(z.string()),
    statusCode: maybe(z.number()),
    responseHeaders: maybe(z.record(z.string(), z.string())),
    responseBody: maybe(z.string()),
  })
  .catch({});

/** Reads a failed call's `APICallError`, or the provider's bare object that an error in mid-stream is. */
export function readError(error: unknown): ProviderError {
  const { name, statusCode, responseHeaders, responseBody } = callError.parse(error);
  const outer = wrapped.parse(responseBody ? parseInput(responseBody) : error);
  const { message, type, code, details = [] } = outer.error ?? outer.response?.error ?? outer;
  const delay = details.find((detail) => detail.retryDelay)?.retryDelay;
  const isStatus = typeof code === "number" && code >= 400 && code < 600;
  return {
    message: message ?? messageOf(error),
    status: statusCode ?? (isStatus ? code : undefined),
    codes: [name, type, code, ...details.map((detail) => detail.reason)],
    headers: responseHeaders,
    waitMs: Number.parseFloat(delay ?? "") * 1000 || undefined,
  };
}
