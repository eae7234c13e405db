import { execFile } from "node:child_process";
import { SparloopError } from "@sparloop/core";
import { launch } from "./launcher";

/** How one git command is run. */
interface GitOptions {
  input?: string;
  /** With `latin1`, file names of any bytes survive the way from one command to the next. */
  encoding?: "utf8" | "latin1";
  env?: Record<string, string>;
  /** Output past this many bytes is dropped, where it would otherwise be a failure. */
  cutAt?: number;
}

/** Runs git and resolves to its output. */
export type Git = (args: string[], options?: GitOptions) => Promise<string>;

const SETTINGS = [
  "core.hooksPath=/dev/null",
  "core.fsmonitor=false",
  "gc.auto=0",
  "maintenance.auto=false",
  "core.quotePath=false",
];
const TIMEOUT_MS = 600_000;
const MAX_BYTES = 256 * 2 ** 20;

/** The variables that choose a repository. They are set when Sparloop is itself started by a git hook. */
const LOCATING = /^GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|OBJECT_DIRECTORY|NAMESPACE|PREFIX|\w+_PATHSPECS)$/;

/** The variables by which git finds the user's configuration. */
const CONFIGURING = /^(PATH|HOME|XDG_CONFIG_HOME|EMAIL|TZ|GIT_\w+)$/;

/** Git with the user's configuration and environment, less their hooks. It never serves the generator's files. */
export function userGit(cwd: string): Git {
  return gitWith(cwd, inherited(), { mayReachOut: true });
}

/** Git for the repository's refs, and with `mayReachOut` for its remotes. It never looks at a working folder. */
export function refsOf(gitDir: string, { mayReachOut = false } = {}): Git {
  return gitWith(gitDir, { ...inherited(mayReachOut ? undefined : CONFIGURING), GIT_DIR: gitDir }, { mayReachOut });
}

function inherited(only = /./): NodeJS.ProcessEnv {
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => only.test(name) && !LOCATING.test(name)));
}

/** Git that sees no environment but `env`. One that `mayReachOut` can start ssh or a filter, and use the terminal. */
export function gitWith(cwd: string, env: NodeJS.ProcessEnv, { mayReachOut = false } = {}): Git {
  return async (args, { input, encoding = "utf8", env: extra, cutAt } = {}) => {
    const all = [...SETTINGS.flatMap((setting) => ["-c", setting]), ...args];
    const where = { cwd, env: { ...env, LC_ALL: "C", GIT_TERMINAL_PROMPT: "0", ...extra } };
    const failure = (cause: Error, stderr = ""): SparloopError => {
      // A remote's URL may hold a token, and errors are stored.
      const said = (stderr.trim() || cause.message).replace(/(?<=:\/\/)[^/\s]+@/g, "");
      return new SparloopError("git", `git ${args[0]} failed in ${cwd}: ${said}`, { cause });
    };
    if (mayReachOut || input !== undefined || cutAt) {
      return new Promise((resolve, reject) => {
        const options = { ...where, encoding, maxBuffer: cutAt ?? MAX_BYTES, timeout: TIMEOUT_MS };
        const child = execFile("git", all, options, (error, stdout, stderr) => {
          if (!error || (cutAt && error.code === "ERR_CHILD_PROCESS_STDIO_MAXBUFFER")) resolve(stdout);
          else reject(failure(error, stderr));
        });
        child.stdin?.on("error", () => {}).end(Buffer.from(input ?? "", encoding));
      });
    }
    const running = launch({ ...where, argv: ["git", ...all], maxBytes: MAX_BYTES, timeoutMs: TIMEOUT_MS });
    const { code, stdout, stderr } = await running.catch((error: Error) => Promise.reject(failure(error)));
    if (code === 0) return stdout.toString(encoding);
    throw failure(Object.assign(new Error(`it exited with code ${code}`), { code }), stderr.toString(encoding));
  };
}

/** Refuses to go on without git, and resolves to its version. One older than 2.31 would echo `--path-format` as if it were a path. */
export async function requireGit(): Promise<string> {
  const refusal = (found: string, cause?: unknown): SparloopError =>
    new SparloopError(
      "misuse",
      `Sparloop keeps its checkpoints in git 2.31 or later, and PATH has ${found}. Install it from https://git-scm.com/downloads and try again.`,
      { cause },
    );
  const version = await gitWith(
    "/",
    inherited(CONFIGURING),
  )(["--version"]).catch((cause: unknown) => {
    throw refusal("no git", cause);
  });
  const [major = 0, minor = 0] = version.match(/\d+/g)?.map(Number) ?? [];
  if (major < 2 || (major === 2 && minor < 31)) throw refusal(version.trim());
  return version.trim();
}

/** Runs a command that answers "no" with exit code 1, and resolves to its trimmed output or to undefined. */
export async function ask(git: Git, args: string[], options?: GitOptions): Promise<string | undefined> {
  try {
    return (await git(args, options)).trim();
  } catch (error) {
    if (((error as Error).cause as { code?: unknown } | undefined)?.code === 1) return undefined;
    throw error;
  }
}

/** The commit that a ref names, if it names one. */
export function commitOf(git: Git, ref: string): Promise<string | undefined> {
  return ask(git, ["rev-parse", "--quiet", "--verify", "--end-of-options", `${ref}^{commit}`]);
}

/** The tree of a commit. */
export async function treeOf(git: Git, commit: string): Promise<string> {
  return (await git(["rev-parse", "--verify", "--end-of-options", `${commit}^{tree}`])).trim();
}

/** Whether `commit` is in the history of `tip`. */
export async function isAncestor(git: Git, commit: string, tip: string): Promise<boolean> {
  return commit === tip || (await ask(git, ["merge-base", "--is-ancestor", commit, tip])) !== undefined;
}

/** The items of output that was asked for with `-z`. */
export function fields(output: string): string[] {
  return output.split("\0").slice(0, -1);
}

/** The file in `root` that git has listed as `latin1`. */
export function pathIn(root: string, path: string): Buffer {
  return Buffer.concat([Buffer.from(`${root}/`), Buffer.from(path, "latin1")]);
}

/** The mode that git lists for a submodule. */
export const SUBMODULE_MODE = "160000";

/** The folders of a commit, at any depth. A submodule has the commit that it is at. */
export async function foldersOf(git: Git, commit: string): Promise<{ path: string; commit?: string }[]> {
  const listing = await git(["ls-tree", "-r", "-d", "-z", "--end-of-options", commit]);
  return [...listing.matchAll(/(\d+) \w+ (\w+)\t([^\0]+)\0/g)].map(([, mode, id, path = ""]) =>
    mode === SUBMODULE_MODE ? { path, commit: id } : { path },
  );
}

/** The submodules that a commit names. */
export async function gitlinksOf(git: Git, commit: string): Promise<{ path: string; commit: string }[]> {
  return (await foldersOf(git, commit)).flatMap(({ path, commit }) => (commit ? { path, commit } : []));
}

/** The folders of other repositories from which this one borrows objects, as after `git clone --shared`. */
export async function alternatesOf(git: Git): Promise<string[]> {
  const lines = (await git(["count-objects", "--verbose"])).matchAll(/^alternate: "?(.+?)"?$/gm);
  return [...lines].map(([, quoted = ""]) => quoted.replace(/\\(.)/g, "$1"));
}

/** The first few of some paths, for a message. */
export function someOf(paths: string[]): string {
  return paths.slice(0, 5).join(", ") + (paths.length > 5 ? ` and ${paths.length - 5} more` : "");
}
