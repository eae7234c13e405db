import { open, readFile } from "node:fs/promises";
import { dirname } from "node:path";
import type { JournalEntry } from "@sparloop/core";
import { ifMissing, syncFolder } from "@sparloop/system";
import { parseEntry } from "../rules";

const NEWLINE = 0x0a;

/** What a journal's file holds. */
interface JournalFile {
  entries: JournalEntry[];
  /** The number of bytes before a torn last line, or all of them. */
  soundBytes: number;
  /** Whether the last entry is whole but for its line break. */
  unterminated: boolean;
}

/** Reads a journal and changes nothing. A last line with no line break that is not JSON is a write that a crash cut short. */
export async function readJournal(path: string): Promise<JournalFile> {
  const bytes = (await readFile(path).catch(ifMissing)) ?? Buffer.alloc(0);
  const lines = new TextDecoder().decode(bytes).split("\n");
  const unterminated = isJson(lines.at(-1) ?? "");
  if (!unterminated) lines.pop();

  const entries: JournalEntry[] = [];
  for (const [index, line] of lines.entries()) {
    if (line.trim()) entries.push(parseEntry(line, entries.length, `${path}:${index + 1}`));
  }
  return { entries, unterminated, soundBytes: unterminated ? bytes.length : bytes.lastIndexOf(NEWLINE) + 1 };
}

function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

/** Adds lines to a journal, one call at a time. */
interface JournalWriter {
  /** The number of entries. */
  length(): number;
  /** Resolves to false, with nothing written, if someone else has changed the file since this writer's last line. */
  append(line: string): Promise<boolean>;
}

/** Opens a journal for its lease's holder. A torn line is cut by the first append, and not before. */
export async function openJournal(path: string): Promise<JournalWriter> {
  const found = await readJournal(path);
  let { soundBytes, unterminated } = found;
  let length = found.entries.length;
  let mayBeTorn = true;

  return {
    length: () => length,

    async append(line) {
      const text = `${unterminated ? "\n" : ""}${line}\n`;
      const handle = await open(path, "a");
      try {
        const { size } = await handle.stat();
        if (size < soundBytes || (size > soundBytes && !mayBeTorn)) return false;
        if (size > soundBytes) await handle.truncate(soundBytes);
        mayBeTorn = true;
        await handle.appendFile(text);
        await handle.datasync();
        if (length === 0) await syncFolder(dirname(path));
      } finally {
        await handle.close();
      }
      soundBytes += Buffer.byteLength(text);
      length += 1;
      unterminated = false;
      mayBeTorn = false;
      return true;
    },
  };
}
