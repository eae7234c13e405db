import type { ArchitectureClaim } from "./architecture/claim";
import { oneLine } from "./languages/syntax";
import { type CodeSymbol, type Declaration, isHistory, isTest } from "./map/facts";
import type { DataModel } from "./map/models";
import type { RepoMap } from "./map/repo-map";
import type { MemoryEntry } from "./memory/entry";
import { stripSecrets } from "./memory/secrets";
import type { Ownership } from "./ownership/ownership";
import { renderAuthors, renderEndpoint, renderEntry } from "./render";
import type { Endpoint } from "./routes/endpoints";
import { linesOf } from "./search/excerpts";
import type { SearchResults } from "./search/searcher";

/** Tokenizers differ and none is at hand. Code runs at three to four bytes a token, and prose at four. */
const BYTES_A_TOKEN = 3;
const NOTE_BYTES = 24;
/** The documents that are worth naming whatever the task: instructions, the spec, the README and decision records. */
const KEY_DOCUMENTS = [
  /(^|\/)(AGENTS|CLAUDE|GEMINI|copilot-instructions)\.md$|^\.\w+rules$|^\.(cursor\/rules|kiro\/steering)\//,
  /^\.sparloop\//,
  /^(README|CONTRIBUTING|ARCHITECTURE)\b/i,
  /(^|\/)(adrs?|decisions)\//i,
];

/** All that is known of a project, with no budget. */
export interface ProjectOverview {
  /** The source files in the map, the most telling first. */
  files: string[];
  /** How many symbols they declare. */
  symbols: number;
  /** READMEs, decision records, instructions for agents and other prose. */
  documents: string[];
  /** The files that could not be read, or only in part. */
  skipped: { file: string; reason: string }[];
  architecture: ArchitectureClaim[];
  endpoints: Endpoint[];
  models: DataModel[];
  /** The rules of CODEOWNERS. */
  owners: { pattern: string; owners: string[] }[];
  authors: Ownership["authors"];
  /** The entries that still hold, newest first. */
  entries: MemoryEntry[];
  notices: string[];
}

interface Section {
  title: string;
  /** The best first. Each is given whole or not at all. */
  items: string[];
  /** The part of the budget that it is sure of. */
  share: number;
}

/** What a new conversation should know, within a budget. What `relevant` found comes first. */
export function renderBriefing(input: {
  dir: string;
  overview: ProjectOverview;
  map: RepoMap;
  relevant: Pick<SearchResults, "entries" | "symbols">;
  tokens: number;
}): string {
  const { dir, overview, map, relevant, tokens } = input;
  const task = overview.entries.filter(({ kind }) => kind === "task");
  const entries = new Set([...task, ...relevant.entries, ...overview.entries]);
  const near = new Set(
    relevant.symbols.map(({ file }) => file).filter((file) => !isTest(file) && map.files.get(file)?.kind === "code"),
  );
  const files = new Set([...[...near].slice(0, 6), ...overview.files]);
  const nearFirst = (a: { file: string }, b: { file: string }): number =>
    Number(near.has(b.file)) - Number(near.has(a.file));
  const endpoints = overview.endpoints.toSorted(nearFirst);
  const models = overview.models
    .toSorted(nearFirst)
    .map(
      ({ name, file, line, fields }) =>
        `${name} (${file}:${line}): ${oneLine(fields.map(({ name }) => name).join(", "))}`,
    );
  const sections = relevant.symbols.filter(({ kind, file }) => kind === "section" && !isTest(file) && !isHistory(file));
  const others = [...new Set(KEY_DOCUMENTS.flatMap((kind) => overview.documents.filter((file) => kind.test(file))))];
  const documents = [
    ...sections.flatMap((section) => quote(dir, section)).slice(0, 3),
    ...(others.length > 0 ? [`Worth reading: ${oneLine(others.join(", "), 300)}`] : []),
  ];
  const claims = overview.architecture.map(({ pattern, evidence }) => `- ${pattern}: ${evidence[0]}`);
  const owners = [
    ...(overview.authors.length > 0 ? [`Recent commits: ${renderAuthors(overview.authors)}`] : []),
    ...overview.owners.map(({ pattern, owners }) => `${pattern} ${owners.join(" ") || "(no owner)"}`),
  ];
  const skipped = overview.skipped.map(({ file, reason }) => `${file}: ${reason}`);
  return fit(tokens * BYTES_A_TOKEN, [
    { title: "Documents", share: 0.2, items: documents },
    { title: "Memory", share: 0.24, items: [...entries].map((entry) => renderEntry(entry, 300)) },
    { title: "Architecture", share: 0.08, items: claims },
    { title: "Map", share: 0.26, items: [...files].flatMap((file) => outline(map, file, relevant.symbols)) },
    { title: "Endpoints", share: 0.08, items: endpoints.map(renderEndpoint) },
    { title: "Data models", share: 0.08, items: models },
    { title: "Ownership", share: 0.03, items: owners },
    { title: "Not read", share: 0.03, items: [...overview.notices, ...skipped] },
  ]);
}

