import { z } from "zod";
import { appConfigSchema, combineApps } from "../app";
import { clipLog } from "../clip-log";
import type { RunContext } from "../driver/context";
import { paragraphs, section } from "../text";
import { defineTool, type Tool } from "../tool";

const MAX_TEXT = 8000;

/** The tool with which a planner finds the commands that start a project which is there already. */
export function tryAppTool({ journal, workspace }: RunContext): Tool {
  return defineTool({
    name: "try_app",
    description: "Installs and starts the project with these commands, in a clean checkout, and says how that went.",
    input: z.object({ app: appConfigSchema }),
    async run(input, { signal }) {
      const { placement, settings } = journal.state();
      const checkout = await workspace.checkouts.clean(placement.base);
      const { app, failure } = await checkout.launch(combineApps(input.app, settings.app), signal);
      if (!app) return { text: clipLog(failure, MAX_TEXT), isError: true };
      await app.stop();
      return paragraphs(app.url ? "It came up." : "It installed.", section("log", clipLog(app.logs(), MAX_TEXT)));
    },
  });
}
