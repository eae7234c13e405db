#!/usr/bin/env -S node --
// Without the `--`, Node would take our --env-file for its own, and obey a NODE_OPTIONS line in the app's file.
import { type Command, CommanderError } from "commander";
import { messageOf, SparloopError } from "../entries/index";
import { createProgram } from "./program";
import { EXIT, paint, printable, printJson, say } from "./terminal";

const program = createProgram();

/** Commander would exit with 1 on a bad flag, which here means that the app failed. */
function throwInsteadOfExiting(command: Command): void {
  command.exitOverride().commands.forEach(throwInsteadOfExiting);
}
throwInsteadOfExiting(program);

function exitCodeOf(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.passed : EXIT.badInput;
  if (SparloopError.is(error)) return error.code === "app" ? EXIT.failed : EXIT.badInput;
  return EXIT.stopped;
}

// A reader that has gone, as in `sparloop run | head`, must not take the run with it.
for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});

try {
  await program.parseAsync();
} catch (error) {
  process.exitCode = exitCodeOf(error);
  if (!(error instanceof CommanderError)) {
    const text =
      SparloopError.is(error) || !(error instanceof Error) ? messageOf(error) : (error.stack ?? error.message);
    say(`${paint("red", "error:")} ${printable(text)}`);
  }
  if (process.exitCode !== EXIT.passed && process.argv.includes("--json"))
    printJson({ passed: false, error: messageOf(error) });
}
