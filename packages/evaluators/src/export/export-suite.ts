import type { AppConfig, Contract } from "@sparloop/core";
import { api } from "../api";
import { browser } from "../browser";
import { createChecker } from "../checks/checker";
import { code } from "../code/code";
import { namesPostgres } from "../code/sql/postgres";
import { constant, literal } from "./javascript";
import { flowsFile, specFile } from "./spec-files";
import { needsOf } from "./statements";
import { type Part, readsJson, supportFile } from "./support/support-file";

/** The options of {@link exportSuite}. */
export interface ExportOptions {
  /** How the suite starts the app. Without it, the suite tests the app at `BASE_URL`. */
  app?: AppConfig;
  /** The path from the suite's folder to the app's, where commands run. It is `..` unless given. */
  root?: string;
}

/**
 * Writes a valid contract as a Playwright Test suite that needs nothing from Sparloop. It returns the text of each file
 * by its name, for one folder. Judged criteria and checks with a plugin's steps become skipped tests.
 */
export function exportSuite(contract: Contract, { app = {}, root = ".." }: ExportOptions = {}): Record<string, string> {
  const { criteria, flows } = contract;
  const lists = [
    ...criteria.flatMap(({ checks = [] }) => checks.map(({ steps }) => steps)),
    ...Object.values(flows ?? {}),
  ];
  const parts = new Set(
    lists.map((steps) => needsOf(steps, flows)).flatMap((needs) => (needs.foreign.length ? [] : needs.parts)),
  );
  const source = { flows, support: supportFile(parts), definitions: createChecker([browser(), api(), code()]).steps };

  const files: Record<string, string> = {
    ".gitignore": "node_modules\ntest-results\n",
    "package.json": manifest(parts, app),
    "playwright.config.js": config(app, root),
    "support.js": source.support,
    ...(flows && { "flows.js": flowsFile(source) }),
  };
  for (const criterion of criteria) {
    const stem =
      criterion.id
        .toLowerCase()
        .match(/[a-z\d]+/g)
        ?.join("-")
        .slice(0, 60) ?? "criterion";
    let name = `${stem}.e2e.js`;
    for (let count = 2; name in files; count++) name = `${stem}-${count}.e2e.js`;
    files[name] = specFile(criterion, source);
  }
  return files;
}

function manifest(parts: Set<Part>, { database }: AppConfig): string {
  const isPostgres = namesPostgres(database);
  const isEither = database === undefined || /^\$\{?\w+\}?$/.test(database);
  const devDependencies = {
    "@playwright/test": "^1.66.1",
    ...(readsJson(parts) && { "json-p3": "^2.3.1" }),
    ...(parts.has("database") && !isPostgres && { libsql: "^0.5.29" }),
    ...(parts.has("database") && (isPostgres || isEither) && { pg: "^8.23.1" }),
  };
  return `${JSON.stringify({ private: true, type: "module", scripts: { test: "playwright test" }, devDependencies }, null, 2)}\n`;
}

function config({ install: _install, test: _test, ...app }: AppConfig, root: string): string {
  return `import { resolve } from "node:path";
import { defineConfig } from "@playwright/test";

// Install the app first. Its commands get a free PORT and an empty DATA_DIR. With BASE_URL, nothing is started.
const app = ${constant(app)};

export default defineConfig({
  // Not *.spec.js, which the app's own test runner would pick up.
  testMatch: "*.e2e.js",
  // The tests share one app, and some restart it.
  workers: 1,
  retries: 1,
  timeout: 180_000,
  reporter: "list",
  use: {
    appConfig: { ...app, root: resolve(import.meta.dirname, ${literal(root)}) },
    launchOptions: { executablePath: process.env.BROWSER_PATH || undefined },
    actionTimeout: 5000,
    navigationTimeout: 15_000,
    trace: "on-first-retry",
  },
});
`;
}
