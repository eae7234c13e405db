import { createRequire } from "node:module";
import { extname } from "node:path";
import type { Node, Parser, Tree } from "web-tree-sitter";
import type { FileFacts } from "../map/facts";
import { readCSharp } from "./csharp";
import { CSHARP_GAPS, fillGaps, type Gap, SCRIPT_GAPS } from "./gaps";
import { readPython } from "./python";
import { lineOf, type Source } from "./syntax";
import { readTypeScript } from "./typescript";

const LANGUAGES: { grammar: string; extensions: string[]; gaps: Gap[]; read(source: Source): FileFacts }[] = [
  { grammar: "typescript", extensions: [".ts", ".mts", ".cts"], gaps: SCRIPT_GAPS, read: readTypeScript },
  { grammar: "tsx", extensions: [".tsx"], gaps: SCRIPT_GAPS, read: readTypeScript },
  { grammar: "javascript", extensions: [".js", ".jsx", ".mjs", ".cjs"], gaps: SCRIPT_GAPS, read: readTypeScript },
  { grammar: "python", extensions: [".py"], gaps: [], read: readPython },
  { grammar: "c-sharp", extensions: [".cs"], gaps: CSHARP_GAPS, read: readCSharp },
];
const BY_EXTENSION = new Map(LANGUAGES.flatMap((language) => language.extensions.map((end) => [end, language])));
const PARSE_TIMEOUT_MS = 15_000;

/** A file's facts, or why there are none. */
export type Parsed = { facts: FileFacts; problem?: undefined } | { facts?: undefined; problem: string };

let runtime: Promise<typeof import("web-tree-sitter")> | undefined;
const parsers = new Map<string, Promise<Parser>>();

/** Whether a file is source in one of the languages. */
export function isSource(name: string): boolean {
  return BY_EXTENSION.has(extname(name)) && !name.endsWith(".min.js");
}

/** Parses one file. The runtime and each grammar load when they are first needed. */
export async function parseFile(path: string, saved: string): Promise<Parsed> {
  const language = BY_EXTENSION.get(extname(path));
  if (!language) return { problem: "no parser for this language" };
  // The C# grammar wants a line break after a last `#endif`.
  const text = `${saved.replace(/\r\n?/g, "\n")}\n`;
  if (text.length > 2000 && text.length / text.split("\n").length > 400) return { problem: "it is minified" };
  if (!parsers.has(language.grammar)) parsers.set(language.grammar, loadParser(language.grammar));
  const parser = (await parsers.get(language.grammar)) as Parser;
  let tree = parseAs(parser, text, text);
  if (tree?.rootNode.hasError) {
    tree.delete();
    tree = parseAs(parser, fillGaps(text, language.gaps), text);
  }
  if (!tree) return { problem: "it takes too long to parse" };
  try {
    const root = tree.rootNode;
    if (root.hasError) return { problem: `it does not parse at line ${lineOf(firstError(root))}` };
    // The copy frees the file's text, which every slice of it would keep alive.
    const json = JSON.stringify(language.read({ root, text }));
    return { facts: JSON.parse(json) };
  } catch (error) {
    if (error instanceof RangeError) return { problem: "it is nested too deeply" };
    throw error;
  } finally {
    tree.delete();
  }
}

/** The grammar sees `shown`, and the nodes of the tree then give their text from `real`. */
function parseAs(parser: Parser, shown: string, real: string): Tree | null {
  const deadline = Date.now() + PARSE_TIMEOUT_MS;
  let text = shown;
  parser.reset();
  const tree = parser.parse((index) => text.slice(index), null, { progressCallback: () => Date.now() > deadline });
  text = real;
  return tree;
}

async function loadParser(grammar: string): Promise<Parser> {
  runtime ??= import("web-tree-sitter").then(async (module) => {
    await module.Parser.init();
    return module;
  });
  const { Parser, Language } = await runtime;
  const wasm = createRequire(import.meta.url).resolve(`@vscode/tree-sitter-wasm/wasm/tree-sitter-${grammar}.wasm`);
  return new Parser().setLanguage(await Language.load(wasm));
}

function firstError(node: Node): Node {
  const broken = node.children.find((child) => child.hasError);
  return broken ? firstError(broken) : node;
}
