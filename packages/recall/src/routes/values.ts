import type { Node } from "web-tree-sitter";
import type { Match } from "../languages/queries";
import { asCall, children, field, oneLine, type Source, stringOf } from "../languages/syntax";

const BINDINGS = [
  "variable_declarator",
  "assignment",
  "augmented_assignment",
  "assignment_expression",
  "assignment_statement",
  "short_var_declaration",
  "var_spec",
  "const_spec",
];
const SCOPES = /^(block|statement_block|class_body|interface_body)$/;
const LISTS = /^(array|list|tuple|set|element_value_array_initializer|literal_value)$/;
const KEYWORDS = /^(keyword_argument|element_value_pair|pair)$/;
const MAX_DEPTH = 8;

/** Works out, within one file, what expressions stand for. */
export interface Values {
  /** What a variable was last given, as seen from where it is used. */
  assignedTo(use: Node): Node | undefined;
  /** The strings that an expression may be. What cannot be worked out is given as `${expression}`. */
  textsOf(node: Node): string[];
}

/** The variable that a node assigns to, if it is an assignment. */
export function assignedBy(node: Node): string | undefined {
  return BINDINGS.includes(node.type) ? (field(node, "name") ?? field(node, "left"))?.text : undefined;
}

/** Makes the `Values` of a file. */
export function valuesIn({ root }: Source): Values {
  const bindings = new Map<string | undefined, Node[]>();
  for (const node of root.descendantsOfType(BINDINGS)) {
    bindings.set(assignedBy(node), [...(bindings.get(assignedBy(node)) ?? []), node]);
  }

  function assignedTo(use: Node): Node | undefined {
    const visible = (bindings.get(use.text) ?? []).filter((binding) => {
      let scope = binding;
      while (scope.parent && !SCOPES.test(scope.type)) scope = scope.parent;
      // A field, such as `s.api`, outlives the function that sets it.
      return !holds(binding, use) && (holds(scope, use) || use.text.includes("."));
    });
    const binding = visible.findLast(({ endIndex }) => endIndex <= use.startIndex) ?? visible[0];
    const value = field(binding, "value") ?? field(binding, "right");
    return value?.type === "expression_list" ? children(value)[0] : value;
  }

  function textsOf(node: Node, depth = 0): string[] {
    const within = (inner: Node | undefined): string[] => (inner && depth < MAX_DEPTH ? textsOf(inner, depth + 1) : []);
    const literal = stringOf(node);
    if (literal !== undefined) {
      const holes = children(node, "template_substitution", "interpolation");
      return [holes.reduce((text, hole) => text.replace(hole.text, () => within(children(hole)[0])[0] ?? ""), literal)];
    }
    if (LISTS.test(node.type)) return children(node).flatMap(within);
    if (/^(literal_element|composite_literal)$/.test(node.type)) return within(children(node).at(-1));
    if (node.type === "regex") return [`(${node.text})`];
    if (field(node, "operator")?.text === "+") {
      return within(field(node, "left")).flatMap((left) => within(field(node, "right")).map((right) => left + right));
    }
    // A setting with a default is shown by the default, and one that is looked up by its key.
    if (/^(\|\||\?\?|or)$/.test(field(node, "operator")?.text ?? "")) return within(field(node, "right"));
    const lookup = asCall(node);
    if (lookup && /^(_|gettext(_lazy)?)$/.test(lookup.name)) return within(lookup.args[0]);
    const key = lookup && /^get/i.test(lookup.name) ? stringOf(lookup.args[0]) : undefined;
    if (key) return [stringOf(lookup?.args[1]) ?? `\${${key}}`];
    const known = within(assignedTo(node));
    return known.length > 0 && !known[0]?.startsWith("${") ? known : [`\${${oneLine(node.text, 80)}}`];
  }

  return { assignedTo, textsOf: (node) => textsOf(node) };
}

/** Whether `inner` lies within `outer`. */
export function holds(outer: Node, inner: Node): boolean {
  return outer.startIndex <= inner.startIndex && inner.endIndex <= outer.endIndex;
}

/**
 * The nodes that play a part in a match: those captured under its name, or else the one of `@arguments` that the
 * pattern points to. `(#set! path "0 rule")` means the first argument, or the one with the keyword `rule`.
 */
export function partsOf({ nodes, settings }: Match, part: string): Node[] {
  const list = nodes.arguments?.[0];
  const given = children(list).flatMap((node) => (node.type === "object" ? children(node) : node));
  const placed = given.filter(({ type }) => !KEYWORDS.test(type) && !type.startsWith("shorthand"));
  const named = (key: string): Node | undefined =>
    field(
      given.find((node) => KEYWORDS.test(node.type) && node.firstNamedChild?.text === key),
      "value",
    ) ?? given.find(({ type, text }) => type.startsWith("shorthand") && text === key);
  const candidates = settings[part]?.split(" ").map((key) => (/\d/.test(key) ? placed[Number(key)] : named(key)));
  return nodes[part] ?? candidates?.filter((node) => node !== undefined).slice(0, 1) ?? [];
}
