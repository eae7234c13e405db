// Runs the benchmarks on the build, with their peers side by side, and prints a table.
// Usage: tsx speed/run.ts [checks | judge | generator | import | round | growth]...
import { mkdtemp, rm } from "node:fs/promises";
import { cpus, loadavg, tmpdir } from "node:os";
import { join } from "node:path";
import { openFolder } from "@sparloop/workspace";
import { type CorpusApp, corpus, materialize } from "../corpus/corpus";
import { generatorBytes, judgeBytes } from "./bytes";
import { compareChecks } from "./checks";
import type { Row } from "./figures";
import { growth, importTime, roundTime } from "./overhead";

const TIMES = 3;

const dir = await mkdtemp(join(tmpdir(), "sparloop-speed-"));
const todos = corpus.find(({ name }) => name === "todos") as CorpusApp;
const project = { dir: join(dir, "todos"), app: todos.app };
await materialize(todos, undefined, project.dir);
const { app, failure } = await openFolder(project.dir).launch(todos.app, new AbortController().signal);
if (!app?.url) throw new Error(failure);
const { url } = app;

const benchmarks: Record<string, () => Promise<Row[]>> = {
  checks: () => compareChecks(url, dir, TIMES),
  judge: () => judgeBytes(url, dir, project),
  generator: () => generatorBytes(dir),
  import: importTime,
  round: () => roundTime(dir),
  growth: () => growth(dir, TIMES),
};
const chosen = process.argv.slice(2);

console.log(
  `${cpus().length} cores of ${cpus()[0]?.model}, Node ${process.version}, load ${loadavg()[0]?.toFixed(1)} at the start\n`,
);
console.log("| what | Sparloop | against | ratio | target | met |\n| --- | --- | --- | --- | --- | --- |");
try {
  for (const [name, measure] of Object.entries(benchmarks)) {
    if (chosen.length > 0 && !chosen.includes(name)) continue;
    for (const { what, ours, theirs = "", ratio, target, met } of await measure()) {
      console.log(`| ${[what, ours, theirs, ratio?.toFixed(2) ?? "", target, met ? "yes" : "**no**"].join(" | ")} |`);
    }
  }
} finally {
  await app.stop();
  await rm(dir, { recursive: true });
}
