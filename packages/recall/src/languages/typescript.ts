import type { Node } from "web-tree-sitter";
import type { CodeFacts, Declaration, Field, Import } from "../map/facts";
import {
  asCall,
  callsOf,
  children,
  field,
  header,
  lineOf,
  membersRead,
  oneLine,
  type Source,
  spanOf,
  stringOf,
  summary,
} from "./syntax";

const FUNCTIONS = new Set(["arrow_function", "function_expression", "generator_function"]);
/** Calls that define a table or a schema, as in Drizzle, Mongoose, Sequelize and zod. */
const SCHEMAS = /^((pg|mysql|sqlite)Table|Schema|define|object)$/;
const DEFAULT_EXPORT =
  /^(?:export default|module\.exports =) (?:async |abstract )?(?:function\*? |class |[\w.]+\((?=[A-Z]))?([\w$]+)/m;
const KINDS: Record<string, Declaration["kind"]> = {
  class: "class",
  class_declaration: "class",
  abstract_class_declaration: "class",
  interface_declaration: "interface",
  enum_declaration: "enum",
  type_alias_declaration: "type",
  function_declaration: "function",
  function_expression: "function",
  function_signature: "function",
  arrow_function: "function",
  generator_function_declaration: "function",
};

/** Reads TypeScript, TSX and JavaScript, as ES modules or CommonJS. */
export function readTypeScript(source: Source): CodeFacts {
  const statements = children(source.root).flatMap((node) => (node.isError ? children(node) : node));
  const imports = [...statements.flatMap(readImport), ...readRequires(source)];
  return {
    declarations: statements.flatMap((statement) => declare(source, statement, statement)),
    imports,
    defaultExport: DEFAULT_EXPORT.exec(source.text)?.[1]?.replace(/^(function|class|async)$/, "default"),
    members: membersRead(source, imports),
  };
}

/** `outer` is the whole statement, which holds the `export` and has the comment before it. */
function declare(source: Source, node: Node, outer: Node): Declaration[] {
  const kind = KINDS[node.type];
  if (kind) return declareNamed(source, node, outer, kind);
  switch (node.type) {
    case "export_statement":
    case "ambient_declaration":
    case "expression_statement":
      return children(node).flatMap((child) => declare(source, child, outer));
    case "internal_module":
    case "module":
      return children(field(node, "body")).flatMap((child) => declare(source, child, child));
    case "lexical_declaration":
    case "variable_declaration":
      return children(node, "variable_declarator").flatMap((variable) => declareVariable(source, variable, outer));
    case "assignment_expression":
      return declareAssigned(source, node, outer);
    case "object":
      return declareMembers(source, node, undefined);
    default:
      return [];
  }
}

function declareNamed(source: Source, node: Node, outer: Node, kind: Declaration["kind"]): Declaration[] {
  const name = field(node, "name")?.text ?? "default";
  const body = field(node, "body");
  const first = node.children.find((child) => child.type !== "decorator" && child.type !== "comment") ?? node;
  const own = { name, kind, ...spanOf(first, node), signature: header(source, first, body, node), doc: docOf(outer) };
  if (kind !== "class" && kind !== "interface") return [own];
  const decorators = (outer === node ? [node] : [outer, node]).flatMap((holder) => children(holder, "decorator"));
  return [
    {
      ...own,
      bases: basesOf(node),
      fields: fieldsOf(body),
      decorators: decorators.map(({ text }) => oneLine(text.slice(1), 120)),
    },
    ...declareMembers(source, body, name),
  ];
}

function basesOf(node: Node): string[] {
  return children(node, "class_heritage", "extends_type_clause")
    .flatMap((heritage) => children(heritage))
    .flatMap((clause) => (clause.type === "implements_clause" ? children(clause) : [clause]))
    .map(({ text }) => oneLine(text.replace(/^extends\s/, ""), 120));
}

/** The properties of a class, an interface or a schema's object. */
function fieldsOf(body: Node | undefined): Field[] {
  const types = ["public_field_definition", "field_definition", "property_signature", "pair"];
  return children(body, ...types).flatMap((member) => {
    const [key, value] = [
      field(member, "name") ?? field(member, "property") ?? field(member, "key"),
      field(member, "value"),
    ];
    if (!key || FUNCTIONS.has(value?.type ?? "")) return [];
    const type = member.type === "pair" ? value : field(member, "type")?.lastNamedChild;
    return [{ name: stringOf(key) ?? key.text, type: type ? oneLine(type.text, 80) : undefined }];
  });
}

/** The object that a schema is defined with, also at the start of a chain such as `z.object({}).strict()`. */
function schemaOf(value: Node | undefined): Node | undefined {
  const call = asCall(value);
  if (!call) return undefined;
  return SCHEMAS.test(call.name) ? call.args.find(({ type }) => type === "object") : schemaOf(call.receiver);
}

/** The methods of a class, an interface or an object literal. */
function declareMembers(source: Source, body: Node | undefined, parent: string | undefined): Declaration[] {
  return children(body).flatMap((member): Declaration[] => {
    const value = field(member, "value");
    const holdsFunction = value !== undefined && FUNCTIONS.has(value.type);
    if (!holdsFunction && !member.type.includes("method_")) return [];
    const name = (field(member, "name") ?? field(member, "property") ?? field(member, "key"))?.text ?? "";
    const signature = header(source, member, field(holdsFunction ? value : member, "body"));
    return [{ name, kind: parent ? "method" : "function", parent, ...spanOf(member), signature, doc: docOf(member) }];
  });
}

function declareVariable(source: Source, variable: Node, outer: Node): Declaration[] {
  const [id, value] = [field(variable, "name"), field(variable, "value")];
  if (id?.type !== "identifier") return [];
  const own = { name: id.text, ...spanOf(variable), doc: docOf(outer) };
  // A wrapped function, such as a component in `memo(...)`, is still a function to its callers.
  const wrapper = asCall(value);
  const inner = wrapper && /^(memo|forwardRef)$/.test(wrapper.name) ? wrapper.args[0] : value;
  if (inner && FUNCTIONS.has(inner.type)) {
    return [{ ...own, kind: "function", signature: `const ${header(source, variable, field(inner, "body"))}` }];
  }
  const schema = schemaOf(value);
  if (schema) return [{ ...own, kind: "model", signature: `const ${id.text}`, fields: fieldsOf(schema) }];
  const plain = value && /^(satisfies|as)_expression$/.test(value.type) ? children(value)[0] : value;
  const members = plain?.type === "object" ? declareMembers(source, plain, id.text) : [];
  if (outer.type !== "export_statement" && members.length === 0) return [];
  return [{ ...own, kind: "constant", signature: `const ${header(source, variable, value)}` }, ...members];
}

/** `module.exports = ...`, `exports.name = ...` and `Class.prototype.name = ...`. */
function declareAssigned(source: Source, node: Node, outer: Node): Declaration[] {
  const [target, value] = [field(node, "left")?.text ?? "", field(node, "right")];
  if (!value) return [];
  if (target === "module.exports") return declare(source, value, outer);
  const [, parent, name] = /^(?:(?:module\.)?exports|(\w+)(?:\.prototype)?)\.(\w+)$/.exec(target) ?? [];
  if (!name || !FUNCTIONS.has(value.type)) return [];
  const signature = header(source, node, field(value, "body"));
  return [{ name, kind: parent ? "method" : "function", parent, ...spanOf(node), signature, doc: docOf(outer) }];
}

function docOf(node: Node): string | undefined {
  let before = node.previousNamedSibling;
  while (before?.type === "decorator") before = before.previousNamedSibling;
  if (before?.type !== "comment" || !before.text.startsWith("/**")) return undefined;
  // A blank line sets a comment apart, as under a licence header.
  return lineOf(before.nextNamedSibling ?? node) - before.endPosition.row <= 2 ? summary(before.text) : undefined;
}

function readImport(statement: Node): Import[] {
  if (statement.type !== "import_statement" && statement.type !== "export_statement") return [];
  const required = children(statement, "import_require_clause")[0];
  const from = stringOf(field(required ?? statement, "source"));
  if (from === undefined) return [];
  const clause = required ?? children(statement, "import_clause")[0] ?? statement;
  const names = children(clause).flatMap((part): Import["names"] => {
    if (part.type === "identifier") return [[part.text, ""]];
    if (/^namespace_(im|ex)port$/.test(part.type)) return [[part.lastNamedChild?.text ?? "", ""]];
    return children(part, "import_specifier", "export_specifier").map((specifier) => {
      const original = field(specifier, "name")?.text ?? "";
      return [field(specifier, "alias")?.text ?? original, original];
    });
  });
  return [{ from, names, everything: (statement.type === "export_statement" && names.length === 0) || undefined }];
}

function readRequires(source: Source): Import[] {
  const lazy = /\bimport\s*\(/.test(source.text) ? source.root.descendantsOfType("import") : [];
  const calls = [...callsOf(source, "require"), ...lazy.flatMap((keyword) => asCall(keyword.parent) ?? [])];
  return calls.flatMap(({ node, args }) => {
    const from = stringOf(args[0]);
    if (from === undefined) return [];
    const target = node.parent?.type === "variable_declarator" ? field(node.parent, "name") : undefined;
    const names: Import["names"] =
      target?.type === "identifier"
        ? [[target.text, ""]]
        : children(target).map((part) => [(field(part, "value") ?? part).text, (field(part, "key") ?? part).text]);
    return [{ from, names }];
  });
}
