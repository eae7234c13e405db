import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Node } from "web-tree-sitter";
import type { Source } from "./syntax";

/** One match of a pattern. */
export interface Match {
  pattern: number;
  /** The captured nodes, by name. */
  nodes: Record<string, Node[] | undefined>;
  /** What the pattern gives with `#set!`. */
  settings: Record<string, string | null | undefined>;
}

/** A file under `queries/`. */
interface QueryFile {
  /** The regular expression on a line such as `; when: \bgin\b`. */
  header(name: string): RegExp | undefined;
  matches(source: Source): Match[];
}

const files = new Map<string, QueryFile>();

/** Reads `queries/NAME.scm` once. It is compiled for a grammar when that first needs it, which is the costly part. */
export function queryFile(name: string): QueryFile {
  const known = files.get(name);
  if (known) return known;
  const text = readFileSync(createRequire(import.meta.url).resolve(`#queries/${name}`), "utf8");
  const headers = new Map([...text.matchAll(/^; (\w+): (.*)/gm)].map(([, key, value = ""]) => [key, RegExp(value)]));
  const file: QueryFile = {
    header: (key) => headers.get(key),
    matches: ({ root, compile }) =>
      compile(text)
        .matches(root)
        .map(({ patternIndex, captures, setProperties = {} }) => {
          const nodes: Match["nodes"] = {};
          for (const { name, node } of captures) nodes[name] = [...(nodes[name] ?? []), node];
          return { pattern: patternIndex, nodes, settings: setProperties };
        }),
  };
  files.set(name, file);
  return file;
}
