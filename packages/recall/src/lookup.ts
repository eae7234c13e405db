import { lstatSync } from "node:fs";
import { join, relative, resolve, sep } from "node:path";
import { isWithin } from "@sparloop/system";
import { bareName, type CodeSymbol, fullName } from "./map/facts";
import type { Use } from "./map/graph";
import type { MemoryEntry } from "./memory/entry";
import { loadCodeowners, type Ownership, ownershipOf } from "./ownership/ownership";
import type { Endpoint } from "./routes/endpoints";
import type { Corpus } from "./search/searcher";

/** All that is known by one name. What does not apply is empty. */
export interface LookupResult extends Ownership {
  /** The symbols of that name with their members, or those of that file. */
  symbols: CodeSymbol[];
  /** What extends or implements it. */
  subtypes: CodeSymbol[];
  /** The endpoints of that file or handler, or under that URL path. */
  endpoints: Endpoint[];
  /** The source files in that folder, the most telling first. */
  files: string[];
  /** The project's files that its file imports. */
  imports: string[];
  /** The files that import that file, or that symbol. For a member, they import the type that holds it. */
  importedBy: string[];
  /** The entry with that id, or those that concern its file. */
  entries: MemoryEntry[];
  notices: string[];
}

/** Looks up a symbol, a file, a folder, a URL path or an entry's id. */
export async function lookUp(dir: string, { map, entries }: Corpus, name: string): Promise<LookupResult> {
  const path = pathInProject(dir, name);
  const symbols: CodeSymbol[] = [];
  const subtypes: CodeSymbol[] = [];
  for (const [file, { declarations }] of map.files) {
    for (const declaration of declarations) {
      const named = declaration.name === name || declaration.parent === name || fullName(declaration) === name;
      if (named || file === path) symbols.push({ ...declaration, file });
      if (declaration.bases?.some((base) => bareName(base) === name)) subtypes.push({ ...declaration, file });
    }
  }
  const homes = new Set(symbols.map(({ file }) => file));
  const home = path ?? (homes.size === 1 ? [...homes][0] : undefined);
  const graph = map.graph();
  const codeowners = home === undefined ? undefined : await loadCodeowners(dir);
  const concerns = (file: string): boolean =>
    homes.has(file) || file === home || isUnder(home, file) || isUnder(file, home);
  const meant = symbols.filter((symbol) => symbol.parent !== name);
  const isMeant = (use: Use): boolean =>
    path === undefined
      ? meant.some(
          ({ file, name, parent }) => file === use.file && use.name !== undefined && [name, parent].includes(use.name),
        )
      : use.file === path;
  return {
    symbols,
    subtypes,
    endpoints: map.endpoints().filter((endpoint) => {
      const served = name.startsWith("/") && endpoint.path.startsWith(name);
      return (
        served ||
        endpoint.file === path ||
        endpoint.handler?.split(", ").some((handler) => `.${handler}`.endsWith(`.${name}`))
      );
    }),
    files: path?.endsWith("/") ? map.ranking().filter((file) => isUnder(path, file)) : [],
    imports: graph.get(home ?? "") ?? [],
    importedBy: [...map.uses()].filter(([, used]) => used.some(isMeant)).map(([file]) => file),
    entries: entries.filter(({ id, files }) => id === name || files?.some(concerns)),
    ...(home && codeowners ? await ownershipOf(dir, home, codeowners) : { owners: [], authors: [] }),
    notices: codeowners?.notices ?? [],
  };
}

function isUnder(folder: string | undefined, file: string | undefined): boolean {
  return file !== undefined && (folder === "./" || (folder?.endsWith("/") === true && file.startsWith(folder)));
}

/** The path from the project's root, if the name is one. A folder's ends with a slash. No link is followed. */
function pathInProject(dir: string, name: string): string | undefined {
  const absolute = resolve(dir, name.replaceAll("\\", "/"));
  if (!isWithin(dir, absolute)) return undefined;
  const parts = relative(dir, absolute).split(sep);
  try {
    const stats = parts.map((_, index) => lstatSync(join(dir, ...parts.slice(0, index + 1))));
    if (stats.some((stat) => stat.isSymbolicLink())) return undefined;
    return (parts.join("/") || ".") + (stats.at(-1)?.isDirectory() ? "/" : "");
  } catch {
    return undefined;
  }
}
