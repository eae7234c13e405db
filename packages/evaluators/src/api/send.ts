import { messageOf, type StepContext } from "@sparloop/core";
import { incidentsOf, note, noteFault } from "../checks/incidents";
import { textMismatch } from "../checks/matcher";
import { isOwn, relative, resolveAddress } from "../checks/origins";
import { shorten } from "../checks/values";
import { cookiesOf } from "./cookie-jar";
import { type Answer, BodyTooLarge, exchange, type Outgoing } from "./exchange";
import { recordResponse } from "./recorded";
import type { RequestInput } from "./request-schema";

/** How a request went. `label` is its method and path. */
export type Sent = { label: string } & (
  | { answer: Answer; failure?: undefined }
  | { answer?: undefined; failure: string }
);

const ANSWER_MS = { usual: 10_000, patient: 20_000, hurried: 3000 };
const REDIRECTS = [301, 302, 303, 307, 308];
const MOST_REDIRECTS = 10;

/** Sends a step's request with its user's cookies, following redirects that stay on the app. */
export async function send(input: RequestInput, context: StepContext, gate?: () => Promise<void>): Promise<Sent> {
  const { app } = context;
  const method = input.method?.toUpperCase() ?? "GET";
  const label = `${method} ${shorten(input.path, 200)}`;
  const { url, failure } = resolveAddress(input, app);
  if (!url) return { label, failure };

  const [cookies, incidents] = await Promise.all([cookiesOf(context), incidentsOf(context)]);
  const usualMs = ANSWER_MS[context.patient ? "patient" : context.hurried ? "hurried" : "usual"];
  const ms = input.retry ? Math.max(input.timeoutMs ?? 0, usualMs) : (input.timeoutMs ?? usualMs);
  const late = new AbortController();
  const timer = setTimeout(() => late.abort(), ms);
  const signal = AbortSignal.any([context.signal, late.signal]);
  let request = outgoing(input, url, method);
  try {
    for (let redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
      const cookie = await cookies.header(request.url);
      const headers = { ...(cookie && { cookie }), ...request.headers };
      const sending = exchange({ ...request, headers }, { signal, gate: redirects === 0 ? gate : undefined });
      const answer = await sending.catch((error: Error) => error);
      if (answer instanceof Error) {
        context.signal.throwIfAborted();
        if (answer instanceof BodyTooLarge) return { label, failure: answer.message };
        incidents.unanswered = true;
        const cause = messageOf(answer) || (answer as NodeJS.ErrnoException).code;
        const failure = late.signal.aborted ? `no whole answer within ${ms / 1000} s` : `no answer (${cause})`;
        return { label, failure };
      }
      const contentType = answer.headers["content-type"] ?? "";
      recordResponse(app, {
        method: request.method,
        url: request.url.href,
        status: answer.status,
        contentType,
        text: answer.text,
      });
      await cookies.receive(request.url, answer.headers["set-cookie"] ?? []);
      if (answer.status >= 500) {
        const subject = `${request.method} ${request.url.pathname}`;
        const line = `${request.method} ${shorten(relative(request.url, app), 200)} answered ${answer.status}`;
        if (input.retry || asksForFailure(input, answer)) note(incidents.errors, line);
        else noteFault(incidents, { kind: "answer", subject, line });
      }
      const next = follows(input, answer) ? redirected(request, answer) : undefined;
      if (!next || !isOwn(next.url, app) || !next.url.protocol.startsWith("http")) return { label, answer };
      request = next;
    }
    return { label, failure: `more than ${MOST_REDIRECTS} redirects` };
  } finally {
    clearTimeout(timer);
  }
}

function outgoing({ headers = {}, json, body, encoding }: RequestInput, url: URL, method: string): Outgoing {
  const given = Object.fromEntries(Object.entries(headers).map(([name, value]) => [name.toLowerCase(), value]));
  const defaults = { accept: "*/*", ...(json !== undefined && { "content-type": "application/json" }) };
  const text = json === undefined ? body : JSON.stringify(json);
  const bytes = text === undefined ? undefined : Buffer.from(text, encoding);
  return { url, method, headers: { ...defaults, ...given }, body: bytes };
}

/** Whether the step expects this 5xx, and would not be content with a plain refusal. */
function asksForFailure({ expect: { status } = {} }: RequestInput, answer: Answer): boolean {
  if (status === undefined || textMismatch(status, answer.status)) return false;
  return JSON.stringify(status).includes(String(answer.status)) || textMismatch(status, 499) !== undefined;
}

/** A redirect is followed unless the step is about the redirect itself. */
function follows({ followRedirects, expect, saveHeaders }: RequestInput, { status }: Answer): boolean {
  if (!REDIRECTS.includes(status)) return false;
  if (followRedirects !== undefined) return followRedirects;
  const headers = [...Object.keys(expect?.headers ?? {}), ...Object.values(saveHeaders ?? {})];
  if (headers.some((name) => /^(location|set-cookie)$/i.test(name))) return false;
  if (expect?.status === undefined || !textMismatch(expect.status, 200)) return true;
  return REDIRECTS.every((redirect) => textMismatch(expect.status ?? null, redirect));
}

function redirected(request: Outgoing, { status, headers: { location } }: Answer): Outgoing | undefined {
  if (!location || !URL.canParse(location, request.url)) return undefined;
  const url = new URL(location, request.url);
  const becomesGet = status === 303 ? request.method !== "HEAD" : status <= 302 && request.method === "POST";
  if (!becomesGet) return { ...request, url };
  const headers = Object.entries(request.headers).filter(([name]) => !name.startsWith("content-"));
  return { url, method: "GET", headers: Object.fromEntries(headers) };
}
