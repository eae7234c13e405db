import { z } from "zod";
import { appConfigSchema, combineApps } from "../app";
import { clipLog } from "../clip-log";
import type { RunContext } from "../driver/context";
import { clip, paragraphs, section } from "../text";
import { defineTool, type Tool } from "../tool";
import { trySteps } from "./try-steps";

const MAX_TEXT = 6000;
const MAX_PATHS = 5;
const TEST_MS = 300_000;

/** The tool with which a planner finds the commands that start a project which is there already. */
export function tryAppTool({ journal, workspace, checker }: RunContext): Tool {
  return defineTool({
    name: "try_app",
    description:
      "Installs and starts the project with these commands in a clean checkout, gets each of `paths`, and runs `test`.",
    input: z.object({ app: appConfigSchema, paths: z.array(z.string()).max(MAX_PATHS).default([]) }),
    async run(input, { signal }) {
      const { placement, settings } = journal.state();
      const { dir: workdir, shell, launch } = await workspace.checkouts.clean(placement.base);
      const { app, failure } = await launch(combineApps(input.app, settings.app), signal);
      if (!app) return { text: clipLog(failure, MAX_TEXT), isError: true };
      try {
        const steps = input.paths.map((path) => ({ do: "request", path }));
        const seen = await trySteps(checker, {}, { app, workdir, shell, signal }, steps);
        const { test } = app.config;
        const tested = test && (await shell.run(test, { env: { ...app.env, CI: "1" }, timeoutMs: TEST_MS, signal }));
        return paragraphs(
          app.url ? "It came up." : "It installed.",
          section("log", clipLog(app.logs(), MAX_TEXT)),
          section("answers", clip(seen.text, MAX_TEXT)),
          tested &&
            `\`test\` ended with ${tested.exitCode ?? "no exit code"}.\n${clipLog(tested.stdout + tested.stderr, MAX_TEXT)}`,
        );
      } finally {
        await app.stop();
      }
    },
  });
}
