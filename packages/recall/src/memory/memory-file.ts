import { randomBytes } from "node:crypto";
import { constants } from "node:fs";
import { mkdir, open, realpath, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { messageOf, SparloopError } from "@sparloop/core";
import { isWithin, readInside } from "@sparloop/system";
import { ENTRY_VERSION, type MemoryEntry, type NewMemory, storedEntrySchema } from "./entry";
import { stripSecrets } from "./secrets";

/** Where a project keeps what people and their tools remember. It is meant to be committed. */
export const PROJECT_MEMORY = ".sparloop/memory.jsonl";

/** What a file holds, and the lines of it that could not be read. */
export interface MemoryContents {
  entries: MemoryEntry[];
  notices: string[];
}

/** An append-only file of entries, one JSON object a line. */
interface MemoryFile {
  /** Gives the same object for as long as the file has not changed. */
  read(): MemoryContents;
  /** Strips secrets, and resolves to the entry as it was stored. Any number of processes may append at once. */
  append(memory: NewMemory, id?: string): Promise<MemoryEntry>;
}

/** The memory file at `path` under `dir`. It need not exist yet. */
export function memoryFile(dir: string, path: string): MemoryFile {
  let last: { text: string; contents: MemoryContents } | undefined;
  return {
    read() {
      const text = readInside(dir, path) ?? "";
      if (last?.text !== text) last = { text, contents: parseLines(path, text) };
      return last.contents;
    },
    async append({ kind = "note", text, fix, files, supersedes }, id = randomBytes(6).toString("hex")) {
      const stripped = { text: stripSecrets(text), fix: fix && stripSecrets(fix), files: files?.map(stripSecrets) };
      const entry = { id, at: new Date().toISOString(), kind, ...stripped, supersedes };
      try {
        await appendLine(dir, path, JSON.stringify({ v: ENTRY_VERSION, ...entry }));
      } catch (cause) {
        const message = `${join(dir, path)} cannot be written: ${messageOf(cause)}. Nothing was remembered.`;
        throw new SparloopError("misuse", message, { cause });
      }
      return entry;
    },
  };
}

/** Has git merge the project's memory by keeping the lines of both sides. */
export async function markForUnionMerge(dir: string): Promise<void> {
  const attributes = join(dir, dirname(PROJECT_MEMORY), ".gitattributes");
  await writeFile(attributes, "memory.jsonl merge=union\n", { flag: "wx" }).catch((error) => {
    if (error.code !== "EEXIST") throw error;
  });
}

async function appendLine(dir: string, path: string, line: string): Promise<void> {
  const folder = dirname(join(dir, path));
  await mkdir(folder, { recursive: true });
  if (!isWithin(await realpath(dir), await realpath(folder)))
    throw new Error("its folder is a link that leads outside");
  const { O_RDWR, O_APPEND, O_CREAT, O_NOFOLLOW } = constants;
  const file = await open(join(dir, path), O_RDWR | O_APPEND | O_CREAT | O_NOFOLLOW);
  try {
    // An editor or a crash may have left the last line open.
    const { size } = await file.stat();
    const ended = size === 0 || (await file.read(Buffer.alloc(1), 0, 1, size - 1)).buffer.toString() === "\n";
    // One write in append mode is not interleaved with another's, so no lock is needed.
    const data = Buffer.from(`${ended ? "" : "\n"}${line}\n`);
    if ((await file.write(data)).bytesWritten < data.length) throw new Error("the disk is full");
  } finally {
    await file.close();
  }
}

function parseLines(path: string, text: string): MemoryContents {
  const contents: MemoryContents = { entries: [], notices: [] };
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    const entry = line.trim() ? parseLine(line.trim()) : undefined;
    if (typeof entry === "string") contents.notices.push(`${path}:${index + 1} is ignored: ${entry}.`);
    else if (entry) contents.entries.push(entry);
  }
  return contents;
}

/** An entry, or why the line is none. */
function parseLine(line: string): MemoryEntry | string {
  let json: { v?: unknown } | null;
  try {
    json = JSON.parse(line);
  } catch {
    return "it is not JSON. Keep one object a line, and save the file as UTF-8";
  }
  if (typeof json?.v !== "number") return `it has no version, "v": ${ENTRY_VERSION}`;
  if (json.v > ENTRY_VERSION) return `it is of version ${json.v}. Upgrade sparloop to read it`;
  const { data, error } = storedEntrySchema.safeParse(json);
  return data ?? error.issues.map(({ path, message }) => `"${path.join(".")}": ${message}`).join("; ");
}
