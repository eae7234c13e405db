import { readFileSync, realpathSync, statSync } from "node:fs";
import { isAbsolute, join, relative, sep } from "node:path";

/** Whether an error from the file system says that there is nothing at the path. */
export function isAbsent(error: unknown): boolean {
  return ["ENOENT", "ENOTDIR", "ELOOP"].includes((error as NodeJS.ErrnoException).code ?? "");
}

/** Whether an absolute path is `dir` or lies under it. */
export function isWithin(dir: string, path: string): boolean {
  const way = relative(dir, path);
  return way.split(sep)[0] !== ".." && !isAbsolute(way);
}

/**
 * The text of a regular file under `dir`, or undefined if there is none. A model may have written the folder, so a
 * link that leads out of it counts as no file, and so does a pipe, which would block for ever.
 */
export function readInside(dir: string, path: string): string | undefined {
  try {
    const real = realpathSync.native(join(dir, path));
    if (!isWithin(realpathSync.native(dir), real) || !statSync(real).isFile()) return undefined;
    return new TextDecoder().decode(readFileSync(real));
  } catch (error) {
    if (isAbsent(error)) return undefined;
    throw error;
  }
}
