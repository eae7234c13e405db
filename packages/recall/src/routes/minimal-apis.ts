import type { Node } from "web-tree-sitter";
import { asCall, callsOf, children, field, lineOf, type Source, stringOf } from "../languages/syntax";
import { joinRoute, type Routing } from "../map/facts";

const VERB = /^Map(Get|Post|Put|Patch|Delete|Head|Options)$/;
/** Finding endpoint classes by reflection, and giving each a group such as `$"/api/{type.Name}"`. */
const NAMED_BY_CLASS = /(?:\btype|GetType\(\))\.Name\b.*?\$"(\/?[\w/]*)\{[\w.()]+\}"/s;

interface Group {
  /** `Class.Method` for the builder that a method is handed, with `(0)` if that is sure to have a prefix. */
  router: string;
  prefix: string;
}

const ROOT: Group = { router: "", prefix: "" };

/** Finds ASP.NET's minimal APIs, and the calls that hand a group to a method which maps more of them. */
export function readMinimalApis(source: Source): Routing {
  const routing: Routing = { routes: [], mounts: [] };
  if (!/\bMap(Group|Get|Post|Put|Patch|Delete|Head|Options)\b|RouteBuilder|WebApplication/.test(source.text))
    return routing;
  const variables = new Map<string, Group>();
  const groupOf = (node: Node | undefined): Group => {
    const call = asCall(node);
    if (!call) return (node && (handedAs(node) ?? variables.get(node.text))) ?? ROOT;
    const outer = groupOf(call.receiver);
    if (call.name !== "MapGroup") return outer;
    const given = field(call.node, "arguments")?.firstNamedChild;
    if (given?.text === "this") return ofMethod(call.node, true);
    return { ...outer, prefix: joinRoute(outer.prefix, stringOf(call.args[0]) ?? `\${${given?.text}}`) };
  };

  // In the order of the source, so that a variable's name means the group that it was last given.
  for (const { node, name, receiver, args } of callsOf(source, "Map\\w*|\\w+(?:Endpoints|Routes)")) {
    const { router, prefix } = groupOf(receiver);
    if (name === "MapGroup") {
      let holder = node.parent;
      while (holder && /^(member_access|invocation)_expression$/.test(holder.type)) holder = holder.parent;
      const variable = field(holder, "name") ?? field(holder, "left");
      if (variable) variables.set(variable.text, groupOf(node));
      const base = NAMED_BY_CLASS.exec(source.text)?.[1];
      if (base) routing.mounts.push({ router: "", target: "aspnet", prefix: base, role: "classes" });
    } else if (VERB.test(name)) {
      // A common extension takes the handler first, and the pattern after it if there is one.
      const handlerFirst = stringOf(args[0]) === undefined && (!args[1] || stringOf(args[1]) !== undefined);
      const [pattern, handler] = handlerFirst ? [args[1], args[0]] : args;
      const path = joinRoute(prefix, pattern ? (stringOf(pattern) ?? `\${${pattern.text}}`) : "");
      const method = name.slice(3).toUpperCase();
      const named = /^[\w.]+$/.exec(handler?.text ?? "")?.[0];
      routing.routes.push({ framework: "aspnet", router, method, path, line: lineOf(node), handler: named });
    } else {
      const isStatic = /^[A-Z]\w*$/.test(receiver?.text ?? "") && args.length > 0;
      const target = isStatic ? `${receiver?.text}.${name}` : name;
      const group = isStatic ? groupOf(args[0]) : { router, prefix };
      routing.mounts.push({ ...group, target }, { ...group, target: `${target}(0)` });
    }
  }
  return routing;
}

function enclosing(node: Node, type: string): Node | undefined {
  return node.parent ? (node.parent.type === type ? node.parent : enclosing(node.parent, type)) : undefined;
}

/** The group that a name stands for, if it is a parameter of the method that uses it. */
function handedAs(name: Node): Group | undefined {
  const parameters = children(field(enclosing(name, "method_declaration"), "parameters"));
  const type = field(
    parameters.find((parameter) => field(parameter, "name")?.text === name.text),
    "type",
  )?.text;
  return type ? ofMethod(name, type === "RouteGroupBuilder") : undefined;
}

function ofMethod(within: Node, isGroup: boolean): Group {
  const [type, method] = [enclosing(within, "class_declaration"), enclosing(within, "method_declaration")];
  const [, setting, value = ""] = (isGroup && /\b(RoutePrefix|GroupName) => "([^"]*)"/.exec(type?.text ?? "")) || [];
  if (setting === "RoutePrefix") return { router: "", prefix: value };
  const router = `${value || field(type, "name")?.text}.${field(method, "name")?.text}${isGroup ? "(0)" : ""}`;
  return { router, prefix: "" };
}
