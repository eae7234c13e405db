import { type Dirent, readdirSync } from "node:fs";
import { join } from "node:path";
import { readInside } from "@sparloop/system";
import ignore, { type Ignore } from "ignore";
import { isRead } from "../languages/file-kinds";

/** These hold no source of the project's own, whatever `.gitignore` says. */
const NEVER = new Set([".git", "node_modules", "__pycache__", ".harness"]);
/** Beside one of these, `vendor` holds copies of dependencies. Elsewhere it may be about vendors. */
const VENDORING = ["go.mod", "composer.json", "Gemfile", "Cargo.toml"];

const MATCHING = { ignorecase: false, allowRelativePaths: true };

/** Rules that apply under a folder. */
interface Scope {
  base: string;
  rules: Ignore;
}

/**
 * Makes a function that lists the files to read under `dir`, as git would see them, and follows no link.
 * `onFolder` is called before a folder is read.
 */
export function sourceWalker(dir: string, onFolder?: (folder: string) => void): () => string[] {
  // A compiled set of rules remembers its answers, which makes every later walk cheap.
  const compiled = new Map<string, { text: string; rules: Ignore }>();

  const scopeOf = (base: string, file: string): Scope => {
    const text = readInside(dir, base + file) ?? "";
    let known = compiled.get(base + file);
    if (known?.text !== text) {
      known = { text, rules: ignore(MATCHING).add(text) };
      compiled.set(base + file, known);
    }
    return { base, rules: known.rules };
  };

  const walk = (base: string, outer: Scope[], found: string[]): string[] => {
    onFolder?.(join(dir, base));
    const entries = entriesOf(join(dir, base));
    const has = (name: string): boolean => entries.some((entry) => entry.name === name);
    if (base && has("pyvenv.cfg")) return found;
    const scopes = has(".gitignore") ? [scopeOf(base, ".gitignore"), ...outer] : outer;
    // Of Sparloop's own folder only the documents count, such as the spec.
    const isOurs = /(^|\/)\.sparloop\/$/.test(base);
    for (const entry of entries) {
      const path = base + entry.name;
      if (entry.isDirectory()) {
        const foreign = NEVER.has(entry.name) || isOurs || (entry.name === "vendor" && VENDORING.some(has));
        if (!foreign && !isIgnored(scopes, `${path}/`)) {
          walk(
            `${path}/`,
            scopes.map((scope) => admit(scope, `${path}/`)),
            found,
          );
        }
      } else if (entry.isFile() && (isOurs ? path.endsWith(".md") : isRead(entry.name)) && !isIgnored(scopes, path)) {
        found.push(path);
      }
    }
    return found;
  };

  return () => walk("", [scopeOf("", ".git/info/exclude")], []);
}

/** A folder that has gone, or that may not be read, has none. */
function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}

/** The nearest file that has a rule for the path decides. */
function isIgnored(scopes: Scope[], path: string): boolean {
  for (const { base, rules } of scopes) {
    const { ignored, unignored } = rules.test(path.slice(base.length));
    if (ignored || unignored) return ignored;
  }
  return false;
}

/** Where a nearer file has let a folder back in, a farther one must not go on holding it against what it contains. */
function admit(scope: Scope, folder: string): Scope {
  const path = folder.slice(scope.base.length);
  if (!scope.rules.ignores(path)) return scope;
  return {
    ...scope,
    rules: ignore(MATCHING)
      .add(scope.rules)
      .add(`!/${path.replace(/[[\]*?\\]/g, "\\$&")}`),
  };
}
