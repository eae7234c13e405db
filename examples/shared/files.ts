import { mkdtemp, readdir, readFile, realpath, stat } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { FakeCall } from "sparloop/testing";

/** A new, empty folder. It is left in place, so that you can look at what was built. */
export async function tempFolder(name: string): Promise<string> {
  return realpath(await mkdtemp(join(tmpdir(), `${name}-`)));
}

/** Writes a folder's files into the workspace, through the generator's `write` tool. */
export async function writeFolder(call: FakeCall, folder: URL): Promise<void> {
  const root = fileURLToPath(folder);
  for (const path of await readdir(root, { recursive: true })) {
    const file = join(root, path);
    if ((await stat(file)).isFile()) await call("write", { path, content: await readFile(file, "utf8") });
  }
}
