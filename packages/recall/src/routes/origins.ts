import type { Node } from "web-tree-sitter";
import { asCall, children, field, stringOf } from "../languages/syntax";
import { bareName, joinRoute } from "../map/facts";
import { assignedBy, holds, type Values } from "./values";

/** Calls that give back the router that they are called on. */
const CHAINED = /^(get|post|put|patch|delete|head|options|all|any|on|use|route|openapi|doc|onError|notFound)$/i;
const CLASSES = /^(class_declaration|class_definition|interface_declaration)$/;
const MAX_PREFIXES = 16;

/** A piece of source that puts what is called on it, or written in it, under a prefix. */
export interface Group {
  router?: Node;
  prefixes: string[];
  versions: string[];
}

/** The router that an expression comes from, and the prefixes that it has gained on the way. */
export interface Origin {
  router: string;
  prefixes: string[];
  versions?: string[];
  /** The function or class that made the router. */
  maker?: string;
}

/** Traces routers within one file. */
interface Origins {
  of(node: Node): Origin;
  /** For a route that names no router: the group, the variable or the class that it is written in. */
  around(node: Node): Origin;
  /** The name by which a mounted router is sought, in this file or through its imports. */
  target(node: Node): string | undefined;
}

/** `groups` are keyed by their node's id. `parameters` are those that receive a router. */
export function originsIn(values: Values, groups: Map<number, Group>, parameters: Node[]): Origins {
  const tracing = new Set<number>();

  function of(node: Node): Origin {
    const group = groups.get(node.id);
    if (group) {
      const named = CLASSES.test(node.type) ? plain(field(node, "name")?.text) : undefined;
      const outer = group.router ? of(group.router) : (named ?? around(node));
      const prefixes = outer.prefixes.flatMap((up) => group.prefixes.map((own) => joinRoute(up, own)));
      return { ...outer, prefixes: prefixes.slice(0, MAX_PREFIXES), versions: group.versions };
    }
    const call = asCall(node);
    if (call?.receiver && CHAINED.test(call.name)) return of(call.receiver);
    if (call) return { ...plain(holderOf(node)), maker: call.name };
    const value = values.assignedTo(node);
    if (value && asCall(value) && !tracing.has(value.id)) {
      tracing.add(value.id);
      const origin = of(value);
      tracing.delete(value.id);
      return origin;
    }
    const parameter = parameters.findLast((name) => name.text === node.text && holds(functionOf(name), node));
    return plain(parameter ? routerOfParameter(parameter) : node.text);
  }

  function around(node: Node): Origin {
    for (let outer = node.parent; outer; outer = outer.parent) {
      if (groups.has(outer.id)) return of(outer);
      // A decorator of an exported class stands beside the class.
      const type = outer.type === "export_statement" ? field(outer, "declaration") : outer;
      const name = type && CLASSES.test(type.type) ? field(type, "name")?.text : assignedBy(outer);
      if (name) return plain(name);
    }
    return plain("");
  }

  function target(node: Node): string | undefined {
    const call = asCall(node);
    const callee = call ? field(node, "function") : node;
    const required = [call, asCall(callee)].find((candidate) => candidate?.name === "require");
    if (required) return stringOf(required.args[0]);
    if (!call || CHAINED.test(call.name)) return stringOf(node) ?? of(node).router;
    return /^[\w$.]+$/.exec(callee?.text.replace(/\.as_view$/, "") ?? "")?.[0];
  }

  return { of, around, target };
}

function plain(router = ""): Origin {
  return { router, prefixes: [""] };
}

/** The variable that a chain of calls ends up in. */
function holderOf(call: Node): string {
  let node = call;
  while (node.parent && /^(call|call_expression|member_expression|expression_list)$/.test(node.parent.type)) {
    node = node.parent;
  }
  const name = node.parent?.type === "export_statement" ? "default" : node.parent && assignedBy(node.parent);
  return name ?? `@${call.startIndex}`;
}

function functionOf(parameter: Node): Node {
  return parameter.parent?.parent?.parent ?? parameter;
}

/** `Handler.Register(0)`, for the first parameter of that method. */
function routerOfParameter(parameter: Node): string {
  const owner = functionOf(parameter);
  const names = children(parameter.parent?.parent).flatMap((each) => each.childrenForFieldName("name"));
  const type = field(children(field(owner, "receiver"))[0], "type");
  const name = field(owner, "name")?.text ?? parameter.text;
  return `${type ? `${bareName(type.text)}.` : ""}${name}(${names.findIndex(({ id }) => id === parameter.id)})`;
}
