import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import type { CheckTarget } from "@sparloop/core";
import { writes } from "./pacing";
import type { Trial } from "./trial";

const NOT_DATA =
  /^(node_modules|\.?venv|__pycache__|dist|build|target|\.(git|next|nuxt|cache|vite|svelte-kit)|.*\.(log|pid))$/;

/**
 * Whether a rerun starts on data that the trial which began at `since` has not touched. An app that was given by its URL
 * cannot be emptied, nor can one that keeps its data in its own folder, so there a check has to make data of its own.
 */
export async function startsUntouched(
  { taken, unique }: Trial,
  { app, workdir }: CheckTarget,
  since: number,
): Promise<boolean> {
  if (!taken.some(writes) || taken.some(({ input }) => JSON.stringify(input)?.includes(unique))) return true;
  return app.restart !== undefined && !(await wasWritten(workdir, since));
}

async function wasWritten(dir: string, since: number): Promise<boolean> {
  for (const entry of await readdir(dir, { withFileTypes: true }).catch(() => [])) {
    if (NOT_DATA.test(entry.name)) continue;
    const path = join(dir, entry.name);
    if (entry.isDirectory() && (await wasWritten(path, since))) return true;
    if (
      entry.isFile() &&
      (await stat(path).then(
        ({ mtimeMs }) => mtimeMs >= since,
        () => false,
      ))
    )
      return true;
  }
  return false;
}
