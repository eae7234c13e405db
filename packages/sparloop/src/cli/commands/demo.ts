import { resolve } from "node:path";
import { Command } from "commander";
import { api, browser, code } from "../../entries/evaluators";
import { conduct } from "../conduct";
import { PROMPT, scriptedModel } from "../demo/script";
import { newFolder } from "../find-run";
import { say } from "../terminal";

/** `sparloop demo`. */
export function demoCommand(): Command {
  return new Command("demo")
    .description("watch a whole run with no key: the model is scripted, and all else is real")
    .option("--dir <dir>", "where to build (default: a new folder, sparloop-demo)")
    .option("--json", "print the result as one JSON document")
    .action(async ({ dir, json }: { dir?: string; json?: boolean }) => {
      say(
        "This demo needs no key, because the model's replies are scripted. The loop, git, the server and the browser are real.\n",
      );
      const workspace = dir === undefined ? await newFolder("demo") : resolve(dir);
      // There is no judge: a scripted score would be only a claim.
      await conduct(
        { prompt: PROMPT, workspace, agent: scriptedModel(), evaluators: [browser(), api(), code()] },
        { json },
      );
    });
}
