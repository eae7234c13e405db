import type { Node } from "web-tree-sitter";
import { children, field, lineOf, type Source, stringOf } from "../languages/syntax";
import { bareName, type Declaration, joinRoute, type Route, type Routing } from "../map/facts";
import { readMinimalApis } from "./minimal-apis";

const VERBS = "Get|Post|Put|Patch|Delete|Head|Options";
const MAX_DEPTH = 8;

/** Finds ASP.NET endpoints: the attribute routes of controllers, and minimal APIs with their groups. */
export function readAspNet(source: Source): Routing {
  const controllers = /Http[A-Z]|Route/.test(source.text) ? source.root.descendantsOfType("class_declaration") : [];
  const { routes, mounts } = readMinimalApis(source);
  return { routes: [...controllers.flatMap(readController), ...routes], mounts };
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
