import { createHmac, randomBytes } from "node:crypto";
import { defineStep, type StepContext } from "@sparloop/core";
import { z } from "zod";
import { request } from "../api/request";
import { asserts, requestSchema, saves } from "../api/request-schema";
import { standInOf } from "./calls";

const { path, service, json, body, headers, expect, save, timeoutMs } = requestSchema.shape;

const input = z
  .strictObject({
    path,
    service,
    json,
    body,
    headers,
    expect,
    save,
    timeoutMs,
    scheme: z.enum(["stripe", "standard", "hmac"]),
    from: z.string().min(1).optional(),
    secret: z.string().min(1).optional(),
    ageSeconds: z.int().optional(),
    id: z
      .string()
      .regex(/^[\w-]+$/, "an id is letters, digits and dashes")
      .optional(),
    hmac: z
      .strictObject({
        header: z
          .string()
          .regex(/^[\w-]+$/, "a header's name is letters, digits and dashes")
          .optional(),
        prefix: z
          .string()
          .regex(/^[ -~]*$/, "a prefix is plain text on one line")
          .optional(),
        encoding: z.enum(["hex", "base64"]).optional(),
      })
      .optional(),
  })
  .refine((one) => (one.json === undefined) !== (one.body === undefined), 'give either "json" or "body"')
  .refine(
    (one) => one.from !== undefined || one.secret !== undefined,
    'give "from", a stand-in whose secret signs it, or a "secret"',
  )
  .refine((one) => !one.hmac || one.scheme === "hmac", '"hmac" is for the scheme of that name')
  .refine(
    (one) => one.ageSeconds === undefined || one.scheme !== "hmac",
    'the scheme "hmac" signs no time, so it has no "ageSeconds"',
  );

type Input = z.infer<typeof input>;

/**
 * Sends the app a signed request. `from` signs with that stand-in's secret, and `secret` with another. `ageSeconds`
 * backdates the signature. `standard` is Standard Webhooks. `hmac` is by default the body's HMAC-SHA256, in hex, as
 * `x-signature`.
 */
export const webhook = defineStep({
  description:
    "{path, json or body, scheme: stripe | standard (Standard Webhooks) | hmac, from? (the stand-in whose secret signs it), " +
    "secret? (another one, to forge it), ageSeconds?, id? (for standard), hmac?: {header (x-signature), prefix, encoding: " +
    "hex | base64}, headers?, expect?, save?} posts a signed webhook to the app. `expect` and `save` are as in a request.",
  input,
  needs: "server",
  standIn: { field: "from" },
  forJudge: true,
  asserts,
  saves,
  run(given, context) {
    const { path, service, expect, save, timeoutMs } = given;
    // Indented, as providers' are: an app that verifies what it has parsed and written again must fail here too.
    const body = given.body ?? JSON.stringify(given.json, null, 2);
    const signed = signature(given, body, secretOf(given, context));
    const headers = { "content-type": "application/json", ...signed, ...given.headers };
    // A provider has no user's cookies, and follows no redirect.
    const sender = { ...context, user: "the sender of webhooks" };
    return request.run(
      { method: "POST", path, service, body, headers, expect, save, timeoutMs, followRedirects: false },
      sender,
    );
  },
});

function secretOf({ from = "", secret }: Input, context: StepContext): string {
  if (secret !== undefined) return secret;
  standInOf(from, context);
  const variable = `${from.toUpperCase()}_WEBHOOK_SECRET`;
  const own = context.app.env[variable];
  if (own === undefined) throw new Error(`the stand-in "${from}" sets no ${variable}. Give a "secret".`);
  return own;
}

/** The headers that sign a body with HMAC-SHA256. */
function signature(
  { scheme, ageSeconds = 0, id, hmac = {} }: Input,
  body: string,
  secret: string,
): Record<string, string> {
  const digest = (key: string | Buffer, text: string, encoding: "hex" | "base64"): string =>
    createHmac("sha256", key).update(text).digest(encoding);
  const time = String(Math.floor(Date.now() / 1000) - ageSeconds);
  if (scheme === "stripe") return { "stripe-signature": `t=${time},v1=${digest(secret, `${time}.${body}`, "hex")}` };
  if (scheme === "hmac") {
    const { header = "x-signature", prefix = "", encoding = "hex" } = hmac;
    return { [header]: prefix + digest(secret, body, encoding) };
  }
  const message = id ?? `msg_${randomBytes(12).toString("hex")}`;
  const key = Buffer.from(secret.replace(/^whsec_/, ""), "base64");
  return {
    "webhook-id": message,
    "webhook-timestamp": time,
    "webhook-signature": `v1,${digest(key, `${message}.${time}.${body}`, "base64")}`,
  };
}
