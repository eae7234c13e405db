import { mkdtemp } from "node:fs/promises";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { type AppConfig, type CommandResult, clipLog } from "@sparloop/core";
import { remove } from "@sparloop/system";
import { expandAll, type Site } from "./layout";
import { freePort } from "./ports";

const TIMEOUT_MINUTES = 15;
/** How package managers name a dependency in another folder. */
const LOCAL_DEPENDENCY = /(ls-remote |git\+|@ ?)file:(\/|\.\.)/;
const OUT_OF_REACH =
  "The sandbox hides your other folders, so it cannot install from one. Commit that dependency as a tarball, or take it from a server.";

/** Runs an app's install command, or `part` of it, and resolves to what went wrong, if anything did. */
export async function runInstall(
  site: Site,
  config: AppConfig,
  signal: AbortSignal,
  part = config.install,
): Promise<string | undefined> {
  if (!part) return undefined;
  const given = { PORT: String(await freePort()), DATA_DIR: await mkdtemp(join(site.dataRoot, "sparloop-data-")) };
  const env = expandAll(config.env, { ...site.variables, ...given });
  const result = await site.shell
    .run(part, { env: { ...env, ...given }, signal, timeoutMs: TIMEOUT_MINUTES * 60_000 })
    .finally(() => remove(given.DATA_DIR));
  const failure = failureOf(`The install command (${config.install})`, result, TIMEOUT_MINUTES);
  const isHidden = failure && site.shell.isolation !== "none" && LOCAL_DEPENDENCY.test(failure);
  return isHidden ? `${failure}\n${OUT_OF_REACH}` : failure;
}

/** What went wrong with a command that had so many `minutes`, if anything did. */
export function failureOf(command: string, result: CommandResult, minutes: number): string | undefined {
  if (result.exitCode === 0) return undefined;
  let ending = result.exitCode === null ? "was ended by a signal" : `exited with code ${result.exitCode}`;
  if (result.timedOut) ending = `did not finish in ${minutes} minutes`;
  if (result.overflowed) ending = "wrote too much output, and was ended";
  const output = stripVTControlCharacters(clipLog(`${result.stdout}\n${result.stderr}`.trim(), 8000));
  return `${command} ${ending}.\n${output}`;
}
