import { Command } from "commander";
import manifest from "../../../../package.json" with { type: "json" };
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

/** `sparloop`, with every command. */
export function createProgram(): Command {
  const program = new Command("sparloop")
    .description("Turns a short prompt into a working app, and shows that it works.")
    .version(manifest.version)
    .addHelpText("after", "\nExit codes: 0 passed, 1 failed, 2 bad input, 3 stopped or not evaluated.");
  for (const command of commands) program.addCommand(command());
  return program;
}
