import { type AppConfig, type Contract, stepsOf, telltales } from "@sparloop/core";
import { namesPostgres } from "../code/sql/postgres";
import { constant, literal } from "./javascript";
import { specFile } from "./spec-file";
import { suiteSteps } from "./suite/steps";

const STAND_IN_LIBRARIES = {
  "html-to-text": "^10.0.1",
  "openapi-sampler": "^1.7.11",
  "postal-mime": "^4.2.1",
  "smtp-server": "^3.21.7",
};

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
export async function exportSuite(
  contract: Contract,
  { app = {}, root = ".." }: ExportOptions = {},
): Promise<Record<string, string>> {
  const { criteria, flows = {} } = contract;
  const { STAND_INS_FILE, SUPPORT_FILE } = await import("./support-file");
  const files: Record<string, string> = {
    ".gitignore": "node_modules\ntest-results\n",
    "package.json": manifest(contract, app),
    "playwright.config.js": config(withoutCredentials(app), root),
    "support.js": SUPPORT_FILE,
    ...(app.standIns && { "stand-ins.js": STAND_INS_FILE }),
    "flows.js": `export const flows = ${constant(flows)};\n`,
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
    files[name] = specFile(criterion, flows);
  }
  return files;
}

function manifest(contract: Contract, { database, standIns }: AppConfig): string {
  const queries = stepsOf(contract).some((step) => suiteSteps[step.do]?.needs === "database");
  const isPostgres = namesPostgres(database);
  const isEither = database === undefined || /^\$\{?\w+\}?$/.test(database);
  const devDependencies = {
    "@playwright/test": "^1.66.1",
    "fastest-levenshtein": "^1.0.16",
    "json-p3": "^2.3.1",
    "tough-cookie": "^5.1.2",
    zod: "^4.6.7",
    ...(standIns && STAND_IN_LIBRARIES),
    ...(queries && !isPostgres && { libsql: "^0.5.29" }),
    ...(queries && (isPostgres || isEither) && { pg: "^8.23.1" }),
  };
  return `${JSON.stringify({ private: true, type: "module", scripts: { test: "playwright test" }, devDependencies }, null, 2)}\n`;
}

/** A suite is committed, so a key that `env` took from this process's environment becomes the name of its variable. */
function withoutCredentials(app: AppConfig): AppConfig {
  const credentials = Object.entries(process.env).filter(
    ([name, value = ""]) => /KEY|TOKEN|SECRET|PASSWORD/i.test(name) && telltales([value]).length > 0,
  );
  const named = (value: unknown): string | undefined => credentials.find((pair) => pair[1] === value)?.[0];
  return JSON.parse(JSON.stringify(app, (_key, value) => (named(value) ? `$${named(value)}` : value)));
}

function config({ install: _install, test: _test, ...app }: AppConfig, root: string): string {
  return `import { resolve } from "node:path";
import { defineConfig } from "@playwright/test";
import { flows } from "./flows.js";
${app.standIns ? 'import { standInStarter } from "./stand-ins.js";\n' : ""}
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
    appConfig: { ...app, root: resolve(import.meta.dirname, ${literal(root)})${app.standIns ? ", startStandIns: standInStarter()" : ""} },
    flows,
    launchOptions: { executablePath: process.env.BROWSER_PATH || undefined },
    trace: "on-first-retry",
  },
});
`;
}
