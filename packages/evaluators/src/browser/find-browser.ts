import { accessSync, constants, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { SparloopError } from "@sparloop/core";

/** The headless shell comes first: it opens a page in a third of the time. */
const COMMANDS = [
  "chromium-headless-shell",
  "chrome-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome-stable",
  "google-chrome",
  "chrome",
  "microsoft-edge",
];

/**
 * The path of a Chromium, Chrome or Edge on this machine. `SPARLOOP_BROWSER` decides if it is set. Otherwise it is the
 * first found on `PATH`, in the usual install places, or in Playwright's cache. A snap comes last, because its private
 * `/tmp` breaks downloads.
 */
export function findBrowser(): string | undefined {
  const chosen = process.env.SPARLOOP_BROWSER;
  if (chosen) return locate(chosen);
  const found = [...COMMANDS.flatMap(onPath), ...installPlaces(), ...playwrightCache()].filter(isProgram);
  return found.find((path) => !isSnap(path)) ?? found[0];
}

/** A snap's command is a link to `snap`, and Ubuntu's `chromium-browser` is a short script that starts that. */
function isSnap(path: string): boolean {
  if (/^\/snap\/|\/snap$/.test(realpathSync(path))) return true;
  return statSync(path).size < 20_000 && /\/snap\/bin\/|\bsnap run /.test(readFileSync(path, "utf8"));
}

/** The browser to launch. It throws, with the next step, if there is none. */
export function requireBrowser(executablePath: string | undefined): string {
  const found = executablePath ? locate(executablePath) : findBrowser();
  if (found) return found;
  const chosen = executablePath || process.env.SPARLOOP_BROWSER;
  const setting = executablePath ? "executablePath" : "SPARLOOP_BROWSER";
  throw new SparloopError(
    "misuse",
    chosen
      ? `No browser at "${chosen}", which ${setting} names. Set it to the path of Chromium, Chrome or Edge, or remove it.`
      : "No browser was found, and browser checks need one. Install Chromium, Chrome or Edge " +
          "(for one, with `npx playwright-core install chromium-headless-shell`), or set SPARLOOP_BROWSER to its path.",
  );
}

function locate(program: string): string | undefined {
  return (/[\\/]/.test(program) ? [program] : onPath(program)).find(isProgram);
}

function onPath(command: string): string[] {
  const file = process.platform === "win32" ? command.replace(/(\.exe)?$/i, ".exe") : command;
  const folders = (process.env.PATH ?? "").split(delimiter).filter(Boolean);
  return folders.map((folder) => join(folder, file));
}

function installPlaces(): string[] {
  if (process.platform === "darwin") {
    return ["/Applications", join(homedir(), "Applications")].flatMap((root) =>
      ["Google Chrome", "Chromium", "Microsoft Edge"].map((name) => join(root, `${name}.app/Contents/MacOS`, name)),
    );
  }
  if (process.platform === "win32") {
    const programs = ["Google/Chrome/Application/chrome.exe", "Microsoft/Edge/Application/msedge.exe"];
    const roots = ["LOCALAPPDATA", "PROGRAMFILES", "PROGRAMFILES(X86)"].flatMap((name) => process.env[name] ?? []);
    return programs.flatMap((program) => roots.map((root) => join(root, program)));
  }
  return ["/usr/bin/chromium", "/opt/google/chrome/chrome", "/opt/microsoft/msedge/msedge", "/snap/bin/chromium"];
}

/** What Playwright has downloaded: headless shells first, and the newest first. */
function playwrightCache(): string[] {
  const { PLAYWRIGHT_BROWSERS_PATH, LOCALAPPDATA, XDG_CACHE_HOME } = process.env;
  const caches: Partial<Record<string, string>> = { darwin: join(homedir(), "Library/Caches"), win32: LOCALAPPDATA };
  const cache = caches[process.platform] ?? XDG_CACHE_HOME ?? join(homedir(), ".cache");
  const root = PLAYWRIGHT_BROWSERS_PATH || join(cache, "ms-playwright");
  const programs = [
    ...["chrome-headless-shell", "headless_shell", "chrome"].flatMap((name) => [name, `${name}.exe`]),
    ...["Google Chrome for Testing", "Chromium"].map((name) => `${name}.app/Contents/MacOS/${name}`),
  ];
  const folders = list(root)
    .filter((name) => name.startsWith("chromium"))
    .sort((a, b) => b.localeCompare(a, "en", { numeric: true }))
    .flatMap((build) => list(join(root, build)).map((folder) => join(root, build, folder)));
  return programs.flatMap((program) => folders.map((folder) => join(folder, program)));
}

function list(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
