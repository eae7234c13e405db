import { mkdir, writeFile } from "node:fs/promises";
import { join, parse } from "node:path";
import { Command } from "commander";
import { createChecker, defaultEvaluators } from "../../entries/evaluators";
import {
  type BatchOptions,
  type BatchResult,
  type Config,
  messageOf,
  readJobs,
  runBatch,
  type Store,
} from "../../entries/index";
import type { ConfigurationSummary } from "../../entries/report";
import { defaultStore } from "../../entries/store";
import { connectFleet } from "../../entries/temporal";
import { type BudgetFlags, budgetOf, roundsOption, withBudgetFlags } from "../budget-flags";
import { withEnvFiles } from "../env-file";
import { amount, given } from "../flags";
import { configHere, type FleetFlags, temporalAt, withFleetFlags } from "../fleet-flags";
import { loadConfig } from "../load-config";
import { statusWord } from "../summary";
import {
  cost,
  duration,
  EXIT,
  interruption,
  oneLine,
  paint,
  print,
  printJson,
  say,
  subscriptionNote,
  table,
  typedPath,
} from "../terminal";
import { writeOutput } from "../write-output";

interface BatchFlags extends BudgetFlags, FleetFlags {
  dir?: string;
  rounds?: number;
  totalBudget?: number;
  totalTokens?: number;
  temporal?: string;
  json?: boolean;
}

/** `sparloop batch`. */
export function batchCommand(): Command {
  const command = new Command("batch")
    .description("run many jobs with several configurations, and compare them; run it again to resume")
    .argument("<jobs>", 'a JSON Lines file with one job a line, such as {"prompt": "A recipe app"}')
    .option("--dir <dir>", "the folder for the runs and the report (default: jobs-batch for jobs.jsonl)")
    .option("--total-budget <usd>", "the most dollars for the whole batch, over all of its resumes", amount)
    .option("--total-tokens <count>", "the most tokens for the whole batch, over all of its resumes", amount)
    .option("--temporal <address>", "submit the runs to the fleet at this Temporal server")
    .option("--json", "print the result as one JSON document");
  return withFleetFlags(withBudgetFlags(command).addOption(roundsOption())).action(batch);
}

async function batch(file: string, flags: BatchFlags): Promise<void> {
  const { temporal, dir = `${parse(file).name}-batch` } = flags;
  const loaded: Config = await withEnvFiles(await loadConfig(flags.config), flags.envFile);
  const jobs = await readJobs(file, createChecker(loaded.evaluators ?? defaultEvaluators()));
  const config = temporal ? configForFleet(loaded, flags) : await configHere(loaded, flags);
  const budget = { ...config.budget, ...budgetOf(flags) };
  const totalBudget = given({ usd: flags.totalBudget, tokens: flags.totalTokens });
  const fleet = temporal
    ? await connectFleet({ ...temporalAt(temporal, flags), store: config.store as Store })
    : undefined;
  if (fleet) say(`Submitting to ${temporal}. A run waits there until a \`sparloop worker\` takes it.`);

  const result = await runBatch({
    ...config,
    ...{ jobs, dir, fleet, totalBudget, concurrency: flags.concurrency },
    limits: { ...config.limits, ...given({ rounds: flags.rounds }) },
    budget,
    signal: interruption(),
    onRunEnded: announce,
  }).finally(() => fleet?.close());

  const report = await writeReport(result, dir, config.store);
  if (flags.json) printJson({ ...result, report });
  else print(...summarize(result, report));
  process.exitCode = EXIT[result.status];
}

/** The agents and their keys are on the workers, so a model is only a name here. */
function configForFleet(config: Config, { model }: BatchFlags): Config {
  return model ? { ...config, configurations: Object.fromEntries(model.map((name) => [name, {}])) } : config;
}

const announce: BatchOptions["onRunEnded"] = ({ runId, result, error }, { done, total, usage }) => {
  const status = result ? statusWord(result) : paint("yellow", error === undefined ? "not started" : "error");
  const remark = error ?? result?.message;
  say(`[${done}/${total}, ${cost(usage)}] ${status} ${runId}${remark ? `: ${oneLine(remark, 400)}` : ""}`);
};

/** A report that cannot be written must not cost the result. */
async function writeReport({ runs }: BatchResult, dir: string, store?: Store): Promise<string | undefined> {
  const path = join(dir, "report.html");
  try {
    const { renderBatchReport } = await import("../../entries/report");
    await mkdir(dir, { recursive: true });
    const rows = [];
    for (const run of runs) rows.push({ ...run, report: run.result && (await writeRunReport(run.runId, dir, store)) });
    await writeFile(path, renderBatchReport(rows));
    return path;
  } catch (error) {
    say(`The report could not be written: ${messageOf(error)}`);
    return undefined;
  }
}

/** It shows hidden checks, so it lies outside the run's own folder. Resolves to its path from `dir`. */
async function writeRunReport(runId: string, dir: string, shared?: Store): Promise<string | undefined> {
  const path = `reports/${runId}.html`;
  try {
    const { renderReport } = await import("../../entries/report");
    const store = shared ?? (await defaultStore(join(dir, runId)));
    if (!store) return undefined;
    await writeOutput(join(dir, path), await renderReport({ store, runId }));
    return path;
  } catch (error) {
    say(`The report of ${runId} could not be written: ${messageOf(error)}`);
    return undefined;
  }
}

function summarize({ configurations, usage, message }: BatchResult, report: string | undefined): string[] {
  const headings = ["CONFIGURATION", "PASSED", "RATE", "NO VERDICT", "ROUNDS", "COST A RUN", "TIME A RUN"];
  return [
    ...table([headings, ...configurations.map(rowOf)]),
    "",
    `In all, the batch used ${cost(usage)}.`,
    ...subscriptionNote(usage),
    ...(report ? [`Report: ${typedPath(report)}`] : []),
    ...(message ? [message] : []),
  ];
}

function rowOf(summary: ConfigurationSummary): string[] {
  const { passRate, meanRounds, meanUsd, meanDurationMs } = summary;
  return [
    oneLine(summary.configuration, 40),
    `${summary.passed} of ${summary.passed + summary.failed}`,
    passRate === null ? "-" : `${Math.round(passRate * 100)}%`,
    String(summary.stopped + summary.errors),
    meanRounds?.toFixed(1) ?? "-",
    meanUsd === null ? "-" : `${summary.unpricedCalls > 0 ? "over " : ""}$${meanUsd.toFixed(2)}`,
    meanDurationMs === null ? "-" : duration(meanDurationMs),
  ];
}
