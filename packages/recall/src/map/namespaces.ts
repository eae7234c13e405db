import { extname, posix } from "node:path";
import type { FileFacts, Files, Import } from "./facts";
import type { Use } from "./graph";
import { foldersAbove, throughAliases } from "./modules";

/** A namespace that a file can see: all of it, or some `names`, and in Go only through a `qualifier`. */
interface View {
  namespace: string;
  names?: string[];
  qualifier?: string;
}

/** Where a language imports namespaces, a file uses the symbols that it mentions, from those that it can see. */
export function namespaceResolver(files: Files): (path: string, facts: FileFacts) => Use[] {
  const homes = new Map<string, string[]>();
  const globalUsings = new Map<string, Import[]>();
  for (const [path, facts] of files) {
    if (!facts.scope) continue;
    // Ruby's classes are mostly written inside modules.
    const types = facts.declarations.filter(
      ({ parent, kind }) => !parent || (path.endsWith(".rb") && kind === "class"),
    );
    for (const namespace of namespacesOf(path, facts)) {
      for (const name of new Set(types.map(({ name }) => name))) {
        const key = `${extname(path)} ${namespace} ${name}`;
        homes.set(key, [...(homes.get(key) ?? []), path]);
      }
    }
    const folder = foldersAbove(path)[0] ?? "";
    globalUsings.set(folder, [...(globalUsings.get(folder) ?? []), ...facts.imports.filter(({ global }) => global)]);
  }
  return (path, facts) => {
    const imports = [...facts.imports, ...foldersAbove(path).flatMap((folder) => globalUsings.get(folder) ?? [])];
    const imported = imports.flatMap((used) => viewsOf(files, path, used, imports));
    const own = namespacesOf(path, facts).flatMap((namespace) =>
      path.endsWith(".cs")
        ? namespace.split(".").map((_, cut, parts) => parts.slice(0, parts.length - cut).join("."))
        : namespace,
    );
    const views: View[] = [
      ...imported.filter(({ names }) => names),
      ...own.map((namespace) => ({ namespace })),
      ...imported.filter(({ names }) => !names),
      { namespace: "" },
    ];
    return (facts.scope?.mentions ?? []).flatMap((mention) => {
      const [name = "", qualifier] = mention.split(".").reverse();
      for (const view of views) {
        if (view.qualifier !== qualifier || view.names?.includes(name) === false) continue;
        const found = homes.get(`${extname(path)} ${view.namespace} ${name}`);
        // A name that many of Ruby's files open is a module around them, and no use of any one.
        if (found) return path.endsWith(".rb") && found.length > 1 ? [] : found.map((file) => ({ file, name }));
      }
      return [];
    });
  };
}

/** In Go it is the folder and in Rust the file. Elsewhere it is declared. */
function namespacesOf(path: string, { scope }: FileFacts): string[] {
  if (path.endsWith(".go")) return [posix.dirname(path)];
  if (path.endsWith(".rs")) return [rustModuleOf(path)];
  return scope?.namespaces.length ? scope.namespaces : [""];
}

function viewsOf(files: Files, path: string, { from, names }: Import, all: Import[]): View[] {
  if (path.endsWith(".go")) {
    const qualifier = names[0]?.[0] ?? posix.basename(from);
    return throughAliases(files, path, from).map((namespace) => ({ namespace, qualifier }));
  }
  const only = names.length > 0 ? names.map(([, original]) => original) : undefined;
  if (!path.endsWith(".rs")) return [{ namespace: from, names: only }];
  // In `use crate::db; db::connect()`, the path starts with what another import has brought in.
  const outer = all.find(({ names }) => names[0]?.[0] === from.split("::")[0]);
  const steps = (outer ? `${outer.from}::${from}` : from).replace(/\bsuper\b/g, "..").replace(/^(self|crate)\b/, ".");
  const crate = /^(.*\/)?src(?=\/)/.exec(path)?.[0] ?? ".";
  const starts = /^crate\b/.test(outer?.from ?? from) ? [crate] : [rustModuleOf(path), crate];
  return starts.map((start) => ({ namespace: posix.join(start, ...steps.split("::")), names: only }));
}

function rustModuleOf(path: string): string {
  return path.replace(/(\/(mod|lib|main))?\.rs$/, "");
}
