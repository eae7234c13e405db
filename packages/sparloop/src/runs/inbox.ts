// Only a run's driver may write its journal. So another process leaves its request in one file of the store, and
// leaves it there again until the journal shows it. That needs nothing of a store but `put` and `get`.

import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { isPastMessages, type Journal, type RunState, SparloopError, type Store } from "@sparloop/core";
import { z } from "zod";

const FILE = "inbox.json";
const POLL_MS = 300;
/** In characters: of one message, and of all that a run is told, since every later prompt holds them. */
const LONGEST = { message: 10_000, all: 100_000 };

const requestSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("message.received"), id: z.string(), text: z.string() }),
  z.object({ type: z.literal("pause.requested"), id: z.string() }),
]);
const fileSchema = z.object({ version: z.literal(1), request: requestSchema.optional() });

/** What a person asks of a run. It is the event that the journal gains. */
export type Request = z.infer<typeof requestSchema>;

/** The request to take a message. It throws for one that is blank or too long. */
export function messageRequest(text: string): Request {
  if (typeof text !== "string" || text.trim() === "") {
    throw new SparloopError("misuse", "The message is empty. Say what should change.");
  }
  if (text.length > LONGEST.message) {
    const message = `The message has ${text.length} characters, and may have ${LONGEST.message}. Shorten it, or send it in parts.`;
    throw new SparloopError("misuse", message);
  }
  return { type: "message.received", id: randomUUID(), text: text.trim() };
}

/** The request to stop after the present step. */
export function pauseRequest(): Request {
  return { type: "pause.requested", id: randomUUID() };
}

/** Throws if a run in this state cannot take the request. */
export function checkRequest(state: RunState, request: Request): void {
  const refuse = (why: string): never => {
    throw new SparloopError("misuse", `Run "${state.runId}" ${why}`);
  };
  if (request.type === "pause.requested") {
    if (state.ended) refuse("is not running, so there is nothing to pause.");
  } else if (isPastMessages(state)) {
    refuse("is over, so the message was not stored. Make it the prompt of a follow-up (from, --from).");
  } else if (state.messages.join("").length + request.text.length > LONGEST.all) {
    refuse(
      `can be told ${LONGEST.all} characters in all, so the message was not stored. Make it the prompt of a follow-up.`,
    );
  }
}

/** The request that waits in a run's inbox, if any. */
export async function readInbox(store: Store, runId: string): Promise<Request | undefined> {
  const data = await store.get(runId, FILE);
  return data && fileSchema.parse(JSON.parse(new TextDecoder().decode(data))).request;
}

/** Puts a request in a run's inbox, in place of any other. With none, it empties the inbox. */
export function writeInbox(store: Store, runId: string, request?: Request): Promise<void> {
  return store.put(runId, FILE, new TextEncoder().encode(JSON.stringify({ version: 1, request })));
}

/** Journals the requests that other processes leave, until the function that it gives is called. */
export function watchInbox(store: Store, journal: Journal): () => Promise<void> {
  const stopping = new AbortController();
  const { signal } = stopping;
  async function look(): Promise<void> {
    const request = await readInbox(store, journal.state().runId);
    if (request) await journal.append(request);
  }
  async function watch(): Promise<void> {
    while (await sleep(POLL_MS, true, { signal, ref: false }).catch(() => false)) {
      // A failure is no matter of the run's: the sender tries again, and is told if that does not help.
      await look().catch(() => {});
    }
  }
  const watching = watch();
  return () => {
    stopping.abort();
    return watching;
  };
}
