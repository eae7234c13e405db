import { execFile } from "node:child_process";
import { mkdir, symlink, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import type { Contract } from "@sparloop/core";
import { findBrowser } from "@sparloop/evaluators";
import { median, type Row, race, ratioRow } from "./figures";
import { driveMcp } from "./playwright-mcp";
import { journey, SHOWN, type Stage, stepsOf } from "./scenarios";

const JOURNEYS = Array.from({ length: 30 }, (_, index) => journey(index + 1, 1));
const WORKERS = [1, 2, 3];
const MODULES = fileURLToPath(new URL("../node_modules", import.meta.url));
const CLI = fileURLToPath(new URL("../../../dist/cli.js", import.meta.url));

/** Times the same checks, as whole processes against one running app. Each contender must pass them all. */
export async function compareChecks(url: string, dir: string, times: number): Promise<Row[]> {
  await writeFile(join(dir, "contract.json"), JSON.stringify(contract()));
  await writeSuite(join(dir, "suite"), url);
  const node = (cwd: string, ...args: string[]): Promise<unknown> =>
    promisify(execFile)(process.execPath, args, { cwd });
  const suite = (workers: number) => () =>
    node(join(dir, "suite"), join(MODULES, "@playwright/test/cli.js"), "test", `--workers=${workers}`);

  const {
    ours = [],
    mcp = [],
    ...suites
  } = await race<string>(times, {
    ours: () => node(dir, CLI, "verify", "contract.json", "--url", url),
    ...Object.fromEntries(WORKERS.map((workers) => [`${workers} workers`, suite(workers)])),
    mcp: () => driveMcp(url, JOURNEYS, dir),
  });
  const [best, theirs = []] = Object.entries(suites).sort(([, a], [, b]) => median(a) - median(b))[0] ?? [];
  return [
    ratioRow(`${JOURNEYS.length} checks, against Playwright Test (best with ${best})`, ours, theirs, 0.7),
    ratioRow("the same, against Playwright MCP", ours, mcp, 0.25),
  ];
}

function contract(): Contract {
  const stepsAndExpectations = (stage: Stage) => [
    ...stepsOf(stage),
    { do: "expect", target: { css: SHOWN.titles }, texts: stage.titles },
    { do: "expect", target: { css: SHOWN.left }, text: String(stage.left) },
  ];
  return {
    criteria: JOURNEYS.map((stages, index) => ({
      id: `journey-${index}`,
      description: "A journey.",
      checks: [{ steps: stages.flatMap(stepsAndExpectations) }],
    })),
  };
}

/** The suite as a person would write it, with nothing of ours in it. */
async function writeSuite(dir: string, baseURL: string): Promise<void> {
  const text = JSON.stringify;
  const lines = ({ actions, titles, left }: Stage): string[] => [
    ...actions.map((action) => {
      if ("open" in action) return 'await page.goto("/");';
      if ("click" in action) return `await page.locator(${text(action.click)}).click();`;
      const box = `page.locator(${text(action.into)})`;
      return `await ${box}.fill(${text(action.type)}); await ${box}.press("Enter");`;
    }),
    `await expect(page.locator(${text(SHOWN.titles)})).toHaveText(${text(titles)});`,
    `await expect(page.locator(${text(SHOWN.left)})).toHaveText("${left}");`,
  ];
  const tests = JOURNEYS.map(
    (stages, index) => `test("journey ${index}", async ({ page }) => {\n${stages.flatMap(lines).join("\n")}\n});`,
  );
  const config = {
    fullyParallel: true,
    reporter: "dot",
    use: { baseURL, launchOptions: { executablePath: findBrowser() } },
  };
  await mkdir(dir);
  await symlink(MODULES, join(dir, "node_modules"));
  await writeFile(
    join(dir, "todos.spec.mjs"),
    ['import { expect, test } from "@playwright/test";', ...tests].join("\n"),
  );
  await writeFile(join(dir, "playwright.config.mjs"), `export default ${text(config)};`);
}
