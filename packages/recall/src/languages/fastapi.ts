import type { Node } from "web-tree-sitter";
import type { FileFacts, Route } from "../map/facts";
import { type Call, callsOf, children, field, lineOf, type Source, stringOf } from "./syntax";

const DECORATORS = "get|post|put|patch|delete|head|options|websocket|api_route|route";

/** Finds FastAPI routes and mounts. A router's own prefix is put in front of both. */
export function readFastApi(source: Source): Pick<FileFacts, "routes" | "mounts"> {
  if (!/@[\w.]+\.\w+\(|include_router|add_api_route|\.mount\(/.test(source.text)) return { routes: [], mounts: [] };
  const prefixes = new Map(
    callsOf(source, "\\w*Router").map((call) => [field(call.node.parent, "left")?.text, prefixOf(call)]),
  );
  const within = ({ receiver }: Call): string => prefixes.get(receiver?.text) ?? "";
  const routes = callsOf(source, `${DECORATORS}|add_api_route`).flatMap((call) => readRoutes(call, within(call)));
  const mounts = callsOf(source, "include_router|mount").flatMap((call) => {
    const mounted = call.name === "mount";
    const target = argument(call, mounted ? "app" : "router", mounted ? 1 : 0)?.text ?? "";
    const prefix = within(call) + (mounted ? pathOf(argument(call, "path", 0)) : prefixOf(call));
    return call.receiver && /^[\w.]+$/.test(target) ? [{ router: call.receiver.text, target, prefix }] : [];
  });
  return { routes, mounts };
}

function readRoutes(call: Call, prefix: string): Route[] {
  const { node, name, receiver } = call;
  const added = name === "add_api_route";
  if (!receiver || (!added && node.parent?.type !== "decorator")) return [];
  // `@mock.patch("a.b")` is a decorator of the same shape, but its string is no path.
  const given = argument(call, "path", 0);
  const path = given && /(app|api|router)$/.test(receiver.text) ? pathOf(given) : stringOf(given);
  if (path === undefined || !/^([/{]|$)/.test(path)) return [];
  const handler = added ? argument(call, "endpoint", 1) : field(field(node.parent?.parent, "definition"), "name");
  const listed = children(argument(call, "methods")).flatMap((method) => stringOf(method) ?? []);
  const methods = name.endsWith("route") ? (listed.length > 0 ? listed : ["GET"]) : [name];
  const own = { router: receiver.text, path: prefix + path, line: lineOf(node), handler: handler?.text.slice(0, 80) };
  return methods.map((method) => ({ ...own, method: method.toUpperCase() }));
}

function prefixOf(call: Call): string {
  return pathOf(argument(call, "prefix"));
}

/** A path that is computed is shown as the expression that computes it. */
function pathOf(node: Node | undefined): string {
  return node ? (stringOf(node) ?? `/\${${node.text.slice(0, 80)}}`) : "";
}

function argument({ args }: Call, keyword: string, position?: number): Node | undefined {
  const named = args.find((arg) => arg.type === "keyword_argument" && field(arg, "name")?.text === keyword);
  const placed = position === undefined ? undefined : args[position];
  return field(named, "value") ?? (placed?.type === "keyword_argument" ? undefined : placed);
}
