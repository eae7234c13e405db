import { type FileFacts, type Files, isTest } from "./facts";
import { foldersAbove, resolveModule, submodule } from "./modules";

/** For each file, the project's files that it uses. */
export type Graph = ReadonlyMap<string, string[]>;

/** Resolves every import that stays within the project. */
export function importGraph(files: Files): Graph {
  const typesUsedBy = csharpResolver(files);
  return new Map(
    [...files].map(([path, facts]) => {
      const used = facts.csharp ? typesUsedBy(path, facts) : modulesUsedBy(files, path, facts);
      return [path, [...new Set(used)].filter((other) => other !== path)];
    }),
  );
}

function modulesUsedBy(files: Files, path: string, { imports }: FileFacts): string[] {
  return imports.flatMap(({ from, names }) => {
    const module = resolveModule(files, path, from);
    const isPackage = path.endsWith(".py") && (!module || module.endsWith("__init__.py"));
    if (!isPackage || names.length === 0) return module ?? [];
    return names.flatMap(([, name]) => resolveModule(files, path, submodule(from, name)) ?? module ?? []);
  });
}

/** A C# file uses another if it mentions one of its types, from a namespace that it can see. */
function csharpResolver(files: Files): (path: string, facts: FileFacts) => string[] {
  const types = new Map<string, Map<string, string>>();
  const globalUsings = new Map<string, string[]>();
  for (const [path, { csharp, declarations, imports }] of files) {
    if (!csharp) continue;
    for (const { name } of declarations.filter(({ parent }) => !parent)) {
      const homes = types.get(name) ?? new Map<string, string>();
      for (const namespace of csharp.namespaces.length > 0 ? csharp.namespaces : [""]) homes.set(namespace, path);
      types.set(name, homes);
    }
    const folder = foldersAbove(path)[0] ?? "";
    for (const { from } of imports.filter(({ global }) => global)) {
      globalUsings.set(folder, [...(globalUsings.get(folder) ?? []), from]);
    }
  }
  return (path, { csharp, imports }) => {
    const enclosing = (csharp?.namespaces ?? []).flatMap((namespace) =>
      namespace.split(".").map((_, cut, parts) => parts.slice(0, parts.length - cut).join(".")),
    );
    const global = foldersAbove(path).flatMap((folder) => globalUsings.get(folder) ?? []);
    const visible = [...enclosing, ...imports.map(({ from }) => from), ...global, ""];
    return (csharp?.mentions ?? []).flatMap((name) => {
      const homes = types.get(name);
      const namespace = homes && visible.find((candidate) => homes.has(candidate));
      return namespace === undefined ? [] : (homes?.get(namespace) ?? []);
    });
  };
}

/**
 * Files from the most to the least telling, with tests last. A file gains from each file that uses it, and the more so
 * the fewer others that file uses. Entry points are used by nothing, so what a file uses and serves counts too.
 */
export function rankFiles(files: Files, graph: Graph): string[] {
  const votes = new Map<string, number>();
  for (const used of graph.values()) {
    for (const path of used) votes.set(path, (votes.get(path) ?? 0) + 1 / Math.sqrt(used.length));
  }
  const scored = [...files].map(([path, { routes, declarations }]) => {
    const reach =
      Math.log1p(graph.get(path)?.length ?? 0) + Math.log1p(routes.length) + Math.log1p(declarations.length);
    return { path, score: Math.log1p(votes.get(path) ?? 0) + reach / 3 - (isTest(path) ? 100 : 0) };
  });
  return scored.sort((a, b) => b.score - a.score).map(({ path }) => path);
}
