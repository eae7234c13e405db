/** Prints the speed and the relevance of project memory. `--embeddings` adds search by meaning, a large download. */
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, cpus, loadavg, tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { openRecall } from "@sparloop/recall";
import { copyCorpus, installEmbeddings } from "./corpus";
import type { Relevance, Speed, Timing } from "./measure";
import { ENTRIES, SYMBOL_QUERIES } from "./relevance";

const { values: flags } = parseArgs({ options: { embeddings: { type: "boolean" } } });
const scratch = mkdtempSync(join(tmpdir(), "recall-bench-"));

function measure<Result>(mode: string, dir: string, env: Record<string, string> = {}): Result {
  const args = [...process.execArgv, fileURLToPath(new URL("measure.ts", import.meta.url)), mode, dir, `${dir}-state`];
  return JSON.parse(execFileSync(process.execPath, args, { encoding: "utf8", env: { ...process.env, ...env } }));
}

function quantile(timings: Timing[], share: number): Timing {
  const at = (key: keyof Timing): number =>
    timings.map((timing) => timing[key]).sort((a, b) => a - b)[Math.ceil(share * timings.length) - 1] ?? Number.NaN;
  return { wall: at("wall"), cpu: at("cpu") };
}

const time = (ms: number): string => (ms < 1000 ? `${ms.toFixed(ms < 100 ? 1 : 0)} ms` : `${(ms / 1000).toFixed(1)} s`);
const both = ({ wall, cpu }: Timing): string => `${time(wall)} (${time(cpu)})`;

function printTable<Column>(head: string[], columns: Column[], rows: [string[], (column: Column) => string][]): void {
  const lines = [head, head.map(() => "---"), ...rows.map(([lead, cell]) => [...lead, ...columns.map(cell)])];
  console.log(`\n${lines.map((cells) => `| ${cells.join(" | ")} |`).join("\n")}`);
}

async function prepare(step: number): Promise<{ dir: string; count: number }> {
  const dir = join(scratch, `every-${step}`);
  const count = copyCorpus(dir, step).length;
  const recall = await openRecall({ dir, stateDir: `${dir}-state`, embeddings: false });
  for (const [kind, text] of ENTRIES) await recall.remember({ kind, text });
  // The index distrusts the metadata of a file for its first two seconds, and a real project's files are older.
  await setTimeout(2100);
  return { dir, count };
}

try {
  console.log(`${cpus()[0]?.model}, ${availableParallelism()} cores, load ${loadavg()[0]}, Node ${process.version}`);
  console.log("Times are on the clock, with CPU time in brackets.");
  const sizes: (Speed & { dir: string; count: number })[] = [];
  for (const step of [4, 2, 1]) {
    const size = await prepare(step);
    sizes.push({ ...size, ...measure<Speed>("speed", size.dir) });
  }
  printTable(["", "target", ...sizes.map(({ count }) => `${count} files`)], sizes, [
    [["symbols", ""], ({ symbols }) => `${symbols}`],
    [["files skipped", ""], ({ skipped }) => `${skipped.length}`],
    [["first index", "20 s"], ({ first }) => both(first)],
    [
      ["first index, per file", "flat"],
      ({ first, count }) => both({ wall: first.wall / count, cpu: first.cpu / count }),
    ],
    [["reopening the saved index", ""], ({ reopen }) => both(reopen)],
    [["a process's first search", ""], ({ firstSearch }) => both(firstSearch)],
    [["first briefing", ""], ({ brief }) => both(brief)],
    [["one edit, then found: median", "500 ms"], ({ refreshes }) => both(quantile(refreshes, 0.5))],
    [["one edit, then found: worst", "500 ms"], ({ refreshes }) => both(quantile(refreshes, 1))],
    [["MCP search: median", "20 ms"], ({ served }) => time(quantile(served, 0.5).wall)],
    [["MCP search: 95th percentile", "20 ms"], ({ served }) => time(quantile(served, 0.95).wall)],
    [["library search: median", "20 ms"], ({ searches }) => both(quantile(searches, 0.5))],
    [["peak memory", "500 MB"], ({ peak }) => `${peak.toFixed(0)} MB`],
  ]);

  const whole = sizes.at(-1)?.dir ?? "";
  const searches = [measure<Relevance>("keywords", whole)];
  if (flags.embeddings) searches.push(measure<Relevance>("meaning", whole, { NODE_PATH: installEmbeddings() }));
  const asked = ENTRIES.filter(([, , query]) => query).length;
  const total = asked + SYMBOL_QUERIES.length;
  printTable(["", "keywords", "with embeddings"].slice(0, searches.length + 1), searches, [
    [[`recall@5, ${total} queries`], ({ entries, symbols }) => ((entries + symbols) / total).toFixed(2)],
    [[`${asked} for entries, among ${ENTRIES.length}`], ({ entries }) => `${entries}`],
    [[`${SYMBOL_QUERIES.length} for symbols, among all`], ({ symbols }) => `${symbols}`],
    [["preparing, from the saved index"], ({ index }) => both(index)],
    [["library search: median"], ({ searches }) => both(quantile(searches, 0.5))],
    [["peak memory"], ({ peak }) => `${peak.toFixed(0)} MB`],
  ]);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
