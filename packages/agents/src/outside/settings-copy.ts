import { existsSync } from "node:fs";
import { readdir, readFile, writeFile } from "node:fs/promises";
import { homedir } from "node:os";
import { basename, dirname, isAbsolute, join, relative } from "node:path";
import { type Shell, SparloopError } from "@sparloop/core";
import { isWithin } from "@sparloop/system";
import { isRecord, parseInput } from "../loop/model";

const SIGN_IN_FILE = /(auth|cred).*\.json$/;
const RENEWED = /(^|_)(token|refresh|access|expires|expiry)|[a-z](Token|sAt)$/;
const CONFIG_FILE = /\.(toml|jsonc?|env)$/;
const BASE_URL = /^(?!\s*(?:#|\/\/)).*?base_?url["']?\s*[=:]\s*["']?(https?:[^\s"']+)/gim;
const READ_MS = 10_000;

/** An agent's settings, copied into the sandbox's home. */
interface SettingsCopy {
  /** The program's variables, with those that say where its settings are pointing at the copy. */
  env: Record<string, string>;
  /** Carries renewed tokens back, since a provider may end the old ones when it renews them. It never rejects. */
  keepSignIn(): Promise<void>;
}

/**
 * Copies an agent's settings for a build. The model's commands share the agent's sandbox, and a hook or an MCP server
 * that they added to the real settings would later run outside it. The copy is written and read only by commands in the
 * sandbox, so a link that the model leaves there leads nowhere.
 */
export async function copySettings(shell: Shell, paths: string[], env: Record<string, string>): Promise<SettingsCopy> {
  const realHome = env.HOME ?? homedir();
  const { stdout: home } = await shell.run('printf %s "$HOME"');
  if (!isAbsolute(home) || home === realHome) {
    throw new SparloopError("misuse", "An agent's `settings` are copied into its shell's own HOME, and this has none.");
  }
  const copyOf = (path: string): string =>
    isWithin(realHome, path) ? join(home, relative(realHome, path)) : join(home, ".elsewhere", path);
  const present = paths.filter((path) => existsSync(path));
  const signIns = await Promise.all(
    present
      .filter((path) => SIGN_IN_FILE.test(basename(path)))
      .map(async (path) => ({ path, before: await read(path) })),
  );

  for (const folder of new Set(paths.map((path) => dirname(path)))) {
    const sources = present.filter((path) => dirname(path) === folder);
    await (await shell.spawn("mkdir", ["-p", copyOf(folder)])).exited;
    if (sources.length === 0) continue;
    // It skips a link to what the sandbox cannot see, and copies the rest.
    await (await shell.spawn("cp", ["-RLf", ...sources, copyOf(folder)], { readable: sources })).exited;
  }

  const locates = (name: string, value: string): boolean =>
    isAbsolute(value) &&
    (/^XDG_\w+_HOME$/.test(name) || (/(HOME|DIR|CONFIG)$/.test(name) && paths.some((path) => isWithin(value, path))));
  const moved = Object.entries(env).map(([name, value]) => [name, locates(name, value) ? copyOf(value) : value]);

  async function carryBack({ path, before }: (typeof signIns)[number]): Promise<void> {
    const { stdout } = await shell.run('cat "$FILE"', { env: { FILE: copyOf(path) }, timeoutMs: READ_MS });
    const old = parseInput(before);
    const text = JSON.stringify(withRenewed(old, parseInput(stdout)), null, 2);
    // If the file has changed meanwhile, another program has renewed it, or the user has signed out.
    if (text !== JSON.stringify(old, null, 2) && (await read(path)) === before) await writeFile(path, text);
  }

  return {
    env: { ...Object.fromEntries(moved), HOME: home },
    keepSignIn: async () => void (await Promise.allSettled(signIns.map(carryBack))),
  };
}

/** The addresses of providers that these settings name, such as a model on the user's own machine. */
export async function providersIn(paths: string[]): Promise<string[]> {
  const files = (await Promise.all(paths.map(contentsOf))).flat().filter((path) => CONFIG_FILE.test(path));
  const texts = await Promise.all(files.map(read));
  return texts.flatMap((text) => Array.from(text.matchAll(BASE_URL), ([, url = ""]) => url));
}

/** What a folder holds, or the path itself if it holds nothing. */
export async function contentsOf(path: string): Promise<string[]> {
  const names = await readdir(path).catch(() => []);
  return names.length > 0 ? names.map((name) => join(path, name)) : [path];
}

function read(path: string): Promise<string> {
  return readFile(path, "utf8").catch(() => "");
}

/** A sign-in with the tokens and times of a later one. It gains no field, and no other field changes. */
function withRenewed(old: unknown, later: unknown, name = ""): unknown {
  if (isRecord(old) && isRecord(later)) {
    return Object.fromEntries(Object.entries(old).map(([key, value]) => [key, withRenewed(value, later[key], key)]));
  }
  const isToken = typeof later === "string" && /^[\w./+=:~-]+$/.test(later);
  const fits = typeof later === typeof old && (isToken || typeof later === "number");
  return fits && RENEWED.test(name) && !/ur[il]$/i.test(name) ? later : old;
}
