import type { Node } from "web-tree-sitter";
import { type Match, queryFile } from "../languages/queries";
import { children, field, lineOf, type Source } from "../languages/syntax";
import { bareName, joinRoute, type Mount, type Route, type Routing } from "../map/facts";
import { viewSetAround, withoutRegex } from "./django";
import { type Group, type Origin, originsIn } from "./origins";
import { holds, partsOf, valuesIn } from "./values";

/** What `(#set! literal)` asks of a path: that it looks like one, or is computed by something named like one. */
const LITERAL = /^([/*(]|$|\$\{.*\}\/|\$\{[^(]*([pP]ath|[pP]refix|[bB]ase|[uU]rl|[A-Z]{3})[\w.]*\}$)/;
const SYNONYMS: Record<string, string> = { ANY: "ALL", REQUEST: "ALL" };

/**
 * Makes a reader of the routes and mounts that `queries/frameworks/NAME.scm` describes, if the text fits the file's `when`.
 * Each pattern captures one of these, and gives its parts as `partsOf` explains:
 * - `@route`: `router`, `path`, `methods` or else `verb`, and `handler`. `shape` is a template for the path, and `roots`
 *   matches the routers that are served even if nothing mounts them.
 * - `@group`: `router`, `prefix` and `version`.
 * - `@mount`: `router`, `target`, `prefix`, `except`, and the `role` of a `Mount`.
 * - `@parameter`, which receives a router, and `@handover`, a call of `target` that may pass one.
 * - `@skip`, within which nothing counts.
 */
export function routesBy(framework: string): (source: Source) => Routing {
  return (source) => readRoutes(source, framework);
}

function readRoutes(source: Source, framework: string): Routing {
  const file = queryFile(`frameworks/${framework}`);
  const matches = file.header("when")?.test(source.text) ? merged(file.matches(source)) : [];
  if (matches.length === 0) return { routes: [], mounts: [] };
  const values = valuesIn(source);
  const each = <Item>(kind: string, read: (node: Node, match: Match) => Item[]): Item[] =>
    matches.flatMap((match) => match.nodes[kind]?.flatMap((node) => read(node, match)) ?? []);
  const texts = (match: Match, part: string): string[] => partsOf(match, part).flatMap(values.textsOf);
  const paths = (match: Match, part: string): string[] => {
    const given = texts(match, part).map((path) => (framework === "django" ? withoutRegex(path) : path));
    return given.length === 0 ? [""] : given.filter((path) => !("literal" in match.settings) || LITERAL.test(path));
  };

  const groups = new Map<number, Group>(
    each("group", (node, match) => {
      const group = {
        router: match.nodes.router?.[0],
        prefixes: paths(match, "prefix"),
        versions: texts(match, "version"),
      };
      return [[(decoratedBy(node) ?? node).id, group] as const];
    }),
  );
  const origins = originsIn(
    values,
    groups,
    each("parameter", (node) => [node]),
  );
  const skipped = each("skip", (node) => [node]);
  const originOf = (node: Node, { nodes }: Match): Origin | undefined => {
    if (skipped.some((outer) => holds(outer, node))) return undefined;
    if (!nodes.router?.[0])
      return origins.around(nodes.handler?.find((name) => holds(node, name) && isClass(node)) ?? node);
    const origin = origins.of(nodes.router[0]);
    const routers = file.header("routers");
    return !routers || routers.test(origin.router) || routers.test(origin.maker ?? "") ? origin : undefined;
  };

  const routes = each("route", (node, match): Route[] => {
    const origin = originOf(node, match);
    if (!origin) return [];
    const { verb, shape, roots } = match.settings;
    const decorated = decoratedBy(node);
    const handler = field(decorated, "name")?.text ?? handlerOf(partsOf(match, "handler"));
    const listed = texts(match, "methods").filter((text) => /^(\w+|\$\{(\w+\.)*(Method\w+|[A-Z]+)\})$/.test(text));
    const verbs =
      listed.length > 0 ? listed : (match.nodes.verb?.map(({ text }) => text) ?? verb?.split(" ") ?? ["ALL"]);
    const versions = groups.get(decorated?.id ?? -1)?.versions ?? origin.versions;
    const shared = {
      framework,
      router: origin.router,
      line: lineOf(match.nodes.verb?.[0] ?? node),
      handler,
      versions: versions?.length ? versions : undefined,
      needsMount: (roots && !RegExp(roots).test(origin.router) && !origin.maker) || undefined,
    };
    const viewSet = framework === "django" && shape ? viewSetAround(node) : undefined;
    const methods = verbs.map(methodOf).filter((method) => viewSet?.allows(method) ?? true);
    return paths(match, "path")
      .map((path) => shape?.replace("{}", () => path || (handler ?? "")) ?? path)
      .map((path) => (viewSet ? path.replace("<pk>", `<${viewSet.lookup}>`) : path))
      .flatMap((path) => origin.prefixes.map((prefix) => (prefix ? joinRoute(prefix, path) : path)))
      .flatMap((path) => methods.map((method) => ({ ...shared, path, method })));
  });

  const mounts = each("mount", (node, match): Mount[] => {
    const origin = originOf(node, match);
    const role = (match.settings.role ?? undefined) as Mount["role"];
    const given = paths(match, "prefix");
    const targets =
      role === "global" || role === "versions" ? [framework] : partsOf(match, "target").map(origins.target);
    const except = match.settings.except ? texts(match, "except") : undefined;
    const prefixes = (origin?.prefixes ?? []).flatMap((up) =>
      (given.length > 0 ? given : [""]).map((own) => (up ? joinRoute(up, own) : own)),
    );
    return targets.flatMap((target) =>
      origin && target ? prefixes.map((prefix) => ({ router: origin.router, target, prefix, role, except })) : [],
    );
  });

  const handovers = each("handover", (_, { nodes }): Mount[] =>
    children(nodes.arguments?.[0]).flatMap((argument, index) => {
      const { router, prefixes, maker } = origins.of(argument);
      const isRouter =
        prefixes[0] !== "" ||
        /^[\w.]+\(\d+\)$/.test(router) ||
        /^(New|Default)$/.test(maker ?? "") ||
        /(^|\.)(r|router|engine)$/i.test(router);
      if (!isRouter) return [];
      // What a receiver was made with, such as `NewUsers()`, tells whose method this is.
      const receiver = field(nodes.target?.[0], "operand");
      const made = (receiver && values.assignedTo(receiver))?.text.replace(/[({].*|\W/gs, "") ?? "";
      const target = `${made}${nodes.target?.[0]?.text}(${index})`.slice(-160);
      return prefixes.map((prefix) => ({ router, target, prefix }));
    }),
  );
  return { routes, mounts: [...mounts, ...handovers] };
}

/** A pattern matches a call once for each of its arguments that fits. This makes one match of them. */
function merged(matches: Match[]): Match[] {
  const byAnchor = new Map<string, Match>();
  for (const [index, match] of matches.entries()) {
    const anchor = match.nodes.route ?? match.nodes.mount ?? match.nodes.handover;
    const key = anchor ? `${match.pattern} ${anchor[0]?.id}` : `${index}`;
    const first = byAnchor.get(key) ?? match;
    byAnchor.set(key, first);
    for (const [name, nodes = []] of Object.entries(match.nodes)) {
      const known = first.nodes[name] ?? [];
      first.nodes[name] = [...known, ...nodes.filter((node) => !known.some(({ id }) => id === node.id))];
    }
  }
  return [...byAnchor.values()];
}

function isClass({ type }: Node): boolean {
  return type.startsWith("class_");
}

function decoratedBy(node: Node): Node | undefined {
  let next: Node | null = node;
  while (next && /^(decorator|comment)$/.test(next.type)) next = next.nextNamedSibling;
  return next && next.id !== node.id ? next : undefined;
}

/** Middleware may stand before the handler or after it, so the whole chain is named. */
function handlerOf(chain: Node[]): string | undefined {
  const names = chain.map(({ text }) => /^[\w$.]+?(?=$|\.as_view\()/.exec(text)?.[0]);
  return names.at(-1) && names.filter(Boolean).join(", ");
}

/** `GET`, for `get`, `GetMapping`, `RequestMethod.GET` and `http.MethodGet`. */
function methodOf(text: string): string {
  const method = bareName(text.replace(/\}$/, ""))
    .replace(/^Method|Mapping$/, "")
    .toUpperCase();
  return SYNONYMS[method] ?? method;
}
