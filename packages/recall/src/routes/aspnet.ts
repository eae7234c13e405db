import type { Node } from "web-tree-sitter";
import { asCall, callsOf, children, field, lineOf, type Source, stringOf } from "../languages/syntax";
import { bareName, type Declaration, joinRoute, type Route } from "../map/facts";

const VERBS = "Get|Post|Put|Patch|Delete|Head|Options";
const MAX_DEPTH = 8;

/** Finds ASP.NET endpoints: the attribute routes of controllers, and minimal APIs with their groups. */
export function readAspNet(source: Source): Route[] {
  const controllers = /Http[A-Z]|Route/.test(source.text) ? source.root.descendantsOfType("class_declaration") : [];
  return [...controllers.flatMap(readController), ...readMinimalApis(source)];
}

/** The attributes on a declaration. */
export function attributesOf(node: Node): Node[] {
  return children(node, "attribute_list").flatMap((list) => children(list, "attribute"));
}

function nameOf(attribute: Node): string {
  return bareName(field(attribute, "name")?.text ?? "").replace(/Attribute$/, "");
}

/** An attribute's route template. One that is a constant is shown by its name. */
function templateOf(attribute: Node): string | undefined {
  const value = children(attribute, "attribute_argument_list")[0]?.firstNamedChild?.lastNamedChild;
  if (!value || value.type === "assignment_expression") return undefined;
  return stringOf(value) ?? `\${${value.text}}`;
}

function templatesOf(node: Node): string[] {
  const routes = attributesOf(node).filter((attribute) => /^Route(Prefix)?$/.test(nameOf(attribute)));
  return routes.flatMap((attribute) => templateOf(attribute) ?? []);
}

/** Paths keep `[controller]`, and `router` is the class: a route may be inherited from a base in another file. */
function readController(controller: Node): Route[] {
  const router = field(controller, "name")?.text ?? "";
  return children(field(controller, "body"), "method_declaration").flatMap((action) => {
    const name = field(action, "name");
    const templates = templatesOf(action);
    const verbs = attributesOf(action).filter((attribute) => new RegExp(`^Http(${VERBS})$`).test(nameOf(attribute)));
    const pairs = verbs.flatMap((verb) => {
      const own = templateOf(verb);
      const paths = own !== undefined ? [own] : templates.length > 0 ? templates : [""];
      return paths.map((path) => ({ method: nameOf(verb).slice(4).toUpperCase(), path }));
    });
    const routes = verbs.length > 0 ? pairs : templates.map((path) => ({ method: "ALL", path }));
    return routes.map((route) => ({ ...route, router, line: lineOf(name ?? action), handler: name?.text }));
  });
}

function readMinimalApis(source: Source): Route[] {
  // A group that a method is handed has a prefix that its file does not tell.
  const handed = new Set<string | undefined>(source.text.match(/(?<=\bRouteGroupBuilder )\w+(?=[,)])/g));
  const groups = new Map([...handed].map((name) => [name, `\${${name}}`]));
  const prefixOf = (node: Node | undefined): string => {
    const call = asCall(node);
    if (!call) return groups.get(node?.text ?? "") ?? "";
    const own = call.name === "MapGroup" ? (stringOf(call.args[0]) ?? `\${${call.args[0]?.text}}`) : "";
    return joinRoute(prefixOf(call.receiver), own);
  };
  // In the order of the source, so that a variable's name means the group that it was last given.
  return callsOf(source, `Map(?:Group|${VERBS})`).flatMap(({ node, name, receiver, args }) => {
    if (name === "MapGroup") {
      let holder = node.parent;
      while (holder && /^(member_access|invocation)_expression$/.test(holder.type)) holder = holder.parent;
      const variable = field(holder, "name") ?? field(holder, "left");
      if (variable) groups.set(variable.text, prefixOf(node));
      return [];
    }
    // A common extension takes the handler first, and the pattern after it if there is one.
    const handlerFirst = handed.has(receiver?.text) && stringOf(args[0]) === undefined;
    const own = handlerFirst ? (args[1] ? stringOf(args[1]) : "") : stringOf(args[0]);
    if (own === undefined) return [];
    const path = joinRoute(prefixOf(receiver), own.replace(/\/$/, ""));
    const handler = /^[\w.]+$/.exec(args[handlerFirst ? 0 : 1]?.text ?? "")?.[0];
    return [{ router: "", method: name.slice(3).toUpperCase(), path, line: lineOf(node), handler }];
  });
}

/** ASP.NET's attribute routing. An action with no template at any level has a conventional route, and is left out. */
export function actionPaths(route: Route, controller: Declaration, classes: Map<string, Declaration>): string[] {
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
