import { createRequire } from "node:module";
import type { Query, Tree } from "web-tree-sitter";

const PARSE_TIMEOUT_MS = 15_000;

/** One of tree-sitter's grammars. */
interface Grammar {
  /** The grammar sees `shown`, and the nodes then give their text from `real`. It gives null if it takes too long. */
  parse(shown: string, real: string): Tree | null;
  compile(query: string): Query;
}

let runtime: Promise<typeof import("web-tree-sitter")> | undefined;
const grammars = new Map<string, Promise<Grammar>>();

/** The runtime and each grammar load when they are first needed. */
export function loadGrammar(name: string): Promise<Grammar> {
  const grammar = grammars.get(name) ?? load(name);
  grammars.set(name, grammar);
  return grammar;
}

async function load(name: string): Promise<Grammar> {
  runtime ??= import("web-tree-sitter").then(async (module) => {
    await module.Parser.init();
    return module;
  });
  const { Parser, Language, Query } = await runtime;
  const wasm = createRequire(import.meta.url).resolve(`@vscode/tree-sitter-wasm/wasm/tree-sitter-${name}.wasm`);
  const language = await Language.load(wasm);
  const parser = new Parser().setLanguage(language);
  const queries = new Map<string, Query>();
  return {
    parse(shown, real) {
      const deadline = Date.now() + PARSE_TIMEOUT_MS;
      let text = shown;
      parser.reset();
      const tree = parser.parse((index) => text.slice(index), null, { progressCallback: () => Date.now() > deadline });
      text = real;
      return tree;
    },
    compile(text) {
      const query = queries.get(text) ?? new Query(language, text);
      queries.set(text, query);
      return query;
    },
  };
}
