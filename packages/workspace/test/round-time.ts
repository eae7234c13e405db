import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { openWorkspace, place } from "../src";

// Prints the workspace's own time in a round, in a repository of 5,000 files, of which each round changes 20.
const parent = mkdtempSync(join(tmpdir(), "round-time-"));
const dir = join(parent, "project");
const fileOf = (n) => `part-${n % 250}/file-${n}.js`;
for (let n = 0; n < 5000; n++) {
  mkdirSync(join(dir, fileOf(n), ".."), { recursive: true });
  writeFileSync(join(dir, fileOf(n)), `export const value = ${n};\n`.repeat(80));
}
execFileSync("sh", ["-c", "git init -q && git add -A && git -c user.name=a -c user.email=a@localhost commit -qm a"], {
  cwd: dir,
});

const signal = new AbortController().signal;
const placement = await place({ dir, runId: "run" });
const workspace = await openWorkspace({ placement, runId: "run", sandbox: true, hide: [] });
const times = [];
const processorTimes = [];
// Linux counts this process and its ended children in hundredths of a second. Unlike the clock, that ignores other load.
const processorTime = () =>
  readFileSync("/proc/self/stat", "utf8")
    .split(") ")[1]
    .split(" ")
    .slice(11, 15)
    .reduce((sum, ticks) => sum + ticks * 10, 0);
for (let round = 0; round < 10; round++) {
  for (let n = 0; n < 20; n++) writeFileSync(join(placement.workdir, fileOf(round * 20 + n)), `// ${round}\n`);
  const [start, spent] = [performance.now(), processorTime()];
  await workspace.writeNotes({ "feedback.md": "More." });
  await workspace.endProcesses();
  const commit = await workspace.checkpoint("Round");
  await workspace.changes(placement.base, commit, ["**/*.test.js"]);
  const { app } = await (await workspace.checkout(commit)).launch({ install: "true" }, signal);
  await app.stop();
  times.push(Math.round(performance.now() - start));
  processorTimes.push(processorTime() - spent);
}
await workspace.close();
rmSync(parent, { recursive: true });
for (const [name, [first, ...rest]] of Object.entries({ clock: times, processor: processorTimes })) {
  const later = rest.sort((a, b) => a - b);
  console.log(`${name}: first round ${first} ms; later rounds ${later[4]} ms (${later[0]} to ${later[8]})`);
}
