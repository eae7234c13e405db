import type { Node } from "web-tree-sitter";
import { bareName, type Declaration, type FileFacts, type Import } from "../map/facts";
import { readFastApi } from "./fastapi";
import { readSignals } from "./signals";
import { children, field, header, lineOf, oneLine, type Source, stringOf, summary } from "./syntax";

/** Reads Python. */
export function readPython(source: Source): FileFacts {
  return {
    declarations: declareAll(source, source.root, undefined),
    imports: source.root.descendantsOfType(["import_statement", "import_from_statement"]).flatMap(readImport),
    ...readFastApi(source),
    signals: readSignals(source),
  };
}

function declareAll(source: Source, block: Node | undefined, parent: string | undefined): Declaration[] {
  return children(block).flatMap((node): Declaration[] => {
    const { type } = node;
    if (type === "decorated_definition") {
      const decorators = children(node, "decorator").map(({ text }) => oneLine(text.slice(1), 120));
      return declare(source, field(node, "definition") ?? node, parent, decorators);
    }
    if (type === "class_definition" || type === "function_definition") return declare(source, node, parent, undefined);
    if (/^(if_statement|try_statement|block|\w+_clause)$/.test(type)) return declareAll(source, node, parent);
    const name = type === "expression_statement" && !parent ? field(node.firstNamedChild, "left")?.text : undefined;
    return name && /^[A-Z]\w+$/.test(name) ? [{ name, kind: "constant", line: lineOf(node), signature: name }] : [];
  });
}

function declare(source: Source, node: Node, parent?: string, decorators?: string[]): Declaration[] {
  const name = field(node, "name")?.text ?? "";
  const body = field(node, "body");
  const doc = summary(stringOf(body?.firstNamedChild?.firstNamedChild ?? undefined));
  const own = { name, parent, line: lineOf(node), signature: header(source, node, body), decorators, doc };
  if (node.type === "function_definition") return [{ ...own, kind: parent ? "method" : "function" }];
  const bases = children(field(node, "superclasses"))
    .filter(({ type }) => type !== "keyword_argument")
    .map(({ text }) => oneLine(text, 120));
  const kind = bases.some((base) => bareName(base) === "Protocol") ? "interface" : "class";
  return [{ ...own, kind, bases }, ...declareAll(source, body, name)];
}

function readImport(statement: Node): Import[] {
  const names = statement.childrenForFieldName("name").map((node): Import["names"][number] => {
    const original = (field(node, "name") ?? node).text;
    return [field(node, "alias")?.text ?? original, original];
  });
  const from = field(statement, "module_name")?.text;
  return from ? [{ from, names }] : names.map(([local, module]) => ({ from: module, names: [[local, ""]] }));
}
