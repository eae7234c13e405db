import { execFile } from "node:child_process";
import { randomUUID } from "node:crypto";
import { readFileSync, realpathSync, statSync } from "node:fs";
import { mkdir, open, readdir, rename, rm, stat } from "node:fs/promises";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { isWithin, realPath } from "./paths";

/** Whether a system call failed with one of these codes. */
export function failedWith(error: unknown, ...codes: string[]): boolean {
  return codes.includes((error as NodeJS.ErrnoException).code ?? "");
}

/** For `.catch`: a path with no file at it gives undefined, and any other fault is thrown on. */
export function ifMissing(error: unknown): undefined {
  if (failedWith(error, "ENOENT", "ENOTDIR", "EISDIR", "ELOOP")) return undefined;
  throw error;
}

/**
 * The text of a plain file under `dir`, or undefined if there is none or it is too large. A model may have written the
 * folder, so a link that leads out of it counts as no file, and so does a pipe, which would block for ever.
 */
export function readInside(dir: string, path: string, maxBytes = Infinity): string | undefined {
  try {
    const real = realpathSync.native(join(dir, path));
    const file = statSync(real);
    if (!isWithin(realpathSync.native(dir), real) || !file.isFile() || file.size > maxBytes) return undefined;
    return new TextDecoder().decode(readFileSync(real));
  } catch (error) {
    return ifMissing(error);
  }
}

/**
 * Replaces a file so that a reader, or a crash, finds all of the old one or all of the new one. It makes the file's
 * folders. A link stays a link, and the file keeps its permissions.
 */
export async function replaceFile(path: string, data: string | Uint8Array): Promise<void> {
  const target = realPath(path);
  const folder = dirname(target);
  const draft = join(folder, `.${randomUUID()}`);
  await makeFolder(folder);
  const mode = (await stat(target).catch(ifMissing))?.mode;
  const handle = await open(draft, "wx", mode);
  try {
    if (mode !== undefined) await handle.chmod(mode);
    await handle.writeFile(data);
    await handle.datasync();
    await rename(draft, target);
  } catch (error) {
    await rm(draft, { force: true });
    throw error;
  } finally {
    await handle.close();
  }
  await syncFolder(folder);
}

/** Makes the names in a folder survive a power cut. Windows cannot open a folder for this. */
export async function syncFolder(folder: string): Promise<void> {
  if (process.platform === "win32") return;
  const handle = await open(folder, "r");
  await handle.sync().finally(() => handle.close());
}

/** Makes a folder and its parents, durably. */
export async function makeFolder(folder: string): Promise<void> {
  const first = await mkdir(folder, { recursive: true });
  if (first === undefined) return;
  for (let made = folder; made.startsWith(first); made = dirname(made)) await syncFolder(dirname(made));
}

/** Removes a file or a folder, read-only folders such as Go's module cache included. It follows no link. */
export async function remove(path: string): Promise<void> {
  const options = { recursive: true, force: true, maxRetries: 3 };
  await rm(path, options).catch(async () => {
    await promisify(execFile)("chmod", ["-R", "u+rwX", path]).catch(() => {});
    await rm(path, options);
  });
}

/** Removes what is in a folder. */
export async function empty(dir: string): Promise<void> {
  await Promise.all((await readdir(dir)).map((name) => remove(join(dir, name))));
}
