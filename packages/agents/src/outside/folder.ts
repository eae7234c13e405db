import { randomUUID } from "node:crypto";
import { mkdir, realpath, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { remove } from "@sparloop/system";

/** A private temporary folder. */
export interface Folder {
  /** Gives the same path again. Agents file their conversations under the folder that they ran in. */
  id: string;
  path: string;
  write(files: Record<string, string>): Promise<void>;
  remove(): Promise<void>;
}

/** Makes an empty folder, in place of any that a killed process left under this id. */
export async function emptyFolder(id: string = randomUUID()): Promise<Folder> {
  const path = join(await realpath(tmpdir()), `sparloop-agent-${id}`);
  await remove(path);
  await mkdir(path, { mode: 0o700 });

  async function write(files: Record<string, string>): Promise<void> {
    for (const [name, text] of Object.entries(files)) {
      await mkdir(dirname(join(path, name)), { recursive: true });
      await writeFile(join(path, name), text);
    }
  }

  return { id, path, write, remove: () => remove(path) };
}
