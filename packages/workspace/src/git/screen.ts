import { lstat, readFile } from "node:fs/promises";
import { CHECKPOINT_LIMITS, type LeftOut } from "@sparloop/core";
import { ifMissing } from "@sparloop/system";
import { ask, type Git, pathIn } from "./git";

const MAX_BYTES = CHECKPOINT_LIMITS.fileMb * 2 ** 20;
const AT_ONCE = 8;

/** A key's first line of base64, which follows its header in a PEM file, in JSON and in source code alike. */
const PRIVATE_KEY = /BEGIN [A-Z ]*PRIVATE KEY(?: BLOCK)?-----.{0,200}?(?:\\n)?([A-Za-z\d+/]{40,})/gs;
/** The settings files of package managers are fit to commit, unless a credential is written out in them. */
const SETTINGS_FILE = /(^|\/)\.(npmrc|yarnrc(\.yml)?)$/;
const CREDENTIAL = /(?:_auth(?:Token)?|_password|npmAuth(?:Token|Ident))"?\s*[=:]\s*["']?([^\s"'$]\S*)/g;

/** What {@link screenFiles} works with. */
interface Screening {
  git: Git;
  root: string;
  secrets: string[];
}

/** Those of these files that may not be committed, each with the reason. What the project already holds is no news. */
export async function screenFiles(screening: Screening, paths: string[]): Promise<[string, LeftOut["reason"]][]> {
  const { git, root, secrets } = screening;
  const answers = new Map<string, Promise<boolean>>();

  function isNew(text: string): Promise<boolean> {
    const [line = ""] = text.split("\n").sort((a, b) => b.length - a.length);
    const search = ["grep", "--cached", "--quiet", "--fixed-strings", "-f", "-"];
    const answer = answers.get(text) ?? ask(git, search, { input: line }).then((found) => found === undefined);
    answers.set(text, answer);
    return answer;
  }

  async function reasonFor(path: string): Promise<LeftOut["reason"] | undefined> {
    const entry = await lstat(pathIn(root, path)).catch(ifMissing);
    if (!entry?.isFile()) return undefined;
    if (entry.size > MAX_BYTES) {
      const before = await git(["cat-file", "--batch-check=%(objectsize)"], {
        input: `:0:${path}\n`,
        encoding: "latin1",
      });
      return Number(before) > MAX_BYTES ? undefined : "too-large";
    }
    const bytes = await readFile(pathIn(root, path));
    for (const secret of secrets) if (bytes.includes(secret) && (await isNew(secret))) return "secret";
    const patterns = [bytes.includes("PRIVATE KEY") ? [PRIVATE_KEY] : [], SETTINGS_FILE.test(path) ? [CREDENTIAL] : []];
    for (const pattern of patterns.flat()) {
      for (const [, key = ""] of bytes.toString("latin1").matchAll(pattern)) if (await isNew(key)) return "key";
    }
    return undefined;
  }

  const found: [string, LeftOut["reason"]][] = [];
  for (let start = 0; start < paths.length; start += AT_ONCE) {
    const some = paths.slice(start, start + AT_ONCE);
    for (const [index, reason] of (await Promise.all(some.map(reasonFor))).entries()) {
      if (reason) found.push([some[index] ?? "", reason]);
    }
  }
  return found;
}
