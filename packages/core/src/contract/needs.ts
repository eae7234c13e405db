import { type AppConfig, hasServer } from "../app";
import type { Checker } from "./checker";
import { type Contract, type Step, stepsOf } from "./contract";
import type { StepDefinition } from "./step";

/** The kinds of step that can run against an app that is configured so. */
function usableSteps({ steps }: Checker, app: AppConfig): string[] {
  const offered = { server: hasServer(app), database: app.database, program: app.program, source: true };
  return Object.entries(steps)
    .filter(([, { needs }]) => !needs || offered[needs])
    .map(([name]) => name);
}

/** Whether an app has a stand-in for a kind of step to work with, if it works with any. */
export function hasStandInFor({ standIn }: StepDefinition, { standIns = [] }: AppConfig): boolean {
  return typeof standIn === "string" ? standIns.includes(standIn) : !standIn || standIns.length > 0;
}

/** The name of the stand-in that a step works with, if it works with one. */
export function standInNamedBy(step: Step, { standIn }: Partial<StepDefinition> = {}): string | undefined {
  const name = typeof standIn === "object" ? step[standIn.field] : standIn;
  return typeof name === "string" ? name : undefined;
}

/** The manual of checks, with only the steps that can run against a run's app, and none for pages if it has none. */
export function manualFor(checker: Checker, { app, spec }: { app: AppConfig; spec?: { pages: boolean } }): string {
  const isForPages = (name: string): boolean => {
    const { needs, page } = checker.steps[name] ?? {};
    return needs === "server" && page !== undefined;
  };
  const usable = usableSteps(checker, app).filter((name) => hasStandInFor(checker.steps[name] as StepDefinition, app));
  return checker.manual(usable.filter((name) => spec?.pages !== false || !isForPages(name)));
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
  const lacking = [...new Set(stepsOf(contract).map((step) => step.do))]
    .filter((name) => name in checker.steps && !usable.includes(name))
    .map(
      (name) => `The step "${name}" needs ${settings[checker.steps[name]?.needs ?? "source"]}, and this app has none.`,
    );
  const unplayed = stepsOf(contract).flatMap((step) => {
    const name = standInNamedBy(step, checker.steps[step.do]);
    if (name === undefined || name.includes("{{") || app.standIns?.includes(name)) return [];
    return `The step "${step.do}" needs the stand-in "${name}", which is not in app.standIns.`;
  });
  return [...lacking, ...new Set(unplayed)];
}
