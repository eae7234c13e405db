/** One measurement, in a process of its own so that its memory is its own: `measure.ts MODE DIR STATE_DIR`. */
import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { openRecall, serveRecall } from "@sparloop/recall";
import { ENTRIES, SYMBOL_QUERIES } from "./relevance";

/** Milliseconds on the clock, and of this process's CPU on all of its threads. */
export interface Timing {
  wall: number;
  cpu: number;
}

const [mode, dir = "", stateDir = ""] = process.argv.slice(2);
const QUERIES = [...ENTRIES.flatMap(([, , query]) => query ?? []), ...SYMBOL_QUERIES.map(([query]) => query)];

async function timed(work: () => Promise<unknown>): Promise<Timing> {
  const [start, before] = [performance.now(), process.cpuUsage()];
  await work();
  const { user, system } = process.cpuUsage(before);
  return { wall: performance.now() - start, cpu: (user + system) / 1000 };
}

async function timedEach<Item>(items: Item[], work: (item: Item) => Promise<unknown>): Promise<Timing[]> {
  const timings: Timing[] = [];
  for (const item of items) timings.push(await timed(() => work(item)));
  return timings;
}

const peakMb = (): number => process.resourceUsage().maxRSS / 1024;

async function speed() {
  const recall = await openRecall({ dir, stateDir, embeddings: false });
  const first = await timed(() => recall.index());
  const firstSearch = await timed(() => recall.search("warm"));
  const brief = await timed(() => recall.brief({ task: "Add a paginated list of flow runs" }));
  const searches = await timedEach(QUERIES, (query) => recall.search(query));
  const served = await searchOverMcp();
  const { files, symbols, skipped } = await recall.overview();
  const edited = files.filter((file) => file.endsWith(".py")).slice(0, 9);
  const refreshes = await timedEach([...edited.entries()], async ([index, file]) => {
    appendFileSync(join(dir, file), `\ndef benchmarkedit${index}(): pass\n`);
    const found = await recall.search(`benchmarkedit${index}`);
    if (found.symbols[0]?.file !== file) throw new Error(`The edit to ${file} was not found.`);
  });
  const peak = peakMb();
  const reopen = await timed(async () => (await openRecall({ dir, stateDir, embeddings: false })).index());
  return { symbols, skipped, first, firstSearch, brief, searches, served, refreshes, reopen, peak };
}

async function searchOverMcp(): Promise<Timing[]> {
  const client = new Client({ name: "benchmark", version: "1.0.0" });
  const args = [...process.execArgv, fileURLToPath(import.meta.url), "serve", dir, stateDir];
  await client.connect(new StdioClientTransport({ command: process.execPath, args }));
  const search = async (query: string): Promise<void> => {
    const result = await client.callTool({ name: "search", arguments: { query } }, { timeout: 600_000 });
    if (result.isError) throw new Error(JSON.stringify(result.content));
  };
  try {
    await search("warm");
    return await timedEach(QUERIES, search);
  } finally {
    await client.close();
  }
}

async function relevance(embeddings: string | false) {
  const recall = await openRecall({ dir, stateDir, embeddings });
  const index = await timed(() => recall.index());
  const top = async (query: string) => {
    const results = await recall.search(query, { limit: 5 });
    if (results.byMeaning !== Boolean(embeddings)) throw new Error(results.notices.join("\n"));
    return results;
  };
  const hits = { entries: 0, symbols: 0 };
  for (const [, text, query] of ENTRIES) {
    if (query && (await top(query)).entries.some((entry) => entry.text === text)) hits.entries++;
  }
  for (const [query, ...answers] of SYMBOL_QUERIES) {
    if ((await top(query)).symbols.some(({ name }) => answers.includes(name))) hits.symbols++;
  }
  return { ...hits, index, searches: await timedEach(QUERIES, top), peak: peakMb() };
}

/** What the mode `speed` prints. */
export type Speed = Awaited<ReturnType<typeof speed>>;
/** What the modes `keywords` and `meaning` print. */
export type Relevance = Awaited<ReturnType<typeof relevance>>;

if (mode === "serve") await serveRecall({ dir, stateDir, embeddings: false });
else if (mode === "speed") console.log(JSON.stringify(await speed()));
else console.log(JSON.stringify(await relevance(mode === "meaning" && "Xenova/all-MiniLM-L6-v2")));
