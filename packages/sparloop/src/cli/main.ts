#!/usr/bin/env node
import { Command, CommanderError } from "commander";
import manifest from "../../../../package.json" with { type: "json" };
import { messageOf, SparloopError } from "../entries/index";
import { acceptCommand } from "./commands/accept";
import { batchCommand } from "./commands/batch";
import { cleanCommand } from "./commands/clean";
import { demoCommand } from "./commands/demo";
import { doctorCommand } from "./commands/doctor";
import { exportCommand } from "./commands/export";
import { learnCommand } from "./commands/learn";
import { mcpCommand } from "./commands/mcp";
import { pickCommand } from "./commands/pick";
import { recallCommand } from "./commands/recall";
import { reportCommand } from "./commands/report";
import { resumeCommand, runCommand } from "./commands/run";
import { runsCommand } from "./commands/runs";
import { pauseCommand, sayCommand } from "./commands/say";
import { serveCommand } from "./commands/serve";
import { verifyCommand } from "./commands/verify";
import { workerCommand } from "./commands/worker";
import { EXIT, paint, printable, printJson, say } from "./terminal";

const program = new Command("sparloop")
  .description("Turns a short prompt into a working app, and shows that it works.")
  .version(manifest.version)
  .addHelpText("after", "\nExit codes: 0 passed, 1 failed, 2 bad input, 3 stopped or not evaluated.");

const commands = [
  runCommand,
  resumeCommand,
  sayCommand,
  pauseCommand,
  verifyCommand,
  learnCommand,
  demoCommand,
  runsCommand,
  reportCommand,
  serveCommand,
  pickCommand,
  acceptCommand,
  exportCommand,
  doctorCommand,
  cleanCommand,
  batchCommand,
  workerCommand,
  recallCommand,
  mcpCommand,
];
for (const command of commands) program.addCommand(command());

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
