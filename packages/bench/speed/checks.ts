import { execFile } from "node:child_process";
import { mkdtemp, symlink, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { findBrowser } from "@sparloop/evaluators";
import { median, type Row, race, ratioRow } from "./figures";
import { driveMcp } from "./playwright-mcp";
import { JOURNEYS, PAGE_CHECKS, REQUEST_CHECKS, type Twin } from "./twins";

const WORKERS = [1, 2, 3];
const MODULES = fileURLToPath(new URL("../node_modules", import.meta.url));
const CLI = fileURLToPath(new URL("../../../dist/cli.js", import.meta.url));

type Contenders = Record<string, () => Promise<unknown>>;

/** Times checks that use a page, against Playwright Test and Playwright MCP. */
export async function pageChecks(url: string, dir: string, times: number): Promise<Row[]> {
  const { mcp = [], ...rest } = await race<string>(times, {
    ...(await contenders(PAGE_CHECKS, url, dir)),
    mcp: () => driveMcp(url, JOURNEYS, dir),
  });
  return [
    againstBestSuite(`${PAGE_CHECKS.length} checks that use a page`, rest, 1),
    ratioRow("the same, against Playwright MCP", rest.ours ?? [], mcp, 0.25),
  ];
}

/** Times checks that only make requests, against Playwright Test. */
export async function requestChecks(url: string, dir: string, times: number): Promise<Row[]> {
  const results = await race(times, await contenders(REQUEST_CHECKS, url, dir));
  return [againstBestSuite(`${REQUEST_CHECKS.length} checks that only make requests`, results, 0.7)];
}

function againstBestSuite(what: string, { ours = [], ...suites }: Record<string, number[]>, target: number): Row {
  const [best, theirs = []] = Object.entries(suites).sort(([, a], [, b]) => median(a) - median(b))[0] ?? [];
  return ratioRow(`${what}, against Playwright Test (best with ${best})`, ours, theirs, target);
}

/** Whole processes against one running app. Each rejects unless every check passes. */
async function contenders(twins: Twin[], url: string, parent: string): Promise<Contenders> {
  const cwd = await mkdtemp(join(parent, "checks-"));
  const criteria = twins.map(({ steps }, index) => ({ id: `c${index}`, description: "A check.", checks: [{ steps }] }));
  const tests = twins.map(
    ({ fixture, lines }, index) => `test("check ${index}", async ({ ${fixture} }) => {\n${lines.join("\n")}\n});`,
  );
  const config = {
    fullyParallel: true,
    reporter: "dot",
    use: { baseURL: url, launchOptions: { executablePath: findBrowser() } },
  };
  await symlink(MODULES, join(cwd, "node_modules"));
  await writeFile(join(cwd, "contract.json"), JSON.stringify({ criteria }));
  await writeFile(join(cwd, "app.spec.mjs"), ['import { expect, test } from "@playwright/test";', ...tests].join("\n"));
  await writeFile(join(cwd, "playwright.config.mjs"), `export default ${JSON.stringify(config)};`);

  const node = (...args: string[]): Promise<unknown> => promisify(execFile)(process.execPath, args, { cwd });
  const suite = (workers: number) => () =>
    node(join(MODULES, "@playwright/test/cli.js"), "test", `--workers=${workers}`);
  return {
    ours: () => node(CLI, "verify", "contract.json", "--url", url),
    ...Object.fromEntries(WORKERS.map((workers) => [`--workers=${workers}`, suite(workers)])),
  };
}
