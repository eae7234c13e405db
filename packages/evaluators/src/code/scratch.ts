import type { CheckTarget } from "@sparloop/core";
import { quote } from "./shell-words";

/**
 * Makes an empty folder under the app's `DATA_DIR`, and resolves to its real path. The app's shell does the work, so
 * that a symlink which the app left there leads nowhere that the app could not go itself.
 */
export async function makeScratch({ app, shell, signal }: CheckTarget): Promise<string> {
  const parent = app.env.DATA_DIR ? quote(app.env.DATA_DIR) : "/tmp";
  const made = await shell.run(`folder=$(mktemp -d ${parent}/.scratch-XXXXXXXX) && cd "$folder" && pwd -P`, {
    env: app.env,
    signal,
  });
  if (made.exitCode !== 0) throw new Error(`Could not make a scratch folder in ${parent}: ${made.stderr.trim()}`);
  return made.stdout.trim();
}

/** Removes a folder that {@link makeScratch} made. It takes no signal, since a check's is aborted once it has ended. */
export async function removeScratch(folder: string, { app, shell }: CheckTarget): Promise<void> {
  await shell.run(`rm -rf ${quote(folder)}`, { env: app.env, timeoutMs: 5000 });
}
