import { spawnSync } from "node:child_process";
import { createRequire } from "node:module";
import { basename, dirname, join } from "node:path";
import { clip, messageOf } from "@sparloop/core";
import { findBrowser } from "@sparloop/evaluators";
import { readInside } from "@sparloop/system";
import { checkedSandbox, findEngine, requireGit, type Sandbox } from "@sparloop/workspace";

const VERSION_MS = 30_000;

/** How Ubuntu lets one program use the user namespaces that it denies to others. */
const APPARMOR_PROFILE = "abi <abi/4.0>, profile bwrap /usr/bin/bwrap flags=(unconfined) { userns, }";
const USE_CONTAINER =
  'you can instead set `sandbox: container({ image: "node:22" })`, from "sparloop/sandbox", in your config.';
const APPARMOR_FILE = "/etc/apparmor.d/bwrap";

/** One thing that runs need of this machine. */
export interface Diagnosis {
  name: string;
  ok: boolean;
  /** What was found or, if it is not ok, the cause and the next step. */
  detail: string;
  /** Runs work without it. */
  optional?: boolean;
  /** Shell commands that may fix it, to be tried in turn. */
  fixes?: string[];
  /** The fixes change the system's settings, so they are never run unasked. */
  changesSettings?: boolean;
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

/** Whether there is a git, and it is new enough. */
export function diagnoseGit(): Promise<Diagnosis> {
  return requireGit().then(
    (detail) => ({ name: "git", ok: true, detail }),
    (error: unknown) => ({ name: "git", ok: false, detail: messageOf(error), fixes: apt("git") }),
  );
}

/** Whether there is a browser, and it starts. */
export function diagnoseBrowser(): Diagnosis {
  const found = findBrowser();
  const fault = found && faultOf(found);
  if (found && !fault) return { name: "browser", ok: true, detail: found };
  const broken = (detail: string, fixes?: string[]): Diagnosis => ({ name: "browser", ok: false, detail, fixes });
  if (process.env.SPARLOOP_BROWSER)
    return broken(
      `SPARLOOP_BROWSER names ${found ? `a program that does not start (${fault})` : "no program"}. Correct it, or unset it.`,
    );

  const cli = join(dirname(createRequire(import.meta.url).resolve("playwright-core/package.json")), "cli.js");
  const playwright = (command: string): string =>
    `${quoted(process.execPath)} ${quoted(cli)} ${command} chromium-headless-shell`;
  const packaged = apt("chromium-headless-shell");
  if (found) {
    // Playwright's download leaves out the system's libraries.
    const libraries = isInstalled("apt-get") ? [asRoot(playwright("install-deps"))] : [];
    return broken(`${found} does not start (${fault}). Fix it, or set SPARLOOP_BROWSER to another.`, [
      ...packaged,
      ...libraries,
    ]);
  }
  return broken(
    "No Chromium, Chrome or Edge was found. Install one, or set SPARLOOP_BROWSER to its path.",
    // The download needs no password.
    isRoot() ? [...packaged, playwright("install")] : [playwright("install"), ...packaged],
  );
}

function faultOf(browser: string): string | undefined {
  const { status, stderr, error } = spawnSync(browser, ["--version"], { encoding: "utf8", timeout: VERSION_MS });
  return status === 0 ? undefined : clip((error?.message || stderr || `exit code ${status}`).trim(), 240);
}

/** Whether model-written code can be confined. */
export async function diagnoseSandbox(option: true | Sandbox = true): Promise<Diagnosis> {
  try {
    return { name: "sandbox", ok: true, detail: (await checkedSandbox(option)).name };
  } catch (error) {
    if (option !== true) return { name: "sandbox", ok: false, detail: messageOf(error) };
    const engine = await findEngine().catch(() => undefined);
    const offer = `${engine ? `${basename(engine.program)} works here, so` : "With Docker or Podman,"} ${USE_CONTAINER}`;
    const broken = { name: "sandbox", ok: false, detail: `${messageOf(error)}\n${offer}` };
    if (!isInstalled("bwrap")) return { ...broken, fixes: apt("bubblewrap") };
    if (readInside("/proc/sys/kernel", "apparmor_restrict_unprivileged_userns")?.trim() !== "1") return broken;
    const write = `echo '${APPARMOR_PROFILE}' > ${APPARMOR_FILE} && apparmor_parser -r ${APPARMOR_FILE}`;
    return { ...broken, fixes: [asRoot(`sh -c "${write}"`)], changesSettings: true };
  }
}

/** Installs a Debian package, where there is apt. One source that cannot be updated need not stop that. */
function apt(name: string): string[] {
  return isInstalled("apt-get")
    ? [`${asRoot("apt-get update -qq")}; ${asRoot(`apt-get install -y -qq --no-install-recommends ${name}`)}`]
    : [];
}

function isInstalled(program: string): boolean {
  return !spawnSync(program, ["--version"]).error;
}

function asRoot(command: string): string {
  return isRoot() ? command : `sudo ${command}`;
}

function isRoot(): boolean {
  return process.getuid?.() === 0;
}

function quoted(path: string): string {
  return /^[\w./@:+-]+$/.test(path) ? path : `'${path.replaceAll("'", "'\\''")}'`;
}
