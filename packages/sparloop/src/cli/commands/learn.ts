import { resolve } from "node:path";
import { Command } from "commander";
import { type HarnessEvent, type LearnResult, learn } from "../../entries/index";
import { type BudgetFlags, budgetOf, withBudgetFlags } from "../budget-flags";
import { type AgentFlags, chooseAgents, withAgentFlags } from "../choose-agents";
import { type EnvFlags, envFileOption, withEnvFiles } from "../env-file";
import { several } from "../event-lines";
import { type AppFlags, appOf, given, withAppFlags } from "../flags";
import { configOption, loadConfig } from "../load-config";
import { checkMachine } from "../machine";
import { showProgress } from "../progress";
import { gapsLeft } from "../summary";
import {
  cost,
  duration,
  EXIT,
  interruption,
  oneLine,
  print,
  printable,
  printJson,
  subscriptionNote,
  typedPath,
} from "../terminal";

interface Flags extends AgentFlags, AppFlags, BudgetFlags, EnvFlags {
  dir?: string;
  config?: string;
  runId?: string;
  sandbox: boolean;
  json?: boolean;
}

/** `sparloop learn`. */
export function learnCommand(): Command {
  const command = new Command("learn")
    .description("have a model use an app that has no checks, and commit checks of what it does today")
    .argument("[hint...]", "what matters most, or how to sign in")
    .option("--dir <dir>", "the project's folder (default: this one)")
    .option("--run-id <id>", "the run's id; if that run exists, it resumes")
    .addOption(configOption());
  return withAppFlags(withBudgetFlags(withAgentFlags(command)))
    .addOption(envFileOption())
    .option("--no-sandbox", "run the app and the checks with all of your rights")
    .option("--json", "print the result as one JSON document")
    .action(act);
}

async function act(words: string[], flags: Flags): Promise<void> {
  const config = await withEnvFiles(await loadConfig(flags.config), flags.envFile);
  const { evaluators, store, secrets, network, memory, instructions, prompts, limits } = config;
  const workspace = resolve(flags.dir ?? ".");
  const options = {
    ...given({ evaluators, store, secrets, network, memory, instructions, prompts, limits, runId: flags.runId }),
    ...given({ prompt: words.join(" ") || undefined, app: appOf(flags, config.app) }),
    workspace,
    agents: await chooseAgents(flags, config),
    budget: { ...config.budget, ...budgetOf(flags) },
    sandbox: await checkMachine(flags.sandbox && config.sandbox),
  };
  const progress = showProgress();
  const onEvent = (event: HarnessEvent): unknown => {
    progress.onEvent(event);
    return config.onEvent?.(event);
  };
  const result = await learn({ ...options, signal: interruption(), onEvent }).finally(progress.clear);
  if (flags.json) printJson(result);
  else print(...summarize(result, workspace));
  process.exitCode = result.written ? EXIT.passed : EXIT.stopped;
}

function summarize(result: LearnResult, workspace: string): string[] {
  const { written, message = "", bugs = [], sprints, runId } = result;
  if (!written) return ["", printable(message), `To go on, repeat the command with --run-id ${runId}.`];
  const passed = sprints[0]?.rounds[0]?.criteria.filter(({ status }) => status === "passed") ?? [];
  const checks = passed.flatMap((criterion) => criterion.checks ?? []).length;
  const where = typedPath(workspace) === "." ? "" : ` --dir ${typedPath(workspace)}`;
  return [
    "",
    `Committed ${several(checks, "check")} in .sparloop/, after ${duration(result.durationMs)}, for ${cost(result.usage)}.`,
    ...subscriptionNote(result.usage),
    ...gapsLeft(result),
    ...(bugs.length > 0 ? ["These look like bugs, so no checks were written for them:"] : []),
    ...bugs.map(({ title, description }) => `  - ${oneLine(title)}: ${oneLine(description, 300)}`),
    `Read the checks, and replay them with: sparloop verify${where}`,
  ];
}
