import type { Node } from "web-tree-sitter";

/** What a view set of Django REST framework says about the routes that are written in it. */
interface ViewSet {
  /** The name of the parameter that picks one object. */
  lookup: string;
  allows(method: string): boolean;
}

/** Reads the view set that a node is, or lies in. */
export function viewSetAround(node: Node): ViewSet {
  if (node.type !== "class_definition" && node.parent) return viewSetAround(node.parent);
  const text = node.type === "class_definition" ? node.text : "";
  const methods = /\bhttp_method_names ?= ?[[(]([^\])]*)/.exec(text)?.[1]?.toUpperCase();
  return {
    lookup: (/\blookup_url_kwarg ?= ?.(\w+)/.exec(text) ?? /\blookup_field ?= ?.(\w+)/.exec(text))?.[1] ?? "pk",
    allows: (method) => methods?.includes(method) ?? true,
  };
}

/** Writes one of Django's regular expressions the way that its plain paths are written. */
export function withoutRegex(path: string): string {
  return path
    .replace(/\(\?P(<\w+>)(?:[^()]|\([^()]*\))*\)/g, "$1")
    .replace(/^\^|(\/\?)?\$$/g, "")
    .replace(/\\([.-])/g, "$1");
}
