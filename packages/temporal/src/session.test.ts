import { DEFAULT_LIMITS, openJournal } from "@sparloop/core";
import { expect, test } from "vitest";
import { createSession } from "./session";

const { signal } = new AbortController();
const SPEC = { title: "PRIVATE", text: "PRIVATE", features: [], sprints: [{ title: "PRIVATE" }], pages: false };

/** A session on a run whose spec waits for approval. */
async function sessionAtTheSpec() {
  const entries = [];
  const journal = openJournal({
    lease: { append: async () => {} },
    redact: (value) => value,
    onEntry: (entry) => entries.push(entry),
  });
  const settings = { prompt: "PRIVATE", mode: "single", approval: true, limits: DEFAULT_LIMITS, budget: {} };
  await journal.append({ type: "run.started", version: 1, runId: "run", settings, placement: { workdir: "PRIVATE" } });
  await journal.append({ type: "plan.written", spec: SPEC, app: {} });
  const session = createSession({ context: { journal, signal, emit() {} }, share: async () => {} });
  return { session, entries };
}

test("a step that is asked for twice is taken once, and tells nothing of what is being built", async () => {
  const { session, entries } = await sessionAtTheSpec();
  const send = () => session.step({ runId: "run", seq: 2, answer: { retry: "Smaller." } }, signal);
  const [first, second] = await Promise.all([send(), send()]);
  expect(first).toMatchObject({ seq: 3, command: "plan" });
  expect(second).toEqual(first);
  expect(entries.slice(2)).toMatchObject([{ type: "plan.returned" }]);
  expect(JSON.stringify(first)).not.toContain("PRIVATE");
});

test("a stop is journaled, and ends the session", async () => {
  const { session } = await sessionAtTheSpec();
  expect(await session.stop()).toMatchObject({ status: "stopped", reason: "aborted" });
  await session.ended;
});
