import { readdir } from "node:fs/promises";
import { resolve, sep } from "node:path";
import {
  type Agent,
  type Budget,
  MODE_DEFAULTS,
  type Mode,
  type Role,
  SparloopError,
  type Store,
} from "@sparloop/core";
import { createChecker, defaultEvaluators, readContract } from "@sparloop/evaluators";
import { Command, Option } from "commander";
import type { Config } from "../../config";
import { defaultStore } from "../../harness/default-store";
import type { HarnessOptions } from "../../harness/options";
import { STACKS } from "../../stacks";
import { askApproval } from "../approve";
import { choicesFor, keepChoices } from "../choices";
import { type AgentFlags, chooseAgents, withAgentFlags } from "../choose-agents";
import { conduct } from "../conduct";
import { findRun, newFolder, type PlaceFlags, withPlaceFlags } from "../find-run";
import { type AppFlags, amount, appOf, count, given, repeated, withAppFlags } from "../flags";
import { loadConfig } from "../load-config";
import { checkMachine } from "../machine";
import { readSpec } from "../read-spec";
import { canAsk, printable, say } from "../terminal";

const DEFAULT_BUDGET: Budget = { usd: 100 };
/** For an agent whose price is not known. Some report no tokens either, hence the time. */
const UNPRICED_BUDGET: Budget = { tokens: 50_000_000, minutes: 480 };

interface SharedFlags extends AgentFlags, PlaceFlags {
  budget?: number;
  tokens?: number;
  minutes?: number;
  rounds?: number;
  yes?: boolean;
  stopAtSpec?: boolean;
  sandbox: boolean;
  json?: boolean;
}

interface RunFlags extends SharedFlags, AppFlags {
  mode?: Mode;
  spec?: string;
  contract?: string;
  stack?: string;
  sprints?: number;
  protect?: string[];
  runId?: string;
}

function withSharedFlags(command: Command): Command {
  return withAgentFlags(command)
    .option("--budget <usd>", `the most dollars for the whole run (a new run's default: ${DEFAULT_BUDGET.usd})`, amount)
    .option("--tokens <count>", "the most tokens for the whole run", amount)
    .option("--minutes <count>", "the most minutes of work for the whole run", amount)
    .option("--rounds <count>", "the most rounds in a sprint", count)
    .option("-y, --yes", "build the spec without asking")
    .addOption(new Option("--stop-at-spec", "print the spec and stop; `resume --yes` builds it").conflicts("yes"))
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
      "a new folder, or a project to add to (default: this folder if it is empty, else a new one in it)",
    )
    .addOption(new Option("--mode <mode>", "the way of working (default: sprints)").choices(Object.keys(MODE_DEFAULTS)))
    .option("--spec <path>", "a spec that you have already: a file, or a folder of documents")
    .option("--contract <file>", "your own contract, in place of planning and negotiation; it needs --start or --stack")
    .option("--stack <name>", `${STACKS.map(({ name }) => name).join(", ")} (default: the planner picks)`)
    .option("--sprints <count>", "the most sprints (default: 3)", count)
    .option("--protect <glob>", "files that change only with the evaluator's approval; may be repeated", repeated)
    .option("--run-id <id>", "the run's id; if that run exists, it resumes")
    .option("--config <file>", "a config file (default: sparloop.config.ts, if there is one)");
  return withAppFlags(withSharedFlags(command)).action((words: string[], flags: RunFlags) =>
    run(words.join(" "), flags),
  );
}

/** `sparloop resume`. */
export function resumeCommand(): Command {
  const command = new Command("resume")
    .description("go on with a run that was stopped or killed")
    .argument("[run]", "the run's id (default: the newest that has not ended)")
    .option("--revise <feedback>", "send a spec that waits for approval back to the planner");
  return withSharedFlags(withPlaceFlags(command)).action(resume);
}

