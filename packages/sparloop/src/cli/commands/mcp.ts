import { text } from "node:stream/consumers";
import { Command } from "commander";
import { z } from "zod";
import { type Config, messageOf, projectTools, stopHook } from "../../entries/index";
import { type EnvFlags, envFileOption, withEnvFiles } from "../env-file";
import { loadConfig } from "../load-config";
import { interruption, print } from "../terminal";

interface Flags extends EnvFlags {
  dir?: string;
  config?: string;
  sandbox: boolean;
}

const INSTRUCTIONS =
  "It also tests the running app: `try_steps` uses it as a person would, `run_checks` replays the project's checks, " +
  "and `add_check` keeps a behaviour from breaking later. Call `check_manual` before you write steps.";

const hookInput = z.object({ cwd: z.string().optional(), stop_hook_active: z.boolean().optional() });

/** `sparloop mcp`. */
export function mcpCommand(): Command {
  return new Command("mcp")
    .description("offer the checker and project memory to a coding agent, over MCP on standard input and output")
    .option("--dir <dir>", "the project's folder (default: the project that holds this folder)")
    .option("--config <file>", "a config file, for its evaluators and secrets (default: none)")
    .addOption(envFileOption())
    .option("--no-sandbox", "run the app and its checks with all of your rights")
    .action(async (flags: Flags) => {
      const { projectDir, serveRecall } = await import("../../entries/recall");
      const dir = projectDir(flags.dir);
      const tools = projectTools({ dir, ...(await settingsOf(flags)) });
      await serveRecall({ dir, beside: { name: "sparloop", instructions: INSTRUCTIONS, tools } });
    });
}

/** `sparloop verify --hook`. It always exits with 0, since to Claude Code our code for bad input means "block". */
export async function answerHook(flags: Flags): Promise<void> {
  try {
    const input = hookInput.parse(JSON.parse((process.stdin.isTTY ? "" : await text(process.stdin)).trim() || "{}"));
    const options = { ...(await settingsOf(flags)), wasHeld: input.stop_hook_active, signal: interruption() };
    print(JSON.stringify(await stopHook({ dir: flags.dir ?? input.cwd ?? ".", ...options })));
  } catch (error) {
    print(JSON.stringify({ systemMessage: `Sparloop: The checks were not run. ${messageOf(error)}` }));
  }
}

/** A config is code that runs outside the sandbox, and the agent can write one, so it is loaded only by name. */
async function settingsOf(flags: Flags): Promise<Pick<Config, "evaluators" | "secrets" | "sandbox" | "network">> {
  const config = await withEnvFiles(flags.config ? await loadConfig(flags.config) : {}, flags.envFile);
  const { evaluators, secrets, network } = config;
  return { evaluators, secrets, network, sandbox: flags.sandbox && config.sandbox };
}
