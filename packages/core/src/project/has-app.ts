import type { AppConfig } from "../app";
import type { History } from "../workspace";

const PAPERWORK = /(^|\/)(\.[^/]*|licen[cs]e[^/]*|[^/]*\.(md|rst|pdf|png|jpe?g|svg|webp))$|^(docs|\.\w+)\//i;
const SOURCE_FILE = /[\w./-]+\.(?:[cm]?[jt]sx?|py|rb|php|go|sh|exs?)(?![\w.])/g;
const BUILT = /(^|\/)(dist|build|out|target|node_modules|\.[a-z]+)\//;
const SCRIPT = /\b(?:npm|pnpm|yarn|bun) (?:run )?(start|dev|serve|preview)\b/;

/**
 * Whether a commit holds the app that these commands start. If it lacks the script or the file that they name, the app
 * is still to be written, and that it does not start is no fault.
 */
export async function hasApp(history: History, commit: string, app: AppConfig): Promise<boolean> {
  const files = await history.files(commit);
  if (files.every((path) => PAPERWORK.test(path))) return false;
  const commands = [app.start ?? app.program, ...Object.values(app.services ?? {}).map(({ start }) => start)];
  for (let command of commands.filter((one) => one !== undefined)) {
    const script = SCRIPT.exec(command)?.[1];
    if (script) {
      const manifests = files.filter((path) => /^([^/]+\/){0,2}package\.json$/.test(path));
      const text = (await Promise.all(manifests.map((path) => history.read(commit, path)))).join("\n");
      const line = new RegExp(`"${script}"\\s*:\\s*"(.*?)(?<!\\\\)"`).exec(text)?.[1];
      if (line === undefined && !(script === "start" && files.includes("server.js"))) return false;
      command += ` ${line ?? ""}`;
    }
    const named = (command.match(SOURCE_FILE) ?? []).filter((path) => !BUILT.test(path) && !path.startsWith("/"));
    const isThere = (name: string): boolean =>
      files.some((path) => `/${path}`.endsWith(`/${name.replace(/^(\.+\/)+/, "")}`));
    if (named.length > 0 && !named.some(isThere)) return false;
  }
  return true;
}
