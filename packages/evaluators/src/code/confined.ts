import { readFile, realpath, stat } from "node:fs/promises";
import { isAbsolute, join, relative, sep } from "node:path";

const MAX_FILE_BYTES = 5_000_000;

/** Whether `path` is `folder` or lies under it, going by their names alone. */
export function isWithin(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== ".." && !isAbsolute(way);
}

/** The path with its symlinks followed, or undefined if nothing is there. */
export function existingPath(path: string): Promise<string | undefined> {
  return realpath(path).catch(() => undefined);
}

/**
 * The text of a file in the checkout, if it is a plain file of a sane size. The harness reads with its own rights,
 * so a symlink that leads out of the checkout is not followed.
 */
export async function readInCheckout(workdir: string, name: string): Promise<string | undefined> {
  const path = await existingPath(join(workdir, name));
  if (!path || !isWithin(await realpath(workdir), path)) return undefined;
  const file = await stat(path);
  if (!file.isFile() || file.size > MAX_FILE_BYTES) return undefined;
  return new TextDecoder().decode(await readFile(path));
}
