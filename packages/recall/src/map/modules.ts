import { posix } from "node:path";
import type { Files } from "./facts";

const ENDINGS = ["", ".ts", ".tsx", ".js", ".jsx", ".mts", ".mjs", ".cts", ".cjs", ".d.ts", ".vue", ".svelte"];
/** The files in which `readSettings` finds aliases. */
const CONFIGS = [
  "tsconfig.json",
  "tsconfig.app.json",
  "tsconfig.base.json",
  "jsconfig.json",
  "package.json",
  "svelte.config.js",
  "vite.config.ts",
  "vite.config.js",
  "go.mod",
];

/** The project's file that `importer` means by a module's name, if it means one. */
export function resolveModule(files: Files, importer: string, module: string): string | undefined {
  return importer.endsWith(".py") ? resolvePython(files, importer, module) : resolveScript(files, importer, module);
}

/** The name of something inside a Python package, which may be relative, as `.` is. */
export function submodule(module: string, name: string): string {
  return module.endsWith(".") || !name ? module + name : `${module}.${name}`;
}

/** The paths that a module's name may stand for, by the configs above `importer`, the nearest first. */
export function throughAliases(files: Files, importer: string, module: string): string[] {
  return foldersAbove(importer).flatMap((folder) =>
    CONFIGS.flatMap((config) => files.get(folder + config)?.aliases ?? [])
      .filter(([alias]) => alias === "" || module === alias || module.startsWith(`${alias}/`))
      .map(([alias, path]) => posix.join(folder, path, module.slice(alias.length))),
  );
}

function resolveScript(files: Files, importer: string, module: string): string | undefined {
  // These aliases are so usual that they are tried even where the config that defines them is generated or elsewhere.
  const alias = /^(?:(?:[@~#]|src)\/|\$(?=lib\b))(.*)/.exec(module)?.[1];
  const usual = (alias ? foldersAbove(importer) : []).flatMap((folder) => [`${folder}src/${alias}`, folder + alias]);
  const bases = module.startsWith(".")
    ? [posix.join(posix.dirname(importer), module)]
    : [...throughAliases(files, importer, module), ...usual];
  for (const base of bases) {
    // TypeScript sources import each other by the names of their compiled files.
    for (const stem of [base, base.replace(/\.[cm]?jsx?$/, ""), posix.join(base, "index")]) {
      const ending = ENDINGS.find((candidate) => files.has(stem + candidate));
      if (ending !== undefined) return stem + ending;
    }
  }
  return undefined;
}

function resolvePython(files: Files, importer: string, module: string): string | undefined {
  const dots = /^\.*/.exec(module)?.[0].length ?? 0;
  const path = module.slice(dots).replaceAll(".", "/");
  const above = foldersAbove(importer);
  // Inside a package, `import json` never means the json.py next door.
  const roots = dots
    ? above.slice(dots - 1, dots)
    : above.filter((folder) => !files.has(`${folder}__init__.py`)).flatMap((folder) => [folder, `${folder}src/`]);
  for (const root of roots) {
    const candidates = path ? [`${root}${path}.py`, `${root}${path}/__init__.py`] : [`${root}__init__.py`];
    const found = candidates.find((candidate) => files.has(candidate));
    if (found) return found;
  }
  return undefined;
}

/** `a/b/`, `a/` and the empty root, for `a/b/c.py`. */
export function foldersAbove(path: string): string[] {
  const folders = [""];
  for (const part of path.split("/").slice(0, -1)) folders.unshift(`${folders[0]}${part}/`);
  return folders;
}
