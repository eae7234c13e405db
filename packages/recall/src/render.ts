import { paragraphs } from "@sparloop/core";
import type { LookupResult } from "./lookup";
import type { MemoryEntry } from "./memory/entry";
import { stripSecrets } from "./memory/secrets";
import type { Ownership } from "./ownership/ownership";
import type { Endpoint } from "./routes/endpoints";
import type { FoundSymbol } from "./search/excerpts";
import type { SearchResults } from "./search/searcher";

const MAX_LINES = 60;

/** An entry on one line, so that its text cannot pass for a heading. Its text and its fix are each cut to `limit`. */
export function renderEntry({ id, at, kind, text, fix, files = [] }: MemoryEntry, limit = Infinity): string {
  const cut = (prose: string): string => (prose.length > limit ? `${prose.slice(0, limit)}…` : prose);
  const where = files.length > 0 && `(${cut(files.join(", "))})`;
  const parts = [`- [${kind} ${id}, ${at.slice(0, 10)}]`, cut(text), fix && `Fix: ${cut(fix)}`, where];
  return parts.filter(Boolean).join(" ").replace(/\s+/g, " ");
}

/** `GET /users (api.py:12 list_users)`. */
export function renderEndpoint({ method, path, file, line, handler }: Endpoint): string {
  return `${method} ${path} (${file}:${line}${handler ? ` ${handler}` : ""})`;
}

/** The names, each with its number of commits. */
export function renderAuthors(authors: Ownership["authors"]): string {
  return authors.map(({ name, commits }) => `${name} (${commits})`).join(", ");
}

function renderSymbol({ file, line, kind, parent, signature, doc, match }: FoundSymbol): string {
  if (kind === "file") return `${file}:${match?.line ?? line} ${match?.text ?? ""}`.trim();
  const shown = match && match.line !== line ? `\n  ${match.line}: ${match.text}` : "";
  return `${file}:${line} ${parent ? `in ${parent}: ` : ""}${signature}${doc ? ` // ${doc}` : ""}${shown}`;
}

function renderWithFields(symbol: FoundSymbol): string {
  const fields = (symbol.fields ?? []).map(({ name, type }) => `  ${name}${type ? `: ${stripSecrets(type)}` : ""}`);
  return [renderSymbol(symbol), ...fields].join("\n");
}

function listed(title: string, lines: string[]): string | false {
  const more = lines.length > MAX_LINES ? [`and ${lines.length - MAX_LINES} more`] : [];
  return lines.length > 0 && [`## ${title}`, ...lines.slice(0, MAX_LINES), ...more].join("\n");
}

/** Search results as text, for a model or a terminal. */
export function renderSearch({ entries, symbols, notices }: SearchResults): string {
  const found = paragraphs(
    listed(
      "Memory",
      entries.map((entry) => renderEntry(entry, 500)),
    ),
    listed("Code and documents", symbols.map(renderSymbol)),
  );
  return paragraphs(found || "Nothing matches. Try other words, or fewer.", listed("Notices", notices));
}

/** A lookup as text. */
export function renderLookup(lookup: LookupResult): string {
  const found = paragraphs(
    listed("Symbols", lookup.symbols.map(renderWithFields)),
    listed("Extended or implemented by", lookup.subtypes.map(renderSymbol)),
    listed("Endpoints", lookup.endpoints.map(renderEndpoint)),
    listed("Files", lookup.files),
    listed("Imports", lookup.imports),
    listed("Imported by", lookup.importedBy),
    listed("Owners", lookup.owners),
    lookup.authors.length > 0 && `## Recent commits\n${renderAuthors(lookup.authors)}`,
    listed(
      "Memory",
      lookup.entries.map((entry) => renderEntry(entry, lookup.entries.length > 1 ? 500 : Infinity)),
    ),
  );
  return paragraphs(found || "Nothing has exactly that name. A search may find it.", listed("Notices", lookup.notices));
}
