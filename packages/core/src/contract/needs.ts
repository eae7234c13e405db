import { type AppConfig, hasServer } from "../app";
import type { Checker } from "./checker";
import { type Contract, stepsOf } from "./contract";

/** The kinds of step that can run against an app that is configured so. */
function usableSteps({ steps }: Checker, app: AppConfig): string[] {
  const offered = { server: hasServer(app), database: app.database, program: app.program, source: true };
  return Object.entries(steps)
    .filter(([, { needs }]) => !needs || offered[needs])
    .map(([name]) => name);
}

/** The manual of checks, with only the steps that can run against a run's app, and none for pages if it has none. */
export function manualFor(checker: Checker, { app, spec }: { app: AppConfig; spec?: { pages: boolean } }): string {
  const isForPages = (name: string): boolean => {
    const { needs, page } = checker.steps[name] ?? {};
    return needs === "server" && page !== undefined;
  };
  return checker.manual(usableSteps(checker, app).filter((name) => spec?.pages !== false || !isForPages(name)));
}

/** Why some steps of a contract could never be evaluated against an app that is configured so. */
export function unmetNeeds(contract: Contract, checker: Checker, app: AppConfig): string[] {
  const usable = usableSteps(checker, app);
  const settings = {
    server: "a server (app.start)",
    database: "a database (app.database)",
    program: "a program (app.program)",
    source: "the source",
  };
  return [...new Set(stepsOf(contract).map((step) => step.do))]
    .filter((name) => name in checker.steps && !usable.includes(name))
    .map(
      (name) => `The step "${name}" needs ${settings[checker.steps[name]?.needs ?? "source"]}, and this app has none.`,
    );
}
