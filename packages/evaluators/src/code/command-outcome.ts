import { type CommandResult, clip, type StepContext, type StepOutcome } from "@sparloop/core";
import { z } from "zod";
import { jsonExpectSchema, jsonMismatch, saveFromJson, saveSchema } from "../checks/json-path";
import { type Matcher, matcherSchema, textMismatch } from "../checks/matcher";
import { timeoutSchema } from "../checks/waiting";

const DEFAULT_TIMEOUT_MS = 30_000;

/** What can be expected of any command. */
export const commandExpectSchema = z.strictObject({
  exitCode: matcherSchema.optional(),
  stdout: matcherSchema.optional(),
  stderr: matcherSchema.optional(),
  json: jsonExpectSchema.optional(),
});

/** The fields that `run` and `invoke` share. */
export const commandFields = {
  stdin: z.string().optional(),
  expect: commandExpectSchema.optional(),
  save: saveSchema.optional(),
  timeoutMs: timeoutSchema,
};
type CommandInput = z.infer<z.ZodObject<typeof commandFields>>;

/** Runs a command with the app's environment, and holds what it did against what the step expects. */
export async function runCommand(command: string, input: CommandInput, context: StepContext): Promise<StepOutcome> {
  if (command.includes("\0")) return { failure: "a value holds a NUL character, which no command can take" };
  const timeoutMs = input.timeoutMs || DEFAULT_TIMEOUT_MS;
  const { app, shell, signal } = context;
  const result = await shell.run(command, { stdin: input.stdin, env: app.env, signal, timeoutMs });
  const observed = [
    `exit code ${result.exitCode ?? "none"}`,
    result.stdout && `stdout:\n${clip(result.stdout, 3000)}`,
    result.stderr && `stderr:\n${clip(result.stderr, 1500)}`,
  ]
    .filter(Boolean)
    .join("\n");
  const fault = cutShort(result, timeoutMs) ?? faultOf(result, input, context);
  return { observed, failure: fault && `${fault}\n${observed}` };
}

function cutShort({ timedOut, overflowed, exitCode }: CommandResult, timeoutMs: number): string | undefined {
  if (overflowed) return "the command was ended because it wrote more than the output limit";
  if (timedOut) return `the command did not end within its limit of ${timeoutMs} ms`;
  return exitCode === null ? "the command was ended by a signal" : undefined;
}

function faultOf(result: CommandResult, { expect = {}, save }: CommandInput, context: StepContext): string | undefined {
  const faults = Object.entries({
    "exit code": textMismatch(expect.exitCode ?? 0, result.exitCode),
    stdout: outputMismatch(expect.stdout, result.stdout),
    stderr: outputMismatch(expect.stderr, result.stderr),
  }).flatMap(([part, fault]) => (fault ? [`${part}: ${fault}`] : []));
  if (faults.length > 0) return faults.join("; ");
  if (!expect.json && !save) return undefined;

  let document: unknown;
  try {
    document = JSON.parse(result.stdout);
  } catch {
    if (expect.json) return "expected JSON on stdout, saw something else";
    document = result.stdout.trim();
  }
  return jsonMismatch(expect.json, document) ?? saveFromJson(save, document, context);
}

/** Programs end their output with a line break, which a check may write out or leave off. */
export function outputMismatch(matcher: Matcher | undefined, output: string | undefined): string | undefined {
  if (matcher === undefined) return undefined;
  const writesItOut = /\\n\$?"/.test(JSON.stringify(matcher));
  return textMismatch(matcher, writesItOut ? output : output?.replace(/\r?\n$/, ""));
}
