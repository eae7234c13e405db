import { spawnSync } from "node:child_process";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { SparloopError } from "@sparloop/core";
import { findBrowser } from "@sparloop/evaluators";
import { detectSandbox } from "@sparloop/workspace";
import { canAsk, confirm, say } from "./terminal";

/** One thing that runs need of this machine. */
export interface Diagnosis {
  name: string;
  ok: boolean;
  /** What was found or, if it is not ok, the cause and the next step. */
  detail: string;
  /** Runs work without it. */
  optional?: boolean;
  /** Commands that may mend it, to be tried in turn. */
  mends?: string[][];
}

/** Whether this Node is new enough. */
export function diagnoseNode(): Diagnosis {
  const ok = process.versions.node.localeCompare("20.19.0", "en", { numeric: true }) >= 0;
  return {
    name: "Node",
    ok,
    detail: ok ? process.version : `${process.version} is too old. Install Node 20.19 or later.`,
  };
}

/** Whether git can be run. */
export function diagnoseGit(): Diagnosis {
  const { status, stdout } = spawnSync("git", ["--version"], { encoding: "utf8" });
  if (status === 0) return { name: "git", ok: true, detail: stdout.trim() };
  return {
    name: "git",
    ok: false,
    detail: "git was not found, and every round is a commit. Install git.",
    mends: apt("git"),
  };
}

/** Whether there is a browser. */
export function diagnoseBrowser(): Diagnosis {
  const found = findBrowser();
  if (found) return { name: "browser", ok: true, detail: found };
  if (process.env.SPARLOOP_BROWSER)
    return { name: "browser", ok: false, detail: "SPARLOOP_BROWSER names no program. Correct it, or unset it." };
  const playwright = join(dirname(createRequire(import.meta.url).resolve("playwright-core/package.json")), "cli.js");
  return {
    name: "browser",
    ok: false,
    detail: "No Chromium, Chrome or Edge was found. Install one, or set SPARLOOP_BROWSER to its path.",
    mends: [...apt("chromium-headless-shell"), [process.execPath, playwright, "install", "chromium-headless-shell"]],
  };
}

/** Whether model-written code can be confined. */
export async function diagnoseSandbox(): Promise<Diagnosis> {
  const { available, detail } = await detectSandbox();
  return { name: "sandbox", ok: available, detail, ...(!available && { mends: apt("bubblewrap") }) };
}

/** Tries a diagnosis's mends until one succeeds, and says what it runs. */
export function mend({ mends = [] }: Diagnosis): boolean {
  return mends.some(([program = "", ...args]) => {
    say(`Running: ${[program, ...args].join(" ")}`);
    return spawnSync(program, args, { stdio: ["inherit", process.stderr, "inherit"] }).status === 0;
  });
}

/**
 * The checks that `run` makes beyond the library's own. It resolves to the `sandbox` option: code runs unconfined only
 * if the user has said so.
 */
export async function checkMachine(wantsSandbox: boolean): Promise<boolean> {
  const broken = [diagnoseNode(), diagnoseGit()].find(({ ok }) => !ok);
  if (broken) throw new SparloopError("misuse", broken.detail);
  const sandbox = wantsSandbox && (await diagnoseSandbox());
  if (!sandbox || sandbox.ok) return wantsSandbox;
  if (canAsk() && (await confirm(`${sandbox.detail}\nLet code that a model writes run with all of your rights?`)))
    return false;
  throw new SparloopError(
    "misuse",
    `There is no sandbox here. ${sandbox.detail}\nTo let code that a model writes run with all of your rights, pass --no-sandbox.`,
  );
}

/** Installs a Debian package, where there is apt, and either root or a person to type a password. */
function apt(name: string): string[][] {
  const isRoot = process.getuid?.() === 0;
  if (spawnSync("apt-get", ["--version"]).status !== 0 || !(isRoot || canAsk())) return [];
  const script = `apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends ${name}`;
  return [[...(isRoot ? [] : ["sudo"]), "sh", "-c", script]];
}
