import type { Node, Query } from "web-tree-sitter";
import type { Import } from "../map/facts";

/** A parsed file. */
export interface Source {
  root: Node;
  text: string;
  /** A query for the file's grammar. */
  compile(query: string): Query;
}

/** A call such as `receiver.name(args)`, in any of the languages. */
export interface Call {
  node: Node;
  name: string;
  receiver?: Node;
  args: Node[];
}

const CALLS = new Set(["call_expression", "call", "invocation_expression", "new_expression"]);
const MEMBERS = new Set(["member_expression", "attribute", "member_access_expression", "selector_expression"]);
const STRINGS = new Set([
  "string",
  "template_string",
  "string_literal",
  "verbatim_string_literal",
  "interpreted_string_literal",
  "raw_string_literal",
]);

/** The child in a named field. */
export function field(node: Node | null | undefined, name: string): Node | undefined {
  return node?.childForFieldName(name) ?? undefined;
}

/** The named children of some types, or of any type but comments. */
export function children(node: Node | null | undefined, ...types: string[]): Node[] {
  const all = node?.namedChildren ?? [];
  return all.filter((child) => (types.length > 0 ? types.includes(child.type) : !child.type.endsWith("comment")));
}

/** Counted from 1. */
export function lineOf(node: Node): number {
  return node.startPosition.row + 1;
}

/** The lines from where `first` starts to where `whole` ends. */
export function spanOf(first: Node, whole: Node = first): { line: number; end: number } {
  return { line: lineOf(first), end: whole.endPosition.row + 1 };
}

/** Text on one line, cut to a length. */
export function oneLine(text: string, limit = 240): string {
  const line = text
    .slice(0, limit * 4)
    .replace(/\s+/g, " ")
    .replace(/([([]) /g, "$1")
    .replace(/,? ([)\]])/g, "$1")
    .trim();
  return line.length > limit ? `${line.slice(0, limit)}…` : line;
}

/** A declaration from its start, or from `first`, to where its body begins, without comments. */
export function header(source: Source, first: Node, body: Node | undefined, whole: Node = first): string {
  const end = body?.startIndex ?? whole.endIndex;
  let text = source.text.slice(first.startIndex, end);
  if (/\/[/*]|#/.test(text)) {
    for (const comment of whole.descendantsOfType(
      ["comment", "line_comment", "block_comment"],
      first.startPosition,
      body?.startPosition,
    )) {
      text = text.replace(comment.text, "");
    }
  }
  return oneLine(text).replace(/\s*(=>|[:;=])$/, "");
}

/** The first sentence of a doc comment or a docstring. */
export function summary(doc: string | undefined): string | undefined {
  const prose = doc
    ?.slice(0, 600)
    .replace(/^\s*(\/\*+|\*+\/|\*|\/{2,})|\*\/\s*$|<see \w+="|"\s*\/>|<\/?\w+>/gm, "")
    .trim()
    .split(/\n\s*\n|(?:^|\n)\s*@|(?<=\.)\s/)[0];
  return oneLine(prose ?? "", 160) || undefined;
}

/** What is between a string literal's quotes. Interpolations stay as they are written. */
export function stringOf(node: Node | undefined): string | undefined {
  if (!node || !STRINGS.has(node.type)) return undefined;
  return /^[a-zA-Z@]*("""|'''|["'`])(.*)\1$/s.exec(node.text)?.[2];
}

/** Reads a node as a call, if it is one. */
export function asCall(node: Node | null | undefined): Call | undefined {
  if (!node || !CALLS.has(node.type)) return undefined;
  const callee = field(node, "function") ?? field(node, "constructor");
  if (!callee) return undefined;
  const member = MEMBERS.has(callee.type);
  const name = (member ? callee.lastNamedChild : callee)?.text.replace(/<.*/s, "") ?? "";
  const args = children(field(node, "arguments")).map((arg) => (arg.type === "argument" && arg.lastNamedChild) || arg);
  return { node, name, receiver: (member && callee.firstNamedChild) || undefined, args };
}

/**
 * The calls of functions whose name matches `names`, an alternation. The text is searched first and the tree asked
 * only at the matches, which is far cheaper than a visit to every call, and still leaves out comments and strings.
 */
export function callsOf(source: Source, names: string): Call[] {
  const calls: Call[] = [];
  for (const match of source.text.matchAll(new RegExp(`\\b(?:${names})(?=\\s*[(<])`, "g"))) {
    let node = source.root.namedDescendantForIndex(match.index, match.index + match[0].length);
    if (!node?.type.endsWith("identifier")) continue;
    do node = node.parent;
    while (node && (MEMBERS.has(node.type) || node.type === "generic_name"));
    const call = asCall(node);
    if (call?.name === match[0]) calls.push(call);
  }
  return calls;
}

/** The dotted names, such as `db.connect`, that start with something imported. */
export function membersRead({ text }: Source, imports: Import[]): string[] {
  const locals = new Set(imports.flatMap(({ names }) => names.map(([local]) => local.split(".")[0])));
  const dotted = locals.size > 0 ? (text.match(/(?<![\w$./])[\w$]+(?:\.[\w$]+)+/g) ?? []) : [];
  return [...new Set(dotted)].filter((name) => locals.has(name.slice(0, name.indexOf("."))));
}
