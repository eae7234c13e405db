import { type JournalEntry, messageOf, RUN_ID, SparloopError } from "@sparloop/core";

/** The name of a run's journal in a folder. No store lets a file take it, so that runs can move between stores. */
export const JOURNAL_FILE = "journal.jsonl";

const NAME_PART = /^[^.\\\p{Cc}][^\\\p{Cc}]*$/u;

/** Refuses an id that could not name a folder and a branch. */
export function checkRunId(runId: string): void {
  if (typeof runId === "string" && RUN_ID.test(runId)) return;
  throw new SparloopError(
    "misuse",
    `${JSON.stringify(runId)} cannot be the id of a run. Use up to 100 letters, digits, "-", "_" and single dots, starting with a letter or a digit.`,
  );
}

/** Refuses a name that could leave the run's folder, or replace its journal or its lease. */
export function checkFileName(runId: string, name: string): void {
  checkRunId(runId);
  const parts = name.split("/");
  if (parts.every((part) => NAME_PART.test(part)) && parts[0]?.toLowerCase() !== JOURNAL_FILE) return;
  throw new SparloopError(
    "misuse",
    `${JSON.stringify(name)} cannot name a file of run "${runId}". Use a relative name such as evidence/1/page.png, other than ${JOURNAL_FILE}, with no backslash and no part that starts with a dot.`,
  );
}

/** An entry as one line of JSON. One that carries the wrong number is refused, since it would read back as damage. */
export function serialize(expectedSeq: number, entry: JournalEntry): string {
  if (entry.seq === expectedSeq) return JSON.stringify(entry);
  throw new SparloopError(
    "misuse",
    `An entry with seq ${entry.seq} was appended at ${expectedSeq}. They must be equal.`,
  );
}

/** The entry that a line holds. `place` says where the line is, for the error. */
export function parseEntry(line: string, seq: number, place: string): JournalEntry {
  const damaged = (cause: string): SparloopError =>
    new SparloopError(
      "store",
      `${place}: the journal is damaged: ${cause}. It was left as it is. Restore it from a copy, or remove this entry and all later ones to resume from before it.`,
    );
  let entry: Partial<JournalEntry> | null;
  try {
    entry = JSON.parse(line);
  } catch {
    throw damaged("the entry is not JSON");
  }
  if (typeof entry?.type !== "string") throw damaged("the entry has no type");
  if (entry.seq !== seq) throw damaged(`expected seq ${seq}, found ${entry.seq}`);
  return entry as JournalEntry;
}

/** The refusal of a second driver. */
export function alreadyLeased(runId: string, holder: string): SparloopError {
  return new SparloopError(
    "leased",
    `Run "${runId}" is being driven by ${holder}. Wait for it to end or stop it, then resume.`,
  );
}

/** The refusal of an append by a driver that is no longer the run's only writer. */
export function leaseLost(runId: string, cause: string): SparloopError {
  return new SparloopError("leased", `Nothing was written to run "${runId}": ${cause}. Resume the run to carry on.`);
}

/** Does some work on a store's medium, and turns the medium's errors into ours. */
export async function storing<Result>(what: string, advice: string, work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    if (SparloopError.is(error)) throw error;
    // A host with several addresses fails with one error for each, and no message of its own.
    const reason = messageOf(error instanceof AggregateError ? error.errors[0] : error);
    throw new SparloopError("store", `Could not ${what}: ${reason}. ${advice}`, { cause: error });
  }
}
