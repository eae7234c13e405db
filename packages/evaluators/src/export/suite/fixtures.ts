import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Browser, test as base } from "@playwright/test";
import { type App, type Contract, type EvidenceLocker, type Step, standInNamedBy } from "@sparloop/core";
import { registerSight } from "../../browser/matches";
import { TAB_SOURCE, type TabSource } from "../../browser/page-session";
import { openTab, UTF8_LOCALE } from "../../browser/tab";
import { openSession } from "../../checks/session";
import { setItem } from "../../checks/variables";
import { type SuiteConfig, startApp } from "./app";
import { plainShell } from "./shell";
import { leadingField, suiteSteps } from "./steps";

type Session = ReturnType<typeof openSession>;
/** A call for each kind of step. */
type User = Record<string, (...values: unknown[]) => Promise<void>>;

interface TestFixtures {
  flows: Contract["flows"];
  session: Session;
  user: User;
  /** Another user, with cookies and a page of their own. */
  as(name: string): User;
  /** What steps read as `{{name}}`. */
  vars: Record<string, unknown>;
  /** Sets `{{item}}` to a value of `each`, in which `{{unique}}` and `{{today}}` are filled in. */
  setItem(value: unknown): void;
  emptyData(): Promise<void>;
}

interface WorkerFixtures {
  appConfig: SuiteConfig;
  app: App;
  tabs: TabSource;
}

const attachments: EvidenceLocker = {
  async save({ kind, label, data }) {
    const contentType = kind === "screenshot" ? "image/jpeg" : "text/plain";
    await base.info().attach(label, { body: Buffer.from(data), contentType });
    return { name: label, kind, label };
  },
  load: async () => undefined,
};

/** Playwright's `test`, with fixtures that take a contract's steps. */
export const test = base.extend<TestFixtures, WorkerFixtures>({
  appConfig: [{ root: "." }, { option: true, scope: "worker" }],
  flows: [{}, { option: true }],
  app: [
    async ({ appConfig }, use) => {
      const app = await startApp(appConfig);
      await use(app).finally(app.stop);
    },
    { scope: "worker", timeout: 180_000 },
  ],
  // Playwright's `browser` would be launched for tests that open no page, too.
  tabs: [
    async ({ playwright }, use) => {
      await registerSight(playwright.selectors);
      let browser: Promise<Browser> | undefined;
      const newTab: TabSource["newTab"] = () => {
        browser ??= playwright.chromium.launch({ env: { ...process.env, ...UTF8_LOCALE } });
        return browser.then(openTab);
      };
      await use({ newTab, blocksOtherHosts: false, isWatched: true });
      await (await browser)?.close();
    },
    { scope: "worker" },
  ],
  async session({ app, appConfig: { root }, flows, tabs }, use, { retry }) {
    if (existsSync(verdictFile())) throw new Error(readFileSync(verdictFile(), "utf8"));
    const { signal } = new AbortController();
    const target = { app, workdir: root, shell: plainShell(root), signal, evidence: attachments };
    const vocabulary = { steps: suiteSteps, resources: { [TAB_SOURCE]: () => tabs } };
    const session = openSession({ vocabulary, flows, target }, retry > 0);
    await use(session).finally(session.close);
  },
  as: ({ session }, use) => use((name) => userOf(session, name)),
  user: ({ as }, use) => use(as("")),
  vars: ({ session: { variables } }, use) =>
    use(
      new Proxy(
        {},
        {
          get: (_, name) => variables.get(String(name)),
          set: (_, name, value) => Boolean(variables.set(String(name), value)),
        },
      ),
    ),
  setItem: ({ session }, use) => use((value) => setItem(session.variables, value)),
  emptyData: ({ app }, use) =>
    use(async () => {
      const failure = await app.restart?.("empty");
      if (failure) throw new Error(failure);
    }),
});

function userOf(session: Session, as: string): User {
  const calls = Object.entries(suiteSteps).map(([name, definition]) => {
    const call = (first: unknown, rest: unknown): Promise<void> => {
      const field = leadingField(definition);
      const fields = field ? { [field]: first, ...(rest as object) } : (first as object);
      return base.step(`${as} ${name}`.trim(), () => take(session, { do: name, as, ...fields }), { box: true });
    };
    return [name, call];
  });
  return Object.fromEntries(calls);
}

async function take(session: Session, step: Step): Promise<void> {
  const needsStandIn = standInNamedBy(step, suiteSteps[step.do]) !== undefined;
  base.skip(
    needsStandIn && Boolean(process.env.BASE_URL),
    "It needs a stand-in, which an app at BASE_URL does not use.",
  );
  const { failure, conclusive } = await session.run(step);
  if (failure === undefined) return;
  const message = [failure, ...(await session.explain()).details].join("\n");
  if (conclusive) {
    mkdirSync(base.info().project.outputDir, { recursive: true });
    writeFileSync(verdictFile(), message);
  }
  throw new Error(message);
}

/** Where a failure is kept that a retry of the test does not excuse, such as a race. */
function verdictFile(): string {
  const { project, testId, repeatEachIndex } = base.info();
  return join(project.outputDir, `failed-${testId}-${repeatEachIndex}.txt`);
}
