import type { Node } from "web-tree-sitter";
import type { FileFacts, Mount, Route } from "../map/facts";
import { asCall, type Call, callsOf, children, field, lineOf, type Source, stringOf } from "./syntax";

const VERBS = "get|post|put|patch|delete|head|options|all";
const CHAINED = new RegExp(`^(${VERBS}|route|use)$`);
const NAME = /^[\w$.]+$/;

/** Finds Express routes and mounts. `axios.get("/a", config)` has the same shape, so the receiver must be a router. */
export function readExpress(source: Source): Pick<FileFacts, "routes" | "mounts"> {
  if (!/express|app|router/i.test(source.text)) return { routes: [], mounts: [] };
  const made = new Set(callsOf(source, "express|Router").map(({ node }) => holderOf(node)));
  const isRouter = (name: string): boolean => made.has(name) || /(^|[._])(app|router)$|[a-z](App|Router)$/.test(name);
  const routes: Route[] = [];
  const mounts: Mount[] = [];
  for (const call of callsOf(source, `${VERBS}|use`)) {
    const { router, routePath } = originOf(call);
    if (!isRouter(router)) continue;
    if (call.name === "use") mounts.push(...readMounts(router, call));
    else routes.push(...readRoutes(router, call, routePath));
  }
  return { routes, mounts };
}

function holderOf(value: Node): string | undefined {
  return (field(value.parent, "name") ?? field(value.parent, "left"))?.text;
}

/** Follows a chain such as `router.route("/a").get(f).put(g)` back to its router. */
function originOf(call: Call): { router: string; routePath?: Node } {
  let { receiver } = call;
  let routePath: Node | undefined;
  for (let link = asCall(receiver); link && CHAINED.test(link.name); link = asCall(receiver)) {
    if (link.name === "route") routePath ??= link.args[0];
    receiver = link.receiver;
  }
  return { router: receiver?.text ?? "", routePath };
}

function readRoutes(router: string, { node, name, args }: Call, routePath: Node | undefined): Route[] {
  const handlers = routePath ? args : args.slice(1);
  if (handlers.length === 0 || handlers.every(({ type }) => type === "object" || type === "string")) return [];
  const line = lineOf(field(node, "function")?.lastNamedChild ?? node);
  // Middleware may stand before the handler or after it, so the whole chain is named.
  const names = handlers.map(({ text }) => NAME.exec(text)?.[0]);
  const handler = names.at(-1) && names.filter(Boolean).join(", ");
  return pathsOf(routePath ?? args[0]).map((path) => ({ router, method: name.toUpperCase(), path, line, handler }));
}

function pathsOf(node: Node | undefined): string[] {
  if (node?.type === "array") return children(node).flatMap(pathsOf);
  if (node?.type === "regex") return [`(${node.text})`];
  const path = stringOf(node);
  return path !== undefined && /^([/*]|\$\{|$)/.test(path) ? [path] : [];
}

function readMounts(router: string, { args }: Call): Mount[] {
  const prefixes = pathsOf(args[0]);
  return args.slice(prefixes.length > 0 ? 1 : 0).flatMap((arg) => {
    const call = asCall(arg);
    const named = call ? field(arg, "function") : arg;
    const required = [call, asCall(named)].find((candidate) => candidate?.name === "require");
    const target = required ? stringOf(required.args[0]) : NAME.exec(named?.text ?? "")?.[0];
    return target ? (prefixes.length > 0 ? prefixes : [""]).map((prefix) => ({ router, target, prefix })) : [];
  });
}
