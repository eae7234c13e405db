import { execFile } from "node:child_process";
import { promisify } from "node:util";

/**
 * Runs a git command that only reads, and resolves to undefined where there is no git, repository or commit.
 * The repository's config is not trusted: each way in which reading could start a program is turned off.
 */
export async function readGit(dir: string, args: string[]): Promise<string | undefined> {
  const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith("GIT_"));
  const env = {
    ...Object.fromEntries(inherited),
    // A partial clone would fetch what it lacks, through a command that its config names.
    GIT_ALLOW_PROTOCOL: "none",
    GIT_NO_LAZY_FETCH: "1",
    GIT_OPTIONAL_LOCKS: "0",
  };
  const settings = ["core.fsmonitor=false", "core.hooksPath=/dev/null", "log.showSignature=false"];
  const flags = ["-C", dir, "--no-pager", "--literal-pathspecs", ...settings.flatMap((setting) => ["-c", setting])];
  return promisify(execFile)("git", [...flags, ...args], { env, timeout: 20_000 }).then(
    ({ stdout }) => stdout.trimEnd(),
    () => undefined,
  );
}
