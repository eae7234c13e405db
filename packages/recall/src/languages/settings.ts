import { posix } from "node:path";
import { parse } from "jsonc-parser";
import type { FileFacts, Mount } from "../map/facts";

/** The files that give a whole app a prefix, and how they say it. */
const BASE_PATHS: [file: RegExp, setting: RegExp, framework: string][] = [
  [/^next\.config\./, /^[^/\n]*\bbasePath:\s*["'`](\/[^"'`]*)/m, "next"],
  [/^svelte\.config\./, /^[^/\n]*\bbase:\s*["'`](\/[^"'`]*)/m, "@sveltejs/kit"],
  [/^application\.(properties|ya?ml)$/, /^[ \t\w.]*\bcontext-path\s*[:=]\s*["']?(\/[^\s"']*)/m, "spring"],
];
/** `"@ui": "./src/ui"`, or the same within a call such as `path.resolve(__dirname, "src/ui")`. */
const ALIAS = /["']?([@$~#\w][\w/@$-]*?)(?:\/\*)?["']?\s*:\s*(?:[\w. ]+\((?:\w+,\s*)?)*["']\/?([^"'*]+)\*?["']/g;

/** What a config says about imports and URLs. Nothing in it is run. */
export function readSettings(path: string, text: string): Pick<FileFacts, "aliases" | "dependencies" | "mounts"> {
  const name = posix.basename(path);
  const mounts = BASE_PATHS.flatMap(([file, setting, target]): Mount[] => {
    const prefix = file.test(name) && setting.exec(text)?.[1];
    return prefix ? [{ router: "", target, prefix, role: "global" }] : [];
  });
  if (name === "go.mod") return { mounts, aliases: [[/^module\s+(\S+)/m.exec(text)?.[1] ?? "", "."]] };
  if (/^(svelte|vite)\.config\./.test(name)) {
    const listed = /\balias:\s*\{([^}]*)/.exec(text)?.[1] ?? "";
    return { mounts, aliases: [...listed.matchAll(ALIAS)].map(([, alias = "", target = ""]) => [alias, target]) };
  }
  if (!name.endsWith(".json")) return { mounts };
  const { compilerOptions, imports, dependencies, devDependencies } = parse(text) ?? {};
  const base = typeof compilerOptions?.baseUrl === "string" ? compilerOptions.baseUrl : undefined;
  const aliases = Object.entries({ ...imports, ...compilerOptions?.paths }).flatMap(([alias, targets]) =>
    [targets]
      .flat()
      .filter((target) => typeof target === "string")
      .map((target): [string, string] => [
        alias.replace(/\/?\*.*/, ""),
        posix.join(base ?? "", target.replace(/\*.*/, "")),
      ]),
  );
  if (base) aliases.push(["", base]);
  return { mounts, aliases, dependencies: Object.keys({ ...dependencies, ...devDependencies }) };
}
