import { fold, openJournal } from "@sparloop/core";
import { expect, test } from "vitest";
import { madeUpJournal } from "../test/made-up-run";
import { createSession } from "./session";

const { signal } = new AbortController();
const ORDER = { type: "record", event: "round.started" };

/** A session on a run whose next command starts a round. */
function sessionBeforeARound() {
  const whole = madeUpJournal(1, { longest: true });
  const entries = whole.slice(
    0,
    whole.findIndex(({ type }) => type === "round.started"),
  );
  const lease = { append: async () => {} };
  const journal = openJournal({
    lease,
    state: fold(entries),
    redact: (value) => value,
    onEntry: (entry) => entries.push(entry),
  });
  const session = createSession({ context: { journal, signal }, journal: () => entries, share: async () => {} });
  return { session, journal, entries, position: { runId: "made-up", seq: entries.length } };
}

test("a command that arrives again is answered from the journal, and not done again", async () => {
  const { session, entries, position } = sessionBeforeARound();
  const send = () => session.step({ ...position, order: ORDER }, signal);
  const [first, second] = await Promise.all([send(), send()]);
  expect(first.entries).toMatchObject([{ type: "round.started" }]);
  expect(second).toEqual(first);
  expect(entries).toHaveLength(position.seq + 1);
});

test("a command that the journal does not lead to is refused", async () => {
  const { session, position } = sessionBeforeARound();
  await expect(session.step({ ...position, order: { type: "build" } }, signal)).rejects.toThrow("the same release");
});

test("very many entries travel as the state after them", async () => {
  const { session, journal, position } = sessionBeforeARound();
  const usage = { type: "usage", role: "generator", step: "build", inputTokens: 1, outputTokens: 1 };
  await Promise.all(Array.from({ length: 600 }, () => journal.append(usage)));
  expect(await session.stop(position)).toMatchObject({
    state: { usage: { calls: 600 }, ended: { reason: "aborted" } },
  });
});
