import { type Git, isAncestor } from "./git";
import { IDENTITY } from "./tree";

/** The trailer by which a squashed commit names the result that it stands for. */
export const SQUASH_TRAILER = "Sparloop-Result";

/** The results that were squashed into the history of `head`, as far as the repository still has them. */
export async function squashedInto(git: Git, head: string): Promise<string[]> {
  const log = await git(["rev-list", "--format=%B", `--grep=${SQUASH_TRAILER}: `, head, "--"]);
  const named = [...log.matchAll(new RegExp(`^\\s*${SQUASH_TRAILER}: ([0-9a-f]{40,64})\\s*$`, "gm"))];
  if (named.length === 0) return [];
  const found = await git(["cat-file", "--batch-check"], { input: named.map(([, id]) => `${id}\n`).join("") });
  return [...new Set(found.match(/^\w+(?= commit )/gm))];
}

/** Whether `commit` is in the history of one of `heads`. */
export async function isIn(git: Git, commit: string, heads: string[]): Promise<boolean> {
  if (heads.length === 1) return isAncestor(git, commit, heads[0] ?? "");
  return (await git(["rev-list", "-1", "--stdin"], { input: range(commit, heads) })) === "";
}

/** How many commits by people `tip` has that none of `heads` has. Merges do not count. */
export async function peoplesCommits(git: Git, tip: string, heads: string[]): Promise<number> {
  const log = await git(["rev-list", "--no-merges", "--format=<%ae>", "--stdin"], { input: range(tip, heads) });
  return (log.match(/^<.*>$/gm) ?? []).filter((author) => author !== `<${IDENTITY.GIT_AUTHOR_EMAIL}>`).length;
}

function range(tip: string, heads: string[]): string {
  return [tip, ...heads.map((head) => `^${head}`), ""].join("\n");
}
