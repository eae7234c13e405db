import { hasVerdict, type RunResult } from "@sparloop/core";

/** One run of a batch. With neither `result` nor `error`, it has not been started. */
export interface BatchRow {
  /** The job's id. */
  job: string;
  /** The name of what is being compared: a model, a mode, a set of options. */
  configuration: string;
  /** What was asked for. */
  prompt: string;
  /** How the run ended. */
  result?: RunResult;
  /** Why there is no result. */
  error?: string;
  /** The path of the run's own report, from the folder of the batch's. */
  report?: string;
}

/** How one configuration did. The rate and the means are over the runs that passed or failed, and null if none has. */
export interface ConfigurationSummary {
  /** Its name. */
  configuration: string;
  /** The runs that were started: `passed + failed + stopped + errors`. */
  runs: number;
  /** Runs that passed. */
  passed: number;
  /** Runs that failed. */
  failed: number;
  /** Runs that stopped before a verdict. */
  stopped: number;
  /** Runs that gave an error and no result. */
  errors: number;
  /** `passed / (passed + failed)`. A run with no verdict is neither. */
  passRate: number | null;
  /** The 95% Wilson interval of the pass rate. */
  passRateRange: [low: number, high: number];
  /** Evaluated rounds in a run, those of the integration too. */
  meanRounds: number | null;
  /** Dollars in all, those of stopped runs too. */
  usd: number;
  /** Dollars a run. */
  meanUsd: number | null;
  /** Calls with no known price. Above zero, the dollars are only a lower bound. */
  unpricedCalls: number;
  /** Working time of a run. */
  meanDurationMs: number | null;
}

/** How many rounds of a run were evaluated. */
export function roundsOf({ sprints, integration }: RunResult): number {
  return sprints.reduce((sum, sprint) => sum + sprint.rounds.length, integration?.rounds.length ?? 0);
}

function wilson(passed: number, runs: number): [number, number] {
  if (runs === 0) return [0, 1];
  const z = 1.96;
  const centre = (passed + z ** 2 / 2) / (runs + z ** 2);
  const reach = (z * Math.sqrt((passed * (runs - passed)) / runs + z ** 2 / 4)) / (runs + z ** 2);
  return [Math.max(0, centre - reach), Math.min(1, centre + reach)];
}

function summarize(configuration: string, rows: BatchRow[]): ConfigurationSummary {
  const results = rows.flatMap((row) => row.result ?? []);
  const decided = results.filter(({ status }) => hasVerdict(status));
  const sum = (read: (result: RunResult) => number, some = results): number =>
    some.reduce((total, result) => total + read(result), 0);
  const mean = (read: (result: RunResult) => number): number | null =>
    decided.length > 0 ? sum(read, decided) / decided.length : null;
  const count = (status: RunResult["status"]): number => results.filter((result) => result.status === status).length;
  const errors = rows.filter((row) => !row.result && row.error !== undefined).length;
  const runs = results.length + errors;
  const passed = count("passed");
  return {
    configuration,
    runs,
    passed,
    failed: count("failed"),
    stopped: count("stopped") + count("waiting"),
    errors,
    passRate: mean(({ status }) => (status === "passed" ? 1 : 0)),
    passRateRange: wilson(passed, decided.length),
    meanRounds: mean(roundsOf),
    usd: sum(({ usage }) => usage.usd),
    meanUsd: mean(({ usage }) => usage.usd),
    unpricedCalls: sum(({ usage }) => usage.unpricedCalls),
    meanDurationMs: mean(({ durationMs }) => durationMs),
  };
}

/** Pass rate, rounds, cost and time of each configuration, in the order in which they first appear. */
export function compareConfigurations(rows: BatchRow[]): ConfigurationSummary[] {
  const names = [...new Set(rows.map((row) => row.configuration))];
  return names.map((name) =>
    summarize(
      name,
      rows.filter((row) => row.configuration === name),
    ),
  );
}
