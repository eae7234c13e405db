import { posix } from "node:path";
import type { FileChange, History } from "@sparloop/core";
import { fields, type Git } from "./git";
import { readAll } from "./project-tree";

/** Far more than anyone reads of a diff. */
const MAX_DIFF_BYTES = 16 * 2 ** 20;
const STATUS: Record<string, FileChange["status"]> = { A: "added", D: "deleted" };
/** `!docs` takes paths out of what the other globs match, or out of all. `!(a|b)` is a glob like any other. */
const EXCEPTION = /^!(?!\()/;

/** Reads commits, with paths relative to `subfolder`. A change outside it has a path that starts with `../`. */
export function readHistory(
  git: Git,
  subfolder = "",
): Pick<History, "files" | "read" | "readAll" | "changes" | "diff"> {
  const fromTop = (path: string): string => posix.join(subfolder, path);
  const fromSubfolder = (path: string): string => (subfolder ? posix.relative(`/${subfolder}`, `/${path}`) : path);
  const literal = (path: string): string => `:(literal)${path}`;

  return {
    async files(commit) {
      const listing = ["ls-tree", "-r", "-z", "--name-only", "--end-of-options", commit, literal(fromTop("."))];
      return fields(await git(listing)).map(fromSubfolder);
    },

    async read(commit, path) {
      if (/^(\/|\.\.(\/|$))/.test(fromTop(path))) return undefined;
      const entry = await git(["ls-tree", "-z", "--end-of-options", commit, literal(fromTop(path))]);
      const blob = path.endsWith("/") ? undefined : /^\d+ blob (\w+)\t([^\0]*)/.exec(entry);
      return blob?.[1] && blob[2] === fromTop(path) ? git(["cat-file", "blob", blob[1]]) : undefined;
    },

    readAll: (commit, paths) => readAll(git, commit, paths, subfolder),

    async changes(from, to, globs) {
      const listed = await git(["diff-tree", "-r", "-z", "--name-status", "--end-of-options", from, to]);
      const all = [...listed.matchAll(/(\w)\0([^\0]+)\0/g)].map(([, letter = "", path = ""]) => ({
        path: fromSubfolder(path),
        status: STATUS[letter] ?? "modified",
      }));
      if (!globs) return all;
      const exceptions = globs.filter((glob) => EXCEPTION.test(glob));
      const rest = globs.filter((glob) => !EXCEPTION.test(glob));
      const wanted = await matcherOf(rest.length === 0 && exceptions.length > 0 ? ["**/*"] : rest);
      const excepted = await matcherOf(exceptions.map((glob) => glob.slice(1)));
      return all.filter(({ path }) => wanted(path) && !excepted(path));
    },

    async diff(from, to, paths) {
      if (paths?.length === 0) return "";
      const chosen = paths?.map((path) => literal(fromTop(path))) ?? [];
      const patch = (flags: string[], more: string[]): Promise<string> =>
        git(["diff-tree", "-r", "-p", ...flags, "--end-of-options", from, to, "--", ...chosen, ...more], {
          cutAt: MAX_DIFF_BYTES,
        });
      if (!subfolder) return patch([], []);
      const up = `${fromSubfolder("")}/`;
      const outside = await patch([`--src-prefix=a/${up}`, `--dst-prefix=b/${up}`], [`:(exclude,literal)${subfolder}`]);
      return (await patch([`--relative=${subfolder}/`], [])) + outside;
    },
  };
}

/** A glob that names a folder matches all that is in it, and one for any depth also matches outside the subfolder. */
async function matcherOf(globs: string[]): Promise<(path: string) => boolean> {
  const { default: picomatch } = await import("picomatch");
  const named = globs.map((glob) => glob.replace(/^\.?\/|\/$/g, "")).filter(Boolean);
  const patterns = named.flatMap((glob) => [glob, `${glob}/**`]);
  const anyDepth = patterns.filter((glob) => glob.startsWith("**/"));
  const here = picomatch(patterns, { dot: true });
  const anywhere = picomatch(anyDepth, { dot: true });
  return (path) => named.includes(path) || here(path) || anywhere(path.replace(/^(\.\.\/)+/, ""));
}
