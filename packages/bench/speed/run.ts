// Runs the benchmarks on the build, with their peers side by side, and prints a table.
// Usage: tsx speed/run.ts [pages | requests | judge | generator | import | round | growth]...
import { mkdtemp, rm } from "node:fs/promises";
import { cpus, loadavg, tmpdir } from "node:os";
import { join } from "node:path";
import type { AppConfig } from "@sparloop/core";
import { openFolder } from "@sparloop/workspace";
import { type CorpusApp, corpus, materialize } from "../corpus/corpus";
import { generatorBytes, judgeBytes } from "./bytes";
import { pageChecks, requestChecks } from "./checks";
import type { Row } from "./figures";
import { growth, importTime, roundTime } from "./overhead";

const TIMES = 3;

const dir = await mkdtemp(join(tmpdir(), "sparloop-speed-"));
const [todos, tickets] = [await start("todos"), await start("tickets")];

async function start(
  name: string,
): Promise<{ url: string; project: { dir: string; app: AppConfig }; stop(): Promise<void> }> {
  const subject = corpus.find((one) => one.name === name) as CorpusApp;
  const project = { dir: join(dir, name), app: subject.app };
  await materialize(subject, undefined, project.dir);
  const { app, failure } = await openFolder(project.dir).launch(subject.app, new AbortController().signal);
  if (!app?.url) throw new Error(failure);
  return { url: app.url, project, stop: () => app.stop() };
}

const benchmarks: Record<string, () => Promise<Row[]>> = {
  pages: () => pageChecks(todos.url, dir, TIMES),
  requests: () => requestChecks(tickets.url, dir, TIMES),
  judge: () => judgeBytes(todos.url, dir, todos.project),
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
  await Promise.all([todos.stop(), tickets.stop()]);
  await rm(dir, { recursive: true });
}
