import { type FileFacts, type Files, isTest } from "./facts";
import { resolveModule, submodule } from "./modules";
import { namespaceResolver } from "./namespaces";

const MAX_DEPTH = 8;

/** For each file, the project's files that it uses. */
export type Graph = ReadonlyMap<string, string[]>;

/** A file that is used, or with `name` one of the symbols that it declares. */
export interface Use {
  file: string;
  name?: string;
  /** Whether it is reached through another file, which passes it on. */
  indirect?: boolean;
}

/** For each file of code, what it uses. */
export type Uses = ReadonlyMap<string, Use[]>;

/** Resolves every import that stays within the project. */
export function usesIn(files: Files): Uses {
  const mentionedBy = namespaceResolver(files);
  const code = [...files].filter(([, { kind }]) => kind === "code");
  return new Map(
    code.map(([path, facts]) => {
      const used = facts.scope ? mentionedBy(path, facts) : importedBy(files, path, facts);
      return [path, used.filter(({ file }) => file !== path)];
    }),
  );
}

/** The files that each one imports itself. */
export function importGraph(uses: Uses): Graph {
  const direct = (used: Use[]): string[] => used.flatMap(({ file, indirect }) => (indirect ? [] : file));
  return new Map([...uses].map(([path, used]) => [path, [...new Set(direct(used))]]));
}

function importedBy(files: Files, path: string, { imports, members = [] }: FileFacts): Use[] {
  return imports.flatMap(({ from, names }): Use[] => {
    const module = resolveModule(files, path, from);
    if (names.length === 0) return module ? [{ file: module }] : [];
    return names.flatMap(([local, original]) => {
      const isPackage = path.endsWith(".py") && (!module || module.endsWith("__init__.py"));
      const inner = isPackage && original ? resolveModule(files, path, submodule(from, original)) : undefined;
      const file = inner ?? module;
      if (!file) return [];
      const read = members.filter((name) => name.startsWith(`${local}.`));
      const wanted =
        inner || !original
          ? ["default", ...read.map((name) => name.slice(local.length + 1).split(".")[0] ?? "")]
          : [original];
      const symbols = wanted.flatMap((name) => declarationOf(files, file, name, 0) ?? []);
      return [{ file }, ...symbols.map((symbol) => ({ ...symbol, indirect: symbol.file !== file }))];
    });
  });
}

/** Follows a name that a file exports, through re-exports, to where it is declared. */
function declarationOf(files: Files, file: string, exported: string, depth: number): Use | undefined {
  const facts = files.get(file);
  if (!facts || depth > MAX_DEPTH) return undefined;
  const name = exported === "default" ? (facts.defaultExport ?? exported) : exported;
  if (facts.declarations.some((declared) => declared.name === name && !declared.parent)) return { file, name };
  for (const { from, names, everything } of facts.imports) {
    const original =
      names.find(([local]) => local === name)?.[1] ?? (everything && name !== "default" ? name : undefined);
    const module = original === undefined ? undefined : resolveModule(files, file, from);
    const found = module && declarationOf(files, module, original || "default", depth + 1);
    if (found) return found;
  }
  return undefined;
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
