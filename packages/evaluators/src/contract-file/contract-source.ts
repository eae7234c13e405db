import { type ContractProblem, messageOf } from "@sparloop/core";
import {
  type Document,
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  parseDocument,
  visit,
  type YAMLError,
} from "yaml";
import { misreading } from "./misreadings";

const MAX_ALIASES = 10_000;
const MAX_EXPANDED_CHARACTERS = 4_000_000;
const TOO_MANY_ALIASES = "its aliases expand to more than a contract may hold. Share steps through flows instead.";

/** What comes along when a contract is copied from a page or a chat, and which the parser's own words would not name. */
const PASTING_SLIPS: [RegExp, string][] = [
  [/^\s*```/, "this is a Markdown fence. Remove it, and the one at the end."],
  [
    /^\s*\/[/*]|,\s*\/\//,
    "// and /* do not start a comment. Remove it, or write the contract in YAML with # comments.",
  ],
  [/^\s*\u00a0|[:-]\u00a0/, "this line has a no-break space. Type an ordinary space in its place."],
];

/** Something wrong, with the line that it is on. */
export interface LineProblem {
  line: number;
  message: string;
}

/** The value in a file with a way back to its lines, or what keeps the file from being read. */
type ContractSource =
  { value: unknown; lineOf(path: ContractProblem["path"]): number; problems?: undefined } | { problems: LineProblem[] };

/** Parses a contract's text. JSON is a subset of YAML, so one parser gives lines and finds duplicate keys in both. */
export function parseSource(text: string, format: "json" | "yaml"): ContractSource {
  const lineCounter = new LineCounter();
  const lineAt = (offset: number): number => Math.max(1, lineCounter.linePos(offset).line);
  const lines = text.split(/\r\n?|\n/);
  const document = parseDocument(lines.join("\n"), {
    lineCounter,
    schema: format === "json" ? "json" : "core",
    merge: format === "yaml",
    prettyErrors: false,
    resolveKnownTags: false,
    logLevel: "error",
    // The parser's own search for duplicates is quadratic, and does not name the key.
    uniqueKeys: false,
  });

  // What follows a syntax error is mostly its echo.
  const [error] = [...document.errors, ...document.warnings];
  if (error) {
    const line = lineAt(error.pos[0]);
    return { problems: [{ line, message: describeSyntax(error, format, lines[line - 1] ?? "") }] };
  }
  const slips = findSlips(document, lines.join("\n")).map(({ offset, message }) => ({ line: lineAt(offset), message }));
  if (slips.length > 0) return { problems: slips };

  try {
    const value = expand(document);
    if (value === null) return { problems: [{ line: 1, message: "the file is empty." }] };
    return { value, lineOf: (path) => lineAt(offsetOf(document, path)) };
  } catch (cause) {
    const message = /Excessive alias|circular|call stack/.test(messageOf(cause)) ? TOO_MANY_ALIASES : messageOf(cause);
    return { problems: [{ line: 1, message }] };
  }
}

function describeSyntax(error: YAMLError, format: string, line: string): string {
  if (error.code === "MULTIPLE_DOCS") return "a second document starts here. A file holds one contract.";
  if (error.code === "RESOURCE_EXHAUSTION") return "this is nested too deeply for a contract.";
  const pasted = PASTING_SLIPS.find(([sign]) => sign.test(line))?.[1];
  const cause =
    pasted ?? error.message.replace(/^Unresolved plain scalar (.*)/s, "$1 is not a value. Text goes in double quotes");
  return `not valid ${format.toUpperCase()}: ${cause.slice(0, 200)}`;
}

/** What parses, and yet cannot be what its author meant. */
function findSlips(document: Document, text: string): { offset: number; message: string }[] {
  const slips: { offset: number; message: string }[] = [];
  const anchors = new Set<string>();
  const report = (node: unknown, message: string): void => void slips.push({ offset: startOf(node) ?? 0, message });
  visit(document, {
    Node(_, node, ancestors) {
      if (node.anchor) anchors.add(node.anchor);
      if (isAlias(node) && !anchors.has(node.source))
        report(node, `no anchor &${node.source} comes before this alias.`);
      if (isScalar(node) && typeof node.value === "number" && !Number.isFinite(node.value)) {
        report(node, `${node.source} is not a finite number. If it is text, put it in quotes.`);
      } else if (isScalar(node)) {
        const message = misreading(node, ancestors, text);
        if (message) report(node, message);
      }
      if (!isMap(node)) return;
      const keys = new Set<string>();
      for (const { key } of node.items) {
        if (!isScalar(key)) report(key, 'a value that starts with {{ must be in quotes, as in "{{unique}}".');
        else if (keys.has(String(key.value))) report(key, `the key "${key.value}" is given twice. Keep one.`);
        else keys.add(String(key.value));
      }
    },
  });
  return slips;
}

/** The document as plain JSON, in which each alias is a copy. */
function expand(document: Document): unknown {
  const shared = document.toJS({ maxAliasCount: MAX_ALIASES }) ?? null;
  // It is there for editors, and is no part of the contract.
  if (typeof shared?.$schema === "string") delete shared.$schema;
  let size = 0;
  const json = JSON.stringify(shared, (key, value) => {
    size += 1 + key.length + (typeof value === "string" ? value.length : 0);
    if (size > MAX_EXPANDED_CHARACTERS) throw new Error(TOO_MANY_ALIASES);
    return value;
  });
  return JSON.parse(json);
}

/** Where the deepest part of the path that the file has starts. For a missing key, that is the object which lacks it. */
function offsetOf(document: Document, path: ContractProblem["path"]): number {
  let node: unknown = document.contents;
  let offset = startOf(node) ?? 0;
  for (const part of path) {
    if (isAlias(node)) node = node.resolve(document);
    const pair = isMap(node) && node.items.find(({ key }) => isScalar(key) && String(key.value) === String(part));
    node = pair ? pair.value : isSeq(node) ? node.items[Number(part)] : undefined;
    offset = startOf(pair ? pair.key : node) ?? offset;
  }
  return offset;
}

function startOf(node: unknown): number | undefined {
  return isNode(node) ? node.range?.[0] : undefined;
}
