import { z } from "zod";

/** The version of a stored line. */
export const ENTRY_VERSION = 1;

/** The kinds of entry that can be written. */
const KINDS = ["decision", "error", "incident", "review", "task", "note"] as const;

/** Something to remember. */
export interface NewMemory {
  text: string;
  /** `note` unless given. A `task` is the current task, and takes the place of the one before. */
  kind?: (typeof KINDS)[number];
  /** What fixed it, for an error or an incident. */
  fix?: string;
  /** The paths that it concerns. */
  files?: string[];
  /** The id of an entry that no longer holds. */
  supersedes?: string;
}

/** Something that is remembered. */
export interface MemoryEntry extends Omit<NewMemory, "kind"> {
  id: string;
  /** When it was written, in ISO 8601. */
  at: string;
  /** Later releases add kinds. */
  kind: (typeof KINDS)[number] | (string & {});
}

const prose = z.string().trim().min(1, "it is empty").max(8000, "it is longer than 8000 characters");

/** The schema of {@link NewMemory}. */
export const newMemorySchema = z.strictObject({
  text: prose.describe("One fact with its reason, worded so that it makes sense months from now."),
  kind: z.enum(KINDS).optional().describe("A task is the current task, and takes the place of the one before."),
  fix: prose.optional().describe("What fixed it, for an error or an incident."),
  files: z.array(z.string().min(1).max(500)).max(50).optional().describe("The paths that it concerns."),
  supersedes: z.string().min(1).optional().describe("The id of an entry that no longer holds."),
});

/** A stored line. Fields that it does not know are passed over, so that a later release can add some. */
export const storedEntrySchema = z.object({
  id: z.string().min(1),
  at: z.string().refine((at) => !Number.isNaN(Date.parse(at)), "it is not a time"),
  kind: z.string().min(1),
  text: z.string(),
  fix: z.string().optional(),
  files: z.array(z.string()).optional(),
  supersedes: z.string().optional(),
});

/** The entries that still hold, newest first. The order of lines, which a merge decides, matters only within a tie. */
export function currentEntries(all: MemoryEntry[]): MemoryEntry[] {
  const superseded = new Set(all.map(({ supersedes }) => supersedes));
  const unique = [...new Map(all.map((entry) => [entry.id, entry])).values()];
  const newestFirst = unique.reverse().sort((a, b) => Date.parse(b.at) - Date.parse(a.at));
  const task = newestFirst.find(({ kind }) => kind === "task");
  return newestFirst.filter((entry) => !superseded.has(entry.id) && (entry.kind !== "task" || entry === task));
}
