import { inTurn, SparloopError } from "@sparloop/core";
import { type ProjectOverview, renderBriefing } from "./briefing";
import { type LookupResult, lookUp } from "./lookup";
import { changeWatch } from "./map/changes";
import { codeIndex, type Snapshot } from "./map/code-index";
import { type RepoMap, repoMap } from "./map/repo-map";
import { currentEntries, type MemoryEntry, type NewMemory, newMemorySchema } from "./memory/entry";
import { type MemoryContents, markForUnionMerge, memoryFile, PROJECT_MEMORY } from "./memory/memory-file";
import { authorsOf, loadCodeowners } from "./ownership/ownership";
import type { Embedder } from "./search/embedder";
import { meaningIndex } from "./search/meaning";
import { type Corpus, type SearchResults, searcher } from "./search/searcher";

/** The file in the state folder that holds the fixes which runs remember. */
export const FIXES = "fixes.jsonl";

/** The verb that a task starts with says nothing of its subject, and matches every guide that is called "Add a…". */
const TASK_VERB = /^\s*(add|build|change|create|fix|implement|make|support|update)\s/i;

/** One project's map and memory. Every call first catches up with the files. */
export interface Recall {
  /** What a new conversation should know, as text within `tokens` (2,000). What concerns `task` comes first. */
  brief(options?: { task?: string; tokens?: number }): Promise<string>;
  /** The same as data, with no budget. */
  overview(): Promise<ProjectOverview>;
  /** Finds up to `limit` (8) entries, and as many symbols. */
  search(query: string, options?: { limit?: number }): Promise<SearchResults>;
  /** All that is known of a symbol, a file, a folder, a URL path or an entry's id. */
  lookup(name: string): Promise<LookupResult>;
  /** Adds an entry to the project's memory file, and resolves to it with its secrets stripped. */
  remember(memory: NewMemory): Promise<MemoryEntry>;
  /** Does now the parsing and embedding that later calls would do. `parsed` counts the files that had changed. */
  index(): Promise<{ parsed: number; notices: string[] }>;
}

interface State extends Corpus {
  snapshot: Snapshot;
  notices: string[];
}

/** Puts the parts together. Only `remember` writes outside `stateDir`. */
export function project(options: { dir: string; stateDir: string; embedder?: Embedder }): Recall {
  const { dir, stateDir, embedder } = options;
  const watch = changeWatch();
  const refresh = codeIndex(dir, stateDir, watch.add);
  const [shared, fixes] = [memoryFile(dir, PROJECT_MEMORY), memoryFile(stateDir, FIXES)];
  const { search, prepare } = searcher(dir, embedder && meaningIndex(embedder, stateDir));
  let code: { snapshot: Snapshot; map: RepoMap } | undefined;
  let memory: { sources: MemoryContents[]; entries: MemoryEntry[] } | undefined;
  const queue = inTurn();

  async function catchUp(thorough: boolean): Promise<State> {
    if (thorough || !code || !(await watch.isQuiet())) {
      watch.begin();
      const snapshot = await refresh();
      code = { snapshot, map: snapshot.files === code?.map.files ? code.map : repoMap(snapshot.files) };
    }
    const sources = [fixes.read(), shared.read()];
    if (!memory?.sources.every((source, index) => source === sources[index])) {
      memory = { sources, entries: currentEntries(sources.flatMap(({ entries }) => entries)) };
    }
    return { ...code, entries: memory.entries, notices: [code.snapshot, ...sources].flatMap(({ notices }) => notices) };
  }

  /** Calls take turns, because they update the same indexes. A thorough one checks each file, whatever the watch says. */
  function withState<Result>(work: (state: State) => Promise<Result>, { thorough = true } = {}): Promise<Result> {
    return queue(() => catchUp(thorough).then(work));
  }

  async function overviewOf({ map, entries, snapshot, notices }: State): Promise<ProjectOverview> {
    const [codeowners, authors] = await Promise.all([loadCodeowners(dir), authorsOf(dir, ".")]);
    return {
      files: [...map.ranking()],
      symbols: map.ranking().reduce((sum, file) => sum + (map.files.get(file)?.declarations.length ?? 0), 0),
      documents: [...map.files].flatMap(([file, { kind }]) => (kind === "document" ? file : [])),
      skipped: snapshot.skipped,
      architecture: map.architecture(),
      endpoints: map.endpoints(),
      models: map.models(),
      owners: codeowners.rules.map(({ pattern, owners }) => ({ pattern, owners })),
      authors,
      entries: [...entries],
      notices: [...notices, ...codeowners.notices],
    };
  }

  return {
    brief: ({ task = "", tokens = 2000 } = {}) =>
      withState(async (state) => {
        requireCount("tokens", tokens);
        const subject = task.replace(TASK_VERB, "").trim();
        const relevant = subject ? await search(state, subject, 20) : { entries: [], symbols: [] };
        return renderBriefing({ dir, overview: await overviewOf(state), map: state.map, relevant, tokens });
      }),
    overview: () => withState(overviewOf),
    search: (query, { limit = 8 } = {}) =>
      withState(
        async (state) => {
          requireCount("limit", limit);
          const results = await search(state, requireText("The query", query), limit);
          return { ...results, notices: [...state.notices, ...results.notices] };
        },
        { thorough: false },
      ),
    lookup: (name) =>
      withState((state) => lookUp(dir, state, requireText("The name to look up", name)), { thorough: false }),
    index: () =>
      withState(async (state) => ({
        parsed: state.snapshot.parsed,
        notices: [...state.notices, ...(await prepare(state))],
      })),
    async remember(input) {
      const { data, error } = newMemorySchema.safeParse(input);
      if (!data) {
        const problems = error.issues.map(({ path, message }) => `${path.join(".") || "entry"}: ${message}`);
        throw new SparloopError("misuse", `Nothing was remembered. ${problems.join("; ")}.`);
      }
      const { supersedes } = data;
      if (supersedes && ![shared, fixes].some((file) => file.read().entries.some(({ id }) => id === supersedes))) {
        throw new SparloopError("misuse", `There is no entry "${supersedes}" to supersede. A search shows the ids.`);
      }
      const files = data.files?.map((file) => fromRoot(dir, file));
      const entry = await shared.append({ ...data, files });
      await markForUnionMerge(dir);
      return entry;
    },
  };
}

/** A path as every checkout knows it. Editors' agents give absolute ones. */
function fromRoot(dir: string, file: string): string {
  const [root, path] = [`${dir}/`, file].map((text) => text.replaceAll("\\", "/")) as [string, string];
  return (path.startsWith(root) ? path.slice(root.length) : path).replace(/^\.\//, "");
}

/** Refuses what is not a whole number above zero. */
export function requireCount(name: string, value: number): void {
  if (Number.isInteger(value) && value > 0) return;
  throw new SparloopError("misuse", `"${name}" is ${value}, and must be a whole number above 0.`);
}

function requireText(what: string, text: string): string {
  if (!text.trim()) throw new SparloopError("misuse", `${what} is empty. Give a name or a few words.`);
  return text.trim();
}
