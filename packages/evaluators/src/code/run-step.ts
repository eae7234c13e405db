import { defineStep, type StepDefinition } from "@sparloop/core";
import { z } from "zod";
import { commandFields, runCommand } from "./command-outcome";
import { embedInCommand } from "./shell-words";

/**
 * Runs a shell command in the checkout, with the app's environment, for up to 30 s. It must exit with 0 unless `expect`
 * says otherwise. If the output is not JSON, `save` finds its text at `$`.
 */
export const runStep: StepDefinition = defineStep({
  description:
    "{command, stdin?, expect?: {exitCode? (0), stdout?, stderr?, json?}, save?, timeoutMs? (30000)}. Runs a shell " +
    "command in the project's folder, with the app's PORT and DATA_DIR. A {{variable}} is quoted for you, as one word. " +
    'The last line break of the output may be left off. save reads stdout as JSON; if it is not JSON, "$" is its text.',
  input: z.strictObject({ command: z.string().min(1), ...commandFields }),
  needs: "source",
  embed: { command: embedInCommand },
  saves: ({ save }) => Object.keys(save ?? {}),
  run: (input, context) => runCommand(input.command, input, context),
});
