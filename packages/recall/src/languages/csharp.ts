import type { Node } from "web-tree-sitter";
import type { CodeFacts, Declaration, Field, Import } from "../map/facts";
import { attributesOf } from "../routes/aspnet";
import { children, field, header, oneLine, type Source, spanOf, summary } from "./syntax";

const KINDS: Record<string, Declaration["kind"]> = {
  class_declaration: "class",
  record_declaration: "class",
  struct_declaration: "class",
  interface_declaration: "interface",
  enum_declaration: "enum",
  delegate_declaration: "type",
  method_declaration: "method",
  constructor_declaration: "method",
};

/** Reads C#. */
export function readCSharp(source: Source): CodeFacts {
  const { root } = source;
  const namespaces = root.descendantsOfType(["namespace_declaration", "file_scoped_namespace_declaration"]);
  const identifiers = new Set(root.descendantsOfType("identifier").map(({ text }) => text));
  return {
    declarations: declareAll(source, root, undefined),
    imports: root.descendantsOfType("using_directive").map(readUsing),
    scope: { namespaces: namespaces.map(namespaceOf), mentions: [...identifiers].filter((id) => /^[A-Z]/.test(id)) },
  };
}

function namespaceOf(node: Node): string {
  const outer = node.parent?.parent;
  const name = field(node, "name")?.text ?? "";
  return outer?.type === "namespace_declaration" ? `${namespaceOf(outer)}.${name}` : name;
}

function readUsing(directive: Node): Import {
  const from = directive.lastNamedChild?.text ?? "";
  return { from, names: [], global: directive.text.startsWith("global") || undefined };
}

function declareAll(source: Source, block: Node | undefined, parent: string | undefined): Declaration[] {
  return children(block).flatMap((node): Declaration[] => {
    if (node.type === "namespace_declaration") return declareAll(source, field(node, "body"), parent);
    if (node.type.startsWith("preproc_") || node.isError) return declareAll(source, node, parent);
    const kind = KINDS[node.type];
    if (!kind) return [];
    const name = field(node, "name")?.text ?? "";
    const body = field(node, "body");
    const first = node.children.find(({ type }) => !/^(attribute_list|comment|preproc_)/.test(type)) ?? node;
    const end = children(node, "constructor_initializer")[0] ?? body;
    const signature = header(source, first, end, node).replace(/ #(else|elif)\b.*?#endif| #endif/g, "");
    const decorators = attributesOf(node).map(({ text }) => oneLine(text, 120));
    const own = { name, kind, parent, ...spanOf(first, node), signature, decorators, doc: docOf(node) };
    if (kind !== "class" && kind !== "interface") return [own];
    const bases = children(children(node, "base_list")[0])
      .filter(({ type }) => type !== "argument_list")
      .map(({ text }) => oneLine(text, 120));
    return [{ ...own, bases, fields: fieldsOf(node) }, ...declareAll(source, body, name)];
  });
}

/** Properties, and the parameters of a record, which become properties. */
function fieldsOf(type: Node): Field[] {
  const parameters = type.type === "record_declaration" ? children(children(type, "parameter_list")[0]) : [];
  return [...parameters, ...children(field(type, "body"), "property_declaration")].map((member) => ({
    name: field(member, "name")?.text ?? "",
    type: oneLine(field(member, "type")?.text ?? "", 80),
  }));
}

function docOf(node: Node): string | undefined {
  const lines: string[] = [];
  for (let above = node.previousSibling; above?.type === "comment"; above = above.previousSibling) {
    if (above.text.startsWith("///")) lines.unshift(above.text);
  }
  return summary(/<summary>(.*?)<\/summary>/s.exec(lines.join("\n"))?.[1]);
}