/** A section on one line, so that its text cannot pass for a heading. A long one is quoted from near its match. */
function quote(dir: string, { file, line, end, name, match }: SearchResults["symbols"][number]): string[] {
  const lines = linesOf(dir, file, { line, end });
  const from = lines.join("").length > 450 ? Math.max(0, (match?.line ?? line) - line - 1) : 0;
  const text = lines.slice(from).filter((text) => !text.startsWith("#"));
  const quoted = oneLine(stripSecrets(text.join("\n")).trim(), 450);
  return quoted ? [`- ${file}:${line + from} (${name}): ${quoted}`] : [];
}

/** A file and its main signatures: those that the task matches, then the top level, then public members. */
function outline(map: RepoMap, file: string, relevant: CodeSymbol[]): string[] {
  const declarations = map.files.get(file)?.declarations ?? [];
  const matched = relevant.filter((symbol) => symbol.file === file);
  const priority = ({ line, name, parent, kind, signature }: Declaration): number => {
    if (matched.some((symbol) => symbol.line === line || symbol.parent === name)) return 0;
    if (/^(_(?!_init)|#)/.test(name) || signature.startsWith("private")) return 4;
    return kind === "constant" ? 3 : parent ? 2 : 1;
  };
  const chosen = new Set(declarations.toSorted((a, b) => priority(a) - priority(b)).slice(0, 6));
  const lines = declarations
    .filter((declaration) => chosen.has(declaration))
    .map(({ parent, signature }) => `${parent ? "    " : "  "}${signature.replace(/^(.{110}).+/u, "$1…")}`);
  const rest = declarations.length - chosen.size;
  return [[rest > 0 ? `${file} (${rest} more symbols)` : file, ...lines].join("\n")];
}

/** Gives each section its share, and then what is left to those that want more, in their order. */
function fit(bytes: number, all: Section[]): string {
  const sections = all.map((section) => ({ ...section, taken: 0 }));
  let left = bytes;
  const fill = (section: (typeof sections)[number], allowance: number): void => {
    const floor = Math.max(0, left - allowance);
    for (const item of section.items.slice(section.taken)) {
      const frame = section.taken === 0 ? section.title.length + "\n\n## ".length + NOTE_BYTES : 0;
      const cost = frame + Buffer.byteLength(item) + 1;
      if (left - cost < floor) return;
      left -= cost;
      section.taken++;
    }
  };
  for (const section of sections) fill(section, bytes * section.share);
  for (const section of sections) fill(section, left);
  return sections
    .filter(({ taken }) => taken > 0)
    .map(({ title, items, taken }) => {
      const heading = taken < items.length ? `## ${title} (${taken} of ${items.length})` : `## ${title}`;
      return [heading, ...items.slice(0, taken)].join("\n");
    })
    .join("\n\n");
}
