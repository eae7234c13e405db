import { bareName, type Declaration, type Files, isTest, joinRoute, type Route } from "./facts";
import { resolveModule, submodule } from "./modules";

/** An HTTP endpoint. */
export interface Endpoint {
  method: string;
  /** With the prefixes of the routers that it is mounted under, as far as the source spells them out. */
  path: string;
  file: string;
  line: number;
  /** What serves it, if that has a name. For Express it is the chain, with its middleware. */
  handler?: string;
}

/** A router, by the file and the variable that hold it. */
interface Router {
  file: string;
  name: string;
}

const MAX_DEPTH = 8;
const MAX_PREFIXES = 16;

/** The endpoints outside tests, with their full paths. */
export function findEndpoints(files: Files): Endpoint[] {
  const sources = [...files].filter(([file]) => !isTest(file));
  const parents = new Map<string, { parent: Router; prefix: string }[]>();
  const classes = new Map<string, Declaration>();
  for (const [file, { mounts, csharp, declarations }] of sources) {
    for (const { router, target, prefix } of mounts) {
      const child = findRouter(files, file, target, 0);
      if (!child) continue;
      parents.set(keyOf(child), [...(parents.get(keyOf(child)) ?? []), { parent: { file, name: router }, prefix }]);
    }
    if (csharp) for (const type of declarations) if (type.kind === "class") classes.set(type.name, type);
  }

  const known = new Map<string, string[]>();
  const prefixesOf = (router: Router): string[] => {
    const key = keyOf(router);
    if (!known.has(key)) {
      // Set first, so that routers which mount each other come to an end.
      known.set(key, [""]);
      const all = parents.get(key)?.flatMap(({ parent, prefix }) => prefixesOf(parent).map((up) => `${up}/${prefix}`));
      if (all) known.set(key, [...new Set(all)].slice(0, MAX_PREFIXES));
    }
    return known.get(key) ?? [""];
  };

  return sources.flatMap(([file, { routes, csharp, declarations }]) =>
    routes.flatMap((route) => {
      const controller = csharp && declarations.find(({ kind, name }) => kind === "class" && name === route.router);
      // Express serves a mounted router's "/" at the prefix itself. FastAPI keeps the slash.
      const own = route.path === "/" && !file.endsWith(".py") ? "" : route.path;
      const paths = controller
        ? actionPaths(route, controller, classes)
        : prefixesOf({ file, name: route.router }).map((prefix) => joinRoute(prefix.replace(/\/+$/, ""), own));
      return [...new Set(paths)].map((path) => ({
        method: route.method,
        path,
        file,
        line: route.line,
        handler: route.handler,
      }));
    }),
  );
}

function keyOf({ file, name }: Router): string {
  return `${file}#${name}`;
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
  const routers = new Set([...facts.routes, ...facts.mounts].map(({ router }) => router));
  if (routers.has(target)) return { file, name: target };
  // A default export or a factory stands for the one router that its file does not mount itself.
  const isFactory = facts.declarations.some(({ name }) => name === target && /rout/i.test(name));
  if (depth === 0 || (target !== "" && target !== "default" && !isFactory)) return undefined;
  const [name, another] = [...routers].filter((router) => !facts.mounts.some((mount) => mount.target === router));
  return name !== undefined && another === undefined ? { file, name } : undefined;
}

/** ASP.NET's attribute routing. An action with no template at any level has a conventional route, and is left out. */
function actionPaths(route: Route, controller: Declaration, classes: Map<string, Declaration>): string[] {
  let templates: string[] = [];
  let holder: Declaration | undefined = controller;
  for (let depth = 0; holder && templates.length === 0 && depth < MAX_DEPTH; depth++) {
    templates = attributeArguments(holder, "Route(?:Prefix)?");
    holder = classes.get(bareName(holder.bases?.[0] ?? ""));
  }
  const absolute = /^~?\//.test(route.path);
  if (templates.length === 0 && route.path === "") return [];
  return (absolute || templates.length === 0 ? [""] : templates).map((template) =>
    joinRoute(template.replace(/^~/, ""), route.path.replace(/^~/, ""))
      .replace(/\[controller\]/gi, controller.name.replace(/Controller$/, ""))
      .replace(/\[action\]/gi, route.handler?.replace(/Async$/, "") ?? "")
      .replace(/\[area\]/gi, (token) => attributeArguments(controller, "Area")[0] ?? token),
  );
}

/** The first argument of each such attribute. One that is a constant is shown by its name. */
function attributeArguments({ decorators = [] }: Declaration, name: string): string[] {
  return decorators.flatMap((text) => {
    const [, literal, constant] = new RegExp(`^(?:\\w+\\.)*${name}\\((?:@?"([^"]*)"|([^,)]+))`).exec(text) ?? [];
    return literal ?? (constant ? `\${${constant}}` : []);
  });
}
