import type { Node } from "web-tree-sitter";
import { bareName, type CodeFacts, type Declaration, type Import } from "../map/facts";
import { type Match, queryFile } from "./queries";
import { field, header, lineOf, oneLine, type Source, spanOf, stringOf, summary } from "./syntax";

/** Where two patterns capture one node, the kind that is first here wins. */
const KINDS = ["holder", "class", "interface", "enum", "model", "type", "function", "constant"] as const;
const ANNOTATIONS = /^(annotation|marker_annotation|attribute_list|attribute_item)$/;

interface Found {
  node: Node;
  kind: (typeof KINDS)[number];
  name: string;
  body?: Node;
}

/**
 * Makes the reader of a language that `queries/languages/NAME.scm` describes with these captures:
 * - a kind of declaration, with its `@name`, and its `@body` where that is not the field `body`;
 * - `@holder`, whose functions are methods of the type `@name`, which is declared elsewhere;
 * - `@field` with `@name` and `@typed`, `@base` and `@decorator`, which belong to what encloses them;
 * - `@namespace`; `@from`, with the `@name` that is imported or the `@alias` of it all; and `@mention`.
 */
export function queried(language: string): (source: Source) => CodeFacts {
  return (source) => {
    const matches = queryFile(`languages/${language}`).matches(source);
    const captured = (name: string): Node[] => matches.flatMap(({ nodes }) => nodes[name] ?? []);
    const mentions = captured("mention").filter(({ startIndex }) => source.text[startIndex - 1] !== ".");
    const imports = new Map(matches.flatMap(readImport).map((used) => [JSON.stringify(used), used]));
    return {
      declarations: declareAll(source, matches),
      imports: [...imports.values()],
      scope: {
        namespaces: captured("namespace").map(({ text }) => text),
        mentions: [...new Set(mentions.map(({ text }) => text))],
      },
    };
  };
}

function readImport({ nodes }: Match): Import[] {
  const [from, name, alias] = [nodes.from?.[0], nodes.name?.[0]?.text, nodes.alias?.[0]?.text];
  if (!from) return [];
  return [{ from: stringOf(from) ?? from.text, names: name ? [[name, name]] : alias ? [[alias, ""]] : [] }];
}

function declareAll(source: Source, matches: Match[]): Declaration[] {
  const found = new Map<number, Found>();
  const holders = new Map<number, string>();
  for (const kind of KINDS) {
    for (const { nodes } of matches) {
      const node = nodes[kind]?.[0];
      if (!node) continue;
      const name = nameOf(nodes.name?.[0]);
      if (kind === "holder") holders.set(node.id, name);
      else if (!found.has(node.id)) found.set(node.id, { node, kind, name, body: nodes.body?.[0] });
    }
  }
  const around = (node: Node | null): Found[] => (node ? [found.get(node.id) ?? [], around(node.parent)].flat() : []);
  const holderOf = (node: Node | null): string | undefined =>
    node ? (holders.get(node.id) ?? holderOf(node.parent)) : undefined;

  const declared = new Map<Found | undefined, Declaration>();
  for (const item of [...found.values()].sort((a, b) => a.node.startIndex - b.node.startIndex)) {
    const outer = around(item.node.parent);
    const isLocal = outer.some(({ kind }) => kind === "function" || kind === "constant");
    if (!isLocal || item.kind === "model")
      declared.set(item, declare(source, item, holderOf(item.node) ?? outer[0]?.name));
  }
  const ownerOf = (node: Node): Declaration | undefined => {
    const holder = holderOf(node);
    if (holder) return [...declared.values()].find(({ name, parent }) => name === holder && !parent);
    return declared.get(around(node).find(({ kind }) => kind !== "function"));
  };
  for (const { nodes } of matches) {
    const [member, base, decorator] = [nodes.field?.[0], nodes.base?.[0], nodes.decorator?.[0]];
    const owner = member || base ? ownerOf((member ?? base) as Node) : undefined;
    const type = nodes.typed?.[0] && oneLine(nodes.typed[0].text, 80);
    if (owner && member) owner.fields = [...(owner.fields ?? []), { name: nameOf(nodes.name?.[0]), type }];
    if (owner && base) owner.bases = [...(owner.bases ?? []), oneLine(base.text, 120)];
    const [nearest] = decorator ? around(decorator) : [];
    const decorated = declared.get(nearest);
    if (decorator && decorated && decorator.startIndex < (field(nearest?.node, "name")?.startIndex ?? 0)) {
      decorated.decorators = [...(decorated.decorators ?? []), oneLine(decorator.text.replace(/^@/, ""), 120)];
    }
  }
  return [...declared.values()];
}

function nameOf(node: Node | undefined): string {
  return (
    stringOf(node) ?? /^[\w]+[?!=]$/.exec(node?.text ?? "")?.[0] ?? (bareName(node?.text ?? "") || (node?.text ?? ""))
  );
}

function declare(source: Source, { node, kind, name, body }: Found, parent: string | undefined): Declaration {
  const parts = node.children.flatMap((child) => (child.type === "modifiers" ? child.children : child));
  const first = parts.find(({ type }) => !ANNOTATIONS.test(type) && !type.endsWith("comment")) ?? node;
  // Go's keyword stands outside of the node.
  const statement = node.type.endsWith("_spec") && node.parent?.namedChildCount === 1 ? node.parent : node;
  const end = body ?? field(node, "body") ?? (node.lastChild?.type === "end" ? node.lastChild : undefined);
  const above = commentsAbove(statement);
  return {
    name,
    kind: kind === "function" && parent ? "method" : (kind as Declaration["kind"]),
    parent: kind === "model" ? undefined : parent,
    ...spanOf(first, node),
    signature: header(source, statement === node ? first : statement, end, node),
    doc: summary(above.map(({ text }) => text.trim().replace(/^#+/, "")).join("\n")),
  };
}

/** The comments that end right above a node, or above its attributes. */
function commentsAbove(node: Node): Node[] {
  const comments: Node[] = [];
  // Ruby hangs the comment above a body's first statement on the class.
  let above = node.previousSibling ?? node.parent?.previousSibling;
  for (let line = lineOf(node); above && line - above.endPosition.row <= 2; above = above.previousSibling) {
    if (above.type.endsWith("comment")) comments.unshift(above);
    else if (!ANNOTATIONS.test(above.type)) break;
    line = lineOf(above);
  }
  return comments;
}