async function run(prompt: string, flags: RunFlags): Promise<void> {
  const config = await loadConfig(flags.config);
  const { mode, stack, protect, runId } = flags;
  const workspace = resolve(flags.dir ?? ((await readdir(".")).length === 0 ? "." : await newFolder(prompt)));
  const spec = flags.spec && (await readSpec(flags.spec, (message) => say(printable(message))));
  const contract =
    flags.contract && (await readContract(flags.contract, createChecker(config.evaluators ?? defaultEvaluators())));
  const agents = await chooseAgents(flags, config);
  const limits = { ...config.limits, ...given({ rounds: flags.rounds, sprints: flags.sprints }) };
  const asked = { ...config.budget, ...budgetOf(flags) };
  const store = async (): Promise<Store | undefined> => config.store ?? (await defaultStore(workspace));
  const isResume = runId !== undefined && (await (await store())?.list())?.includes(runId);
  const sprints =
    (mode ?? config.mode ?? "sprints") === "sprints" ? (limits.sprints ?? MODE_DEFAULTS.sprints.sprints) : 1;

  const options: HarnessOptions = {
    ...config,
    ...given({
      mode,
      stack,
      protect,
      runId,
      spec: spec || undefined,
      contract: contract || undefined,
      app: appOf(flags, config.app),
    }),
    prompt,
    workspace,
    agents,
    limits,
    budget:
      Object.keys(asked).length > 0 || isResume
        ? asked
        : await defaultBudget(agents, Boolean(contract || config.contract)),
    approve: approver(flags, sprints),
    sandbox: await checkMachine(flags.sandbox && config.sandbox !== false),
  };
  await conduct(options, {
    json: flags.json,
    listen(harness) {
      const keep = (id: string): Promise<void> => store().then((found) => found && keepChoices(found, id, flags));
      harness.on("run.started", (event) => void keep(event.runId).catch(() => {}));
    },
  });
}

async function resume(id: string | undefined, flags: SharedFlags & { revise?: string }): Promise<void> {
  const found = await findRun(id, flags, ({ status }) => status === "stopped");
  const { dir, store, started, result } = found;
  if (flags.revise !== undefined && (result.sprints.length > 0 || !started.settings.approval)) {
    throw new SparloopError(
      "misuse",
      `Run "${result.runId}" has no spec that waits for approval, so --revise cannot change it. Resume without it, or start a new run.`,
    );
  }
  const choices = await choicesFor(store, result.runId, flags);
  const config = choices.config === flags.config ? found.config : await loadConfig(choices.config);
  const ask = approver(flags, started.settings.limits.sprints);
  let feedback = flags.revise;
  const options: HarnessOptions = {
    ...living(config),
    workspace: dir,
    runId: result.runId,
    store,
    agents: await chooseAgents(choices, config),
    limits: given({ rounds: flags.rounds }),
    budget: budgetOf(flags),
    approve(spec) {
      if (feedback === undefined) return ask?.(spec) ?? true;
      const retry = feedback;
      feedback = undefined;
      return { retry };
    },
    sandbox: result.status !== "stopped" || (await checkMachine(flags.sandbox && config.sandbox !== false)),
  };
  // A config that the generator can rewrite is never picked up unasked.
  const isInWorkdir = choices.config !== undefined && resolve(choices.config).startsWith(result.workdir + sep);
  const kept = isInWorkdir ? { ...choices, config: undefined } : choices;
  await conduct(options, {
    json: flags.json,
    earlier: result,
    listen: (harness) => harness.on("run.resumed", () => void keepChoices(store, result.runId, kept)),
  });
}

/** The parts of a config that no journal can hold. A resume takes all else from the journal. */
function living({ evaluators, tools, secrets, memory, onEvent }: Config): Config {
  return { evaluators, tools, secrets, memory, onEvent };
}

function budgetOf({ budget, tokens, minutes }: SharedFlags): Budget {
  return given({ usd: budget, tokens, minutes });
}

async function defaultBudget({ planner, ...others }: Record<Role, Agent>, hasContract: boolean): Promise<Budget> {
  const agents = [...(hasContract ? [] : [planner]), ...Object.values(others)];
  // An agent that is not ready is reported by the run, if the run needs it.
  const readiness = await Promise.all(agents.map((agent) => agent.prepare?.().catch(() => undefined)));
  return readiness.some((one) => one?.priced === false) ? UNPRICED_BUDGET : DEFAULT_BUDGET;
}

function approver({ yes, stopAtSpec }: SharedFlags, maxSprints: number): HarnessOptions["approve"] {
  if (stopAtSpec) return () => false;
  return yes || !canAsk() ? undefined : (spec) => askApproval(spec, maxSprints);
}
