import { execFile } from "node:child_process";
import { realpathSync } from "node:fs";
import { readdir, rename, rm, writeFile } from "node:fs/promises";
import { basename, dirname, join, resolve, sep } from "node:path";
import { promisify } from "node:util";

/** Whether `path` is `folder` or lies in it. Both are absolute. */
export function isWithin(folder: string, path: string): boolean {
  return path === folder || path.startsWith(folder.endsWith(sep) ? folder : folder + sep);
}

/** The absolute path with every link resolved, as far as the path exists. */
export function realPath(path: string): string {
  const absolute = resolve(path);
  try {
    return realpathSync.native(absolute);
  } catch {
    return join(realPath(dirname(absolute)), basename(absolute));
  }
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

/** Writes a file so that a kill leaves the old text or the new. */
export async function replaceFile(path: string, data: string | Uint8Array): Promise<void> {
  const draft = `${path}.${crypto.randomUUID()}`;
  await writeFile(draft, data);
  await rename(draft, path);
}

/** For `.catch`: a path that is not there gives undefined, and any other fault is thrown on. */
export function ifMissing(error: NodeJS.ErrnoException): undefined {
  if (error.code === "ENOENT" || error.code === "ENOTDIR") return undefined;
  throw error;
}
