import type { ExplorationContext, Tool } from "@sparloop/core";
import { createExplorer } from "./explorer";
import { openNotebook } from "./notebook";
import { judgeTools } from "./tools";
import { vocabularyFor } from "./vocabulary";

/** The judge's means of using an app, for a model that scores nothing. */
export function explore(context: ExplorationContext, extra: string[]): { tools: Tool[]; close(): Promise<void> } {
  const { app, checker, evidence, signal } = context;
  const pages = context.pages && canBrowse(context);
  const vocabulary = vocabularyFor({ steps: checker.steps, extra, flows: {}, app, pages });
  const session = checker.open(context);
  const explorer = createExplorer({ session, vocabulary, app, brief: "", signal });
  const tools = judgeTools({ explorer, notebook: openNotebook(evidence), vocabulary, pages });
  return { tools, close: () => session.close() };
}

/** Whether there are pages to open, and a step that opens them. */
export function canBrowse({ app, checker }: Pick<ExplorationContext, "app" | "checker">): boolean {
  return app.url !== undefined && Object.values(checker.steps).some(({ page }) => page === "opens");
}
