import { existsSync } from "node:fs";
import { readdir } from "node:fs/promises";
import { resolve, sep } from "node:path";
import { Command, Option } from "commander";
import { createChecker, defaultEvaluators, readContract } from "../../entries/evaluators";
import {
  type Config,
  type HarnessOptions,
  hasVerdict,
  MODES,
  type Mode,
  type RunResult,
  SparloopError,
  stacks,
} from "../../entries/index";
import { defaultStore } from "../../entries/store";
import { askApproval } from "../approve";
import { type BudgetFlags, budgetOf, roundsOption, withBudgetFlags } from "../budget-flags";
import { choicesFor, configOfRun, keepChoices } from "../choices";
import { type AgentFlags, chooseAgents, withAgentFlags } from "../choose-agents";
import { conduct } from "../conduct";
import { type EnvFlags, envFileOption, withEnvFiles } from "../env-file";
import { type FoundRun, findRun, findRuns, newFolder, type PlaceFlags, withPlaceFlags } from "../find-run";
import { type AppFlags, appOf, count, given, repeated, withAppFlags } from "../flags";
import { configOption, findConfig, importConfig } from "../load-config";
import { checkMachine } from "../machine";
import { readSpec } from "../read-spec";
import { canAsk, printable, say } from "../terminal";

interface SharedFlags extends AgentFlags, BudgetFlags, EnvFlags, PlaceFlags {
  rounds?: number;
  yes?: boolean;
  stopAtSpec?: boolean;
  repair?: boolean;
  sandbox: boolean;
  json?: boolean;
}

interface RunFlags extends SharedFlags, AppFlags {
  from?: string | true;
  mode?: Mode;
  attach?: string[];
  spec?: string;
  contract?: string;
  stack?: string;
  sprints?: number;
  waitBetweenSprints?: boolean;
  protect?: string[];
  runId?: string;
}

function withSharedFlags(command: Command): Command {
  return withBudgetFlags(withAgentFlags(command))
    .addOption(roundsOption())
    .addOption(envFileOption())
    .option("-y, --yes", "build the spec without asking")
    .addOption(new Option("--stop-at-spec", "print the spec and stop; `resume --yes` builds it").conflicts("yes"))
    .option("--repair", "go on even if the app does not start before the work")
    .option("--no-sandbox", "let code that a model writes run with all of your rights")
    .option("--json", "print the result as one JSON document");
}

/** `sparloop run`. */
export function runCommand(): Command {
  const command = new Command("run")
    .description("plan, build and evaluate until the app passes")
    .argument("<prompt...>", "what to build, in a sentence or a few")
    .option(
      "--dir <dir>",
      "a new folder, or a project to add to (default: this folder if it is empty or has .sparloop/, else a new one in it)",
    )
    .option("--from [run]", "start at an earlier run's result, merged or not (default: the newest run)")
    .addOption(
      new Option("--mode <mode>", "the way of working (default: sprints)").choices(
        Object.keys(MODES).filter((mode) => mode !== "learn"),
      ),
    )
    .option("--attach <file>", "a mock-up, a logo or a document for the models; may be repeated", repeated)
    .option("--spec <path>", "a spec that you have already: a file, or a folder of documents")
    .option("--contract <file>", "your own contract, in place of planning and negotiation; it needs --start or --stack")
    .option("--stack <name>", `${stacks.map(({ name }) => name).join(", ")} (default: the planner picks)`)
    .option("--sprints <count>", "the most sprints (default: 3)", count)
    .option("--wait-between-sprints", "stop after each sprint, until you resume")
    .option("--protect <glob>", "files that change only with the evaluator's approval; may be repeated", repeated)
    .option("--run-id <id>", "the run's id; if that run exists, it resumes")
    .addOption(configOption());
  return withAppFlags(withSharedFlags(command)).action((words: string[], flags: RunFlags) =>
    run(words.join(" "), flags),
  );
}

/** `sparloop resume`. */
export function resumeCommand(): Command {
  const command = new Command("resume")
    .description("go on with a run that was stopped or killed, or give one that failed more --rounds")
    .argument("[run]", "the run's id (default: the newest that has stopped)")
    .option("--revise <feedback>", "send a spec that waits for approval back to the planner");
  return withSharedFlags(withPlaceFlags(command)).action(resume);
}

