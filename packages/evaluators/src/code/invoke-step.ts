import { dirname, join } from "node:path";
import { type CheckResource, defineStep, SparloopError, type StepContext, type StepDefinition } from "@sparloop/core";
import { existingPath, isWithin } from "@sparloop/system";
import { z } from "zod";
import { type Matcher, matcherSchema } from "../checks/matcher";
import { commandExpectSchema, commandFields, outputMismatch, runCommand } from "./command-outcome";
import { commandLine } from "./invocation";
import { makeScratch, removeScratch } from "./scratch";
import { quote } from "./shell-words";

const fileName = z
  .string()
  .refine(
    (name) => !name.includes("\0") && name.split("/").every((part) => part !== "" && part !== ".."),
    'a file\'s name is a relative path with no "..", such as "in/notes.txt"',
  );

/**
 * Runs `app.program` as `run` does, with arguments that no shell reads, so it needs no sight of the source. `files` are
 * written first, to a folder that lasts for the check, and `expect.files` reads from there.
 */
export const invokeStep: StepDefinition = defineStep({
  description:
    "{args?: [text], stdin?, files?: {name: content}, expect?: {exitCode? (0), stdout?, stderr?, json?, files?: " +
    "{name: matcher}}, save?, timeoutMs? (30000)}. Runs the command-line tool with these arguments, which no shell " +
    "reads. Each check has an empty folder that lasts for all of its steps: files are written there first, arguments " +
    'name them plainly, as in {"files": {"a.csv": "x,y\\n"}, "args": ["count", "a.csv"]}, and expect.files reads what ' +
    'is there afterwards. The last line break of an output may be left off. If stdout is not JSON, save\'s "$" is its text.',
  input: z.strictObject({
    args: z.array(z.union([z.string(), z.number()])).optional(),
    files: z.record(fileName, z.string()).optional(),
    ...commandFields,
    expect: commandExpectSchema.extend({ files: z.record(fileName, matcherSchema).optional() }).optional(),
  }),
  needs: "program",
  forJudge: true,
  saves: ({ save }) => Object.keys(save ?? {}),
  async run(input, context) {
    const { program } = context.app.config;
    if (!program) {
      throw new SparloopError(
        "misuse",
        'invoke steps need app.program, the command that runs the tool, such as "node cli.js".',
      );
    }
    const scratch = await scratchOf(context);
    await writeFiles(input.files ?? {}, scratch, context);
    const args = (input.args ?? []).map(String);
    const outputs = Object.keys(input.expect?.files ?? {});
    const command = await commandLine({ program, args, outputs, scratch, workdir: context.workdir });
    const outcome = await runCommand(command, input, context);
    return {
      ...outcome,
      failure: outcome.failure ?? (await filesMismatch(input.expect?.files ?? {}, scratch, context)),
    };
  },
});

async function scratchOf(context: StepContext): Promise<string> {
  const { folder } = await context.resource<CheckResource & { folder: string }>("scratch", async () => {
    const folder = await makeScratch(context);
    return { folder, close: () => removeScratch(folder, context) };
  });
  return folder;
}

// Both go through the app's shell, since the program may have left symlinks in the folder.
async function writeFiles(files: Record<string, string>, scratch: string, context: StepContext): Promise<void> {
  const { app, shell, signal } = context;
  for (const [name, stdin] of Object.entries(files)) {
    const path = join(scratch, name);
    const command = `mkdir -p ${quote(dirname(path))} && rm -f ${quote(path)} && cat > ${quote(path)}`;
    const { exitCode, stderr } = await shell.run(command, { stdin, env: app.env, signal });
    if (exitCode !== 0) throw new Error(`Could not write the file ${JSON.stringify(name)}: ${stderr.trim()}`);
  }
}

async function filesMismatch(
  files: Record<string, Matcher>,
  scratch: string,
  context: StepContext,
): Promise<string | undefined> {
  const { app, shell, signal } = context;
  for (const [name, matcher] of Object.entries(files)) {
    const real = await existingPath(join(scratch, name));
    const path = quote(real && isWithin(scratch, real) ? real : "");
    const read = await shell.run(`test -f ${path} && cat ${path}`, { env: app.env, signal });
    if (read.overflowed) return `the file ${name} is larger than the output limit`;
    const fault = outputMismatch(matcher, read.exitCode === 0 ? read.stdout : undefined);
    if (fault) return `the file ${name}: ${fault}`;
  }
  return undefined;
}
