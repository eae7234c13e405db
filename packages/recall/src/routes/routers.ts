import { posix } from "node:path";
import { type FileFacts, type Files, isTest, joinRoute, type Mount } from "../map/facts";
import { resolveModule, submodule } from "../map/modules";

const MAX_DEPTH = 8;
const MAX_PREFIXES = 16;

/** A router, by the file and the name that hold it. */
interface Router {
  file: string;
  name: string;
}

/** One place where a router's routes are served. */
interface Placement {
  prefix: string;
  /** The name of the outermost router. */
  top: string;
  /** Whether another router holds it. */
  mounted?: boolean;
  /** Whether a router above it drops the slash at the end of a path. */
  slashless?: boolean;
}

/** Makes a function that gives the places where a file's router is served, through all of the mounts above it. */
export function placementsIn(files: Files): (file: string, router: string) => Placement[] {
  const sources = [...files].filter(([file]) => !isTest(file));
  const byName = namedRouters(sources);
  const find = (file: string, name: string): Router | undefined =>
    files.get(file)?.scope ? byName(file, name) : findRouter(files, file, name, 0);
  const home = (file: string, name: string): Router => (!files.get(file)?.scope && find(file, name)) || { file, name };

  const mountsOf = new Map<string, (Mount & { file: string })[]>();
  for (const [file, { mounts }] of sources) {
    for (const mount of mounts) {
      const child = find(file, mount.target) ?? find(file, mount.target.replace(/\.urls$/, ""));
      if (child) mountsOf.set(keyOf(child), [...(mountsOf.get(keyOf(child)) ?? []), { ...mount, file }]);
    }
  }

  const known = new Map<string, Placement[]>();
  const place = (router: Router): Placement[] => {
    const key = keyOf(router);
    const placed = known.get(key);
    if (placed) return placed;
    const mounts = mountsOf.get(key) ?? [];
    const own = mounts.find(({ role }) => role === "own")?.prefix ?? "";
    const slashless = mounts.some(({ role }) => role === "slashless");
    // A function that is handed a group by no caller that can be seen has a prefix that is not known.
    const unknown = /(\w+)\(\d+\)$/.exec(router.name)?.[1];
    // Set first, so that routers which mount each other come to an end.
    known.set(key, [{ prefix: unknown ? `\${${unknown}}` : own, top: router.name, slashless }]);
    const all = mounts
      .filter(({ role }) => !role || role === "replaces")
      .map((mount) => ({ ...mount, parent: home(mount.file, mount.router) }))
      .filter(({ parent }) => keyOf(parent) !== key)
      .flatMap(({ parent, prefix, role }) =>
        place(parent).map((up) => ({
          prefix: joinRoute(up.prefix, prefix, role && prefix ? "" : own),
          top: up.top,
          mounted: true,
          slashless: slashless || up.slashless,
        })),
      );
    if (all.length > 0)
      known.set(key, [...new Map(all.map((up) => [`${up.top} ${up.prefix}`, up])).values()].slice(0, MAX_PREFIXES));
    return known.get(key) ?? [];
  };
  return (file, name) => place(home(file, name));
}

function keyOf({ file, name }: Router): string {
  return `${file}#${name}`;
}

function routersOf({ routes, mounts }: FileFacts): Set<string> {
  const names = mounts.map(({ router, target, role }) => (role === "own" || role === "slashless" ? target : router));
  return new Set([...routes.map(({ router }) => router), ...names].filter(Boolean));
}

/** Follows a dotted name, through imports and re-exports, to the router that it stands for. */
function findRouter(files: Files, file: string, target: string, depth: number): Router | undefined {
  const facts = files.get(file);
  if (!facts || depth > MAX_DEPTH) return undefined;
  const python = file.endsWith(".py");
  for (const { from, names } of facts.imports) {
    const bound = names.find(([local]) => target === local || target.startsWith(`${local}.`));
    if (!bound && (python || from !== target)) continue;
    const parts = bound ? [bound[1], ...target.slice(bound[0].length).split(".")].filter(Boolean) : [];
    // In Python, the leading parts may be modules of a package.
    for (let taken = python ? parts.length : 0; taken >= 0; taken--) {
      const module = resolveModule(files, file, parts.slice(0, taken).reduce(submodule, from));
      if (module) return findRouter(files, module, parts.slice(taken).join("."), depth + 1);
    }
    return undefined;
  }
  const routers = routersOf(facts);
  if (routers.has(target)) return { file, name: target };
  if (depth === 0) {
    // Django includes a module by its name.
    const module = python && target ? resolveModule(files, file, target) : undefined;
    return module ? { file: module, name: "urlpatterns" } : undefined;
  }
  const isDefault = target === "" || target === "default";
  const exported = python ? "urlpatterns" : (facts.defaultExport ?? "default");
  if (isDefault && routers.has(exported)) return { file, name: exported };
  for (const { from } of facts.imports.filter(({ everything }) => everything && !isDefault)) {
    const found = findRouter(files, resolveModule(files, file, from) ?? "", target, depth + 1);
    if (found) return found;
  }
  // A default export or a factory stands for the one router that its file does not mount itself.
  if (!isDefault && !facts.declarations.some(({ name }) => name === target && /rout|app/i.test(name))) return undefined;
  const [name, another] = [...routers].filter(
    (router) => !facts.mounts.some(({ target, role }) => !role && target === router),
  );
  return name !== undefined && another === undefined ? { file, name } : undefined;
}

/**
 * Go, Java and C# name a function or a type, and no file. Of those with that name, it is the one whose package or type
 * the call mentions, or the one in the caller's package, or the only one.
 */
function namedRouters(sources: [string, FileFacts][]): (file: string, target: string) => Router | undefined {
  const last = (name: string): string => name.replace(/<.*/s, "").split(".").at(-1) ?? "";
  const all = new Map<string, Router[]>();
  for (const [file, facts] of sources.filter(([, { scope }]) => scope)) {
    for (const name of routersOf(facts)) all.set(last(name), [...(all.get(last(name)) ?? []), { file, name }]);
  }
  const imports = new Map(sources.map(([file, facts]) => [file, facts.imports]));
  return (caller, target) => {
    const qualifier = target.slice(0, -last(target).length).toLowerCase();
    // C# qualifies a static call with the very class.
    if (qualifier && caller.endsWith(".cs")) return all.get(last(target))?.find(({ name }) => name === target);
    const aliased = imports.get(caller)?.find(({ names }) => `${names[0]?.[0]}.`.toLowerCase() === qualifier)?.from;
    const fit = ({ file, name }: Router): number => {
      const [folder, type] = [posix.dirname(file), /^(\w+)\./.exec(name)?.[1]?.toLowerCase()];
      if (!qualifier) return Number(folder === posix.dirname(caller)) - Number(type !== undefined);
      const inPackage = aliased ? aliased.endsWith(folder) : qualifier.includes(posix.basename(folder));
      return (
        Number(inPackage) + Number(type !== undefined && qualifier.includes(type)) * (1 + (type?.length ?? 0) / 100)
      );
    };
    const [best, next] = (all.get(last(target)) ?? []).toSorted((a, b) => fit(b) - fit(a));
    return best && (!next || fit(next) < fit(best)) ? best : undefined;
  };
}