async function run(prompt: string, flags: RunFlags): Promise<void> {
  const empty = (["spec", "contract"] as const).find((name) => flags[name] === "");
  if (empty) throw new SparloopError("misuse", `--${empty} is empty. Give a path, or leave the flag out.`);
  const configFile = await findConfig(flags.config);
  const config = await withEnvFiles(await importConfig(configFile), flags.envFile);
  const { mode, stack, protect, runId } = flags;
  // A --dir that is not there yet is a new run's.
  const [earlier] = runId && existsSync(flags.dir ?? ".") ? await findRuns(flags, config, runId) : [];
  const named = flags.from === true ? earlier?.started.settings.from : flags.from;
  const followed = flags.from === undefined ? undefined : await findRun(named, flags);
  const workspace = resolve(flags.dir ?? (earlier ?? followed)?.dir ?? (await defaultFolder(prompt)));
  const spec = flags.spec && (await readSpec(flags.spec, (message) => say(printable(message))));
  const contract =
    flags.contract && (await readContract(flags.contract, createChecker(config.evaluators ?? defaultEvaluators())));
  if (flags.stopAtSpec && (contract || config.contract)) {
    const message = "--stop-at-spec has no spec to stop at, since a run with a contract is not planned. Leave one out.";
    throw new SparloopError("misuse", message);
  }
  if (earlier) checkStopAtSpec(flags, earlier);
  const agents = await chooseAgents(flags, config);
  const limits = { ...config.limits, ...given({ rounds: flags.rounds, sprints: flags.sprints }) };
  const rules = MODES[mode ?? config.mode ?? "sprints"];
  const sprints = rules.fixedLimits?.sprints ?? limits.sprints ?? rules.limits.sprints;

  const options: HarnessOptions = {
    ...config,
    ...given({
      from: followed?.result.runId,
      mode,
      stack,
      protect,
      repair: flags.repair,
      attachments: flags.attach,
      waitBetweenSprints: flags.waitBetweenSprints,
      runId,
      spec: spec || undefined,
      contract: contract || undefined,
      app: appOf(flags, config.app),
    }),
    prompt,
    workspace,
    agents,
    limits,
    budget: { ...config.budget, ...budgetOf(flags) },
    approve: approver(flags, sprints, earlier !== undefined),
    sandbox: await checkMachine(flags.sandbox && config.sandbox),
  };
  await conduct(options, {
    json: flags.json,
    earlier: earlier?.result,
    how: { ...flags, base: earlier?.started.placement.base },
    listen(harness) {
      harness.on("run.started", async ({ runId }) => {
        const store = config.store ?? (await defaultStore(workspace));
        if (store) await keepChoices(store, runId, { ...flags, config: configFile });
      });
    },
  });
}

async function resume(id: string | undefined, flags: SharedFlags & { revise?: string }): Promise<void> {
  const goesOn = ({ status }: RunResult): boolean => !hasVerdict(status) || (status === "failed" && !!flags.rounds);
  const found = await findRun(id, flags, (run) => goesOn(run.result));
  const { dir, store, started, result } = found;
  if (flags.revise !== undefined && (result.sprints.length > 0 || !started.settings.approval)) {
    throw new SparloopError(
      "misuse",
      `Run "${result.runId}" has no spec that waits for approval, so --revise cannot change it. Resume without it, or start a new run.`,
    );
  }
  checkStopAtSpec(flags, found);
  const choices = await choicesFor(store, result.runId, flags);
  const config = await configOfRun(found, flags);
  const ask = approver(flags, started.settings.limits.sprints, true);
  let feedback = flags.revise;
  const options: HarnessOptions = {
    ...living(config),
    workspace: dir,
    runId: result.runId,
    store,
    agents: await chooseAgents(choices, config),
    limits: given({ rounds: flags.rounds }),
    budget: budgetOf(flags),
    repair: flags.repair ?? config.repair,
    approve(spec) {
      if (feedback === undefined) return ask?.(spec) ?? "later";
      const retry = feedback;
      feedback = undefined;
      return { retry };
    },
    sandbox: !goesOn(result) || (await checkMachine(flags.sandbox && config.sandbox)),
  };
  // A file that the generator can rewrite is never picked up unasked.
  const isSafe = (file: string): boolean => !resolve(file).startsWith(result.workdir + sep);
  const kept = {
    ...choices,
    config: [choices.config ?? []].flat().find(isSafe),
    envFile: choices.envFile?.filter(isSafe),
  };
  await conduct(options, {
    json: flags.json,
    earlier: result,
    how: { ...flags, base: started.placement.base },
    listen: (harness) => harness.on("run.resumed", () => void keepChoices(store, result.runId, kept)),
  });
}

/** In a project that Sparloop has worked on, a prompt asks for a change to it. */
async function defaultFolder(prompt: string): Promise<string> {
  const isProject = (await readdir(".sparloop").catch(() => [])).some((name) => name !== "cache");
  return isProject || (await readdir(".")).length === 0 ? "." : newFolder(prompt);
}

/** Whether a spec waits is settled when its run starts. */
function checkStopAtSpec({ stopAtSpec }: SharedFlags, { started: { runId, settings } }: FoundRun): void {
  if (!stopAtSpec || (settings.approval && !settings.contract)) return;
  const message = `--stop-at-spec cannot stop run "${runId}", which was started to build without asking. Go on without it, or start a new run.`;
  throw new SparloopError("misuse", message);
}

/** The parts of a config that no journal can hold. A resume takes all else from the journal. */
function living({ evaluators, tools, secrets, network, memory, prompts, onEvent }: Config): Config {
  return { evaluators, tools, secrets, network, memory, prompts, onEvent };
}

/** With nobody to ask, a new run builds its spec. One that was started to wait for an answer goes on waiting. */
function approver({ yes, stopAtSpec }: SharedFlags, maxSprints: number, resumes: boolean): HarnessOptions["approve"] {
  if (stopAtSpec) return () => "later";
  if (yes) return resumes ? () => true : undefined;
  return canAsk() ? (spec) => askApproval(spec, maxSprints) : undefined;
}
