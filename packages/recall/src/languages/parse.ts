import { basename } from "node:path";
import type { Node } from "web-tree-sitter";
import type { FileFacts } from "../map/facts";
import { readConstants } from "../routes/constants";
import { passagesOf } from "../search/passages";
import { DOCUMENT, type Language, languageOf, UNPARSED } from "./file-kinds";
import { fillGaps } from "./gaps";
import { loadGrammar } from "./grammars";
import { sectionsOf, tablesOf } from "./outlines";
import { readSettings } from "./settings";
import { readSignals } from "./signals";
import { lineOf, type Source } from "./syntax";

/** A file's facts, why there are none, or both where only a part could be read. */
export interface Parsed {
  facts?: FileFacts;
  problem?: string;
}

type Code = Omit<FileFacts, "kind" | "passages">;

const NO_CODE: Code = { declarations: [], imports: [], routes: [], mounts: [], signals: [] };

/** Reads one file. */
export function parseFile(path: string, saved: string): Promise<Parsed> {
  return readFacts(path, saved).catch((error) => {
    if (error instanceof RangeError) return { problem: "it is nested too deeply" };
    throw error;
  });
}

async function readFacts(path: string, saved: string): Promise<Parsed> {
  // The C# grammar wants a line break after a last `#endif`.
  const text = `${saved.replace(/\r\n?/g, "\n")}\n`;
  const lines = text.split("\n");
  const language = languageOf(path);
  const kind = language ? "code" : DOCUMENT.test(path) ? "document" : "text";
  if (kind !== "document" && text.length > 2000 && text.length / lines.length > 400)
    return { problem: "it is minified" };
  const unparsed = UNPARSED.test(path) ? "its language is not parsed, so it is only searched as text" : undefined;
  const { code = NO_CODE, problem = unparsed } = language ? await readCode(path, text, language) : {};
  const outline = kind === "document" ? sectionsOf(basename(path), lines) : tablesOf(path, text);
  const declarations = [...code.declarations, ...outline];
  const settings = readSettings(path, text);
  const passages = passagesOf(lines, declarations, kind === "code");
  const facts = { ...code, ...settings, kind, declarations, passages, mounts: [...code.mounts, ...settings.mounts] };
  // The copy frees the file's text, which every slice of it would keep alive.
  return { facts: JSON.parse(JSON.stringify(facts)), ...(problem && { problem }) };
}

async function readCode(path: string, whole: string, language: Language): Promise<{ code?: Code; problem?: string }> {
  const text = /\.(vue|svelte)$/.test(path) ? scriptsOf(whole) : whole;
  const attempts: Source[] = [];
  try {
    for (const [name, filled] of language.grammars.flatMap((name) => [[name, false] as const, [name, true] as const])) {
      if (filled && !language.gaps) continue;
      const { parse, compile } = await loadGrammar(name);
      const root = parse(filled ? fillGaps(text, language.gaps ?? []) : text, text)?.rootNode;
      if (!root) return { problem: "it takes too long to parse" };
      attempts.push({ root, text, compile });
      if (!root.hasError) break;
    }
    const source = attempts.reduce((best, next) => (damage(next.root) < damage(best.root) ? next : best));
    const routing = (language.frameworks ?? []).map((read) => read(source));
    const code = {
      ...language.read(source),
      routes: routing.flatMap(({ routes }) => routes),
      mounts: routing.flatMap(({ mounts }) => mounts),
      constants: readConstants(text),
      signals: readSignals(source),
    };
    if (!source.root.hasError) return { code };
    return { code, problem: `it does not parse at line ${lineOf(firstError(source.root))}, and was read around that` };
  } finally {
    for (const { root } of attempts) root.tree.delete();
  }
}

/** A component with all but its scripts blanked, so that lines keep their numbers. */
function scriptsOf(component: string): string {
  const pieces = /(^[ \t]*<script\b(?:"[^"]*"|'[^']*'|[^>"'])*>)(.*?)<\/script>|[^\n]+/gms;
  return component.replace(pieces, (_, tag = "", script = "") => tag.replace(/[^\n]/g, "") + script);
}

/** How much of the text under a node the grammar could not place. */
function damage(node: Node): number {
  if (!node.hasError) return 0;
  return node.isError ? node.endIndex - node.startIndex : node.children.reduce((sum, child) => sum + damage(child), 1);
}

function firstError(node: Node): Node {
  const broken = node.children.find((child) => child.hasError);
  return broken ? firstError(broken) : node;
}
