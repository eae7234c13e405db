import { existsSync } from "node:fs";
import { realpath } from "node:fs/promises";
import { resolve, sep } from "node:path";
import { Option } from "commander";
import { type Config, messageOf, SparloopError } from "../entries/index";
import { defaultStore } from "../entries/store";
import { say, typedPath } from "./terminal";

const NAMES = ["ts", "mts", "js", "mjs"].map((extension) => `sparloop.config.${extension}`);

/** The flag `--config`. */
export function configOption(): Option {
  return new Option("--config <file>", "a config file (default: sparloop.config.ts, if there is one)");
}

/** The config that `--config` names, or else the one in the current folder, or else none. */
export async function loadConfig(named: string | undefined): Promise<Config> {
  return importConfig(await findConfig(named));
}

/** The file that {@link loadConfig} loads, if there is one. */
export async function findConfig(named: string | undefined): Promise<string | undefined> {
  const file = named ?? NAMES.find((name) => existsSync(name));
  if (file === undefined) return undefined;
  if (!existsSync(file)) throw new SparloopError("misuse", `--config names ${file}, and there is no such file.`);
  if (named === undefined && (await isInAWorkdir())) {
    say(
      `${file} is not loaded, since a model has written in this folder. If the file is yours, pass --config ${typedPath(resolve(file))}.`,
    );
    return undefined;
  }
  return file;
}

/** The config in a file. With no file, it is empty. */
export async function importConfig(file: string | undefined): Promise<Config> {
  if (file === undefined) return {};
  const { createJiti } = await import("jiti");
  const loaded = await createJiti(resolve(file), { fsCache: false, interopDefault: false })
    .import<{ default?: unknown }>(resolve(file))
    .catch((cause: unknown) => {
      throw new SparloopError("misuse", `${file} could not be loaded: ${messageOf(cause)}`, { cause });
    });
  if (typeof loaded.default === "object" && loaded.default !== null) return loaded.default;
  throw new SparloopError("misuse", `${file} exports no config. End it with: export default defineConfig({ ... })`);
}

/** A config is code that runs outside the sandbox, so one that a generator could have planted is never picked up unasked. */
async function isInAWorkdir(): Promise<boolean> {
  const here = (await realpath(".")) + sep;
  const store = await defaultStore(".").catch(() => undefined);
  for (const runId of (await store?.list()) ?? []) {
    const [first] = (await store?.read(runId).catch(() => undefined)) ?? [];
    if (first?.type !== "run.started" || here.startsWith(first.placement.workdir + sep)) return true;
  }
  return false;
}
