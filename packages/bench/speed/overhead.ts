import { execFile } from "node:child_process";
import { mkdir, mkdtemp, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { median, type Row, race, ratioRow, spread } from "./figures";

const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
const FILES = 5000;
const run = promisify(execFile);

interface Measured {
  ms: number;
  megabytes: number;
  between?: number[];
}

async function workload(kind: string, size: number, workspace: string): Promise<Measured> {
  const { stdout } = await run(process.execPath, [
    fileURLToPath(new URL("workload.js", import.meta.url)),
    kind,
    String(size),
    workspace,
  ]);
  return JSON.parse(stdout);
}

/** `import "sparloop"` against importing Anthropic's SDK, as whole processes. */
export async function importTime(): Promise<Row[]> {
  const importing = (name: string) => () =>
    run(process.execPath, ["--input-type=module", "--eval", `import "${name}"`], { cwd: ROOT });
  const { ours, theirs } = await race(11, { ours: importing("sparloop"), theirs: importing("@anthropic-ai/sdk") });
  return [ratioRow('import "sparloop", against @anthropic-ai/sdk', ours, theirs, 1)];
}

/** All that the harness does between two builds, in a large repository. */
export async function roundTime(dir: string): Promise<Row[]> {
  const repository = join(dir, "large");
  for (let file = 0; file < FILES; file++) {
    const folder = join(repository, `part-${file % 250}`);
    await mkdir(folder, { recursive: true });
    await writeFile(
      join(folder, `file-${file}.js`),
      `export function value${file}() {\n${"  step();\n".repeat(80)}}\n`,
    );
  }
  await run(
    "sh",
    ["-c", "git init -q && git add -A && git -c user.name=Bench -c user.email=bench@example.com commit -qm Start"],
    { cwd: repository },
  );
  const { between = [] } = await workload("rounds", 8, repository);
  return [
    {
      what: `the harness's own time in a round, with ${FILES} files`,
      ours: spread(between),
      target: "under 1 s",
      met: median(between) < 1000,
    },
  ];
}

/** Resuming a long journal, and what ten times the work costs. */
export async function growth(dir: string, times: number): Promise<Row[]> {
  const repeated = async (kind: string, size: number): Promise<Measured[]> => {
    const all: Measured[] = [];
    while (all.length < times) all.push(await workload(kind, size, await mkdtemp(join(dir, kind))));
    return all;
  };
  const resumes = (await repeated("resume", 10_000)).map(({ ms }) => ms);
  const rows: Row[] = [
    { what: "resuming 10,000 events", ours: spread(resumes), target: "under 1 s", met: median(resumes) < 1000 },
  ];
  for (const [kind, size] of [
    ["checks", 50],
    ["rounds", 4],
    ["inherited", 100],
  ] as const) {
    const [small, large] = [await repeated(kind, size), await repeated(kind, 10 * size)];
    const what = `${10 * size} ${kind === "inherited" ? "inherited checks in a follow-up" : kind}, against ${size}`;
    const [more, less] = [large, small].map((all) => median(all.map(({ megabytes }) => megabytes))) as [number, number];
    rows.push(
      ratioRow(
        `${what}: time`,
        large.map(({ ms }) => ms),
        small.map(({ ms }) => ms),
        10,
      ),
      {
        what: `${what}: peak memory`,
        ours: `${Math.round(more)} MB`,
        theirs: `${Math.round(less)} MB`,
        ratio: more / less,
        target: "at most 10",
        met: more / less <= 10,
      },
    );
  }
  return rows;
}
