import type { Node } from "web-tree-sitter";
import { bareName, type CodeFacts, type Declaration, type Field, type Import } from "../map/facts";
import { children, field, header, membersRead, oneLine, type Source, spanOf, stringOf, summary } from "./syntax";

/** Reads Python. */
export function readPython(source: Source): CodeFacts {
  const imports = source.root.descendantsOfType(["import_statement", "import_from_statement"]).flatMap(readImport);
  return { declarations: declareAll(source, source.root, undefined), imports, members: membersRead(source, imports) };
}

function declareAll(source: Source, block: Node | undefined, parent: string | undefined): Declaration[] {
  return children(block).flatMap((node): Declaration[] => {
    const { type } = node;
    if (type === "decorated_definition") {
      const decorators = children(node, "decorator").map(({ text }) => oneLine(text.slice(1), 120));
      return declare(source, field(node, "definition") ?? node, parent, decorators);
    }
    if (type === "class_definition" || type === "function_definition") return declare(source, node, parent, undefined);
    if (/^(if_statement|try_statement|block|ERROR|\w+_clause)$/.test(type)) return declareAll(source, node, parent);
    const name = type === "expression_statement" && !parent ? field(node.firstNamedChild, "left")?.text : undefined;
    return name && /^[A-Z]\w+$/.test(name) ? [{ name, kind: "constant", ...spanOf(node), signature: name }] : [];
  });
}

function declare(source: Source, node: Node, parent?: string, decorators?: string[]): Declaration[] {
  const name = field(node, "name")?.text ?? "";
  const body = field(node, "body");
  const doc = summary(stringOf(body?.firstNamedChild?.firstNamedChild ?? undefined));
  const own = { name, parent, ...spanOf(node), signature: header(source, node, body), decorators, doc };
  if (node.type === "function_definition") return [{ ...own, kind: parent ? "method" : "function" }];
  const bases = children(field(node, "superclasses"))
    .filter(({ type }) => type !== "keyword_argument")
    .map(({ text }) => oneLine(text, 120));
  const kind = bases.some((base) => bareName(base) === "Protocol") ? "interface" : "class";
  return [{ ...own, kind, bases, fields: fieldsOf(body) }, ...declareAll(source, body, name)];
}

/** The attributes that have a type or are made by a call, as columns are. */
function fieldsOf(body: Node | undefined): Field[] {
  return children(body, "expression_statement").flatMap(({ firstNamedChild: assignment }) => {
    const [name, value] = [field(assignment, "left")?.text, field(assignment, "right")];
    const type = field(assignment, "type") ?? (value?.type === "call" ? value : undefined);
    return name && type && !name.startsWith("_") ? [{ name, type: oneLine(type.text, 80) }] : [];
  });
}

function readImport(statement: Node): Import[] {
  const names = statement.childrenForFieldName("name").map((node): Import["names"][number] => {
    const original = (field(node, "name") ?? node).text;
    return [field(node, "alias")?.text ?? original, original];
  });
  const from = field(statement, "module_name")?.text;
  return from
    ? [{ from, names, everything: names.length === 0 || undefined }]
    : names.map(([local, module]) => ({ from: module, names: [[local, ""]] }));
}
