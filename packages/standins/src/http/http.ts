import { randomBytes } from "node:crypto";
import type { Call, StandInContext, StandInServer, Stub } from "@sparloop/core";
import { jsonAnswer, type Outgoing, problem, serve } from "./server";

/** Starts a service that answers what its stubs say, and 404 to the rest. */
export async function startHttp({ name, receive }: StandInContext): Promise<StandInServer> {
  const { url, port, stop } = await serve(async (call) => plainAnswer(name, call, await receive(call)));
  const prefix = name.toUpperCase();
  return {
    env: {
      [`${prefix}_URL`]: url,
      [`${prefix}_API_KEY`]: `stand-in-${name}-key`,
      // Stripe's scheme takes all of it as the key, and Standard Webhooks what follows the prefix, as base64.
      [`${prefix}_WEBHOOK_SECRET`]: `whsec_${randomBytes(24).toString("base64")}`,
    },
    ports: [port],
    stop,
  };
}

/** What a stub says, as it stands. */
export function plainAnswer(name: string, { method, path }: Call, answer: Stub | undefined): Outgoing {
  if (!answer) return problem(404, `The stand-in "${name}" has no stub for ${method} ${path}.`);
  const { fault, json, reply = "", status = fault === "overloaded" ? 503 : 200 } = answer;
  const text = { status, headers: { "content-type": "text/plain; charset=utf-8" }, pieces: [reply] };
  const isEmpty = json === undefined && answer.reply === undefined;
  const outgoing = isEmpty || json !== undefined ? jsonAnswer(status, isEmpty ? bare(status) : json) : text;
  return { ...outgoing, headers: { ...outgoing.headers, ...answer.headers }, manner: answer };
}

/** Clients such as Stripe's tell an error by the body, and not by the status. */
function bare(status: number): unknown {
  return status < 400 ? {} : { error: { message: `The service answered ${status}.` } };
}
