import { type Command, Option } from "commander";
import { type Budget, DEFAULT_USD } from "../entries/index";
import { amount, count, given } from "./flags";

/** The flags that bound one run. */
export interface BudgetFlags {
  budget?: number;
  tokens?: number;
  minutes?: number;
}

/** Adds {@link BudgetFlags} to a command. */
export function withBudgetFlags(command: Command): Command {
  return command
    .option("--budget <usd>", `the most dollars for a run, or "none" (a new run's default: ${DEFAULT_USD})`, limit)
    .option("--tokens <count>", "the most tokens for a run", limit)
    .option("--minutes <count>", "the most minutes of work for a run", limit);
}

/** The flag `--rounds`. */
export function roundsOption(): Option {
  return new Option("--rounds <count>", "the most rounds in a sprint").argParser(count);
}

/** The budget that the flags give. */
export function budgetOf({ budget, tokens, minutes }: BudgetFlags): Budget {
  return given({ usd: budget, tokens, minutes });
}

function limit(value: string): number {
  return /^(none|infinity)$/i.test(value) ? Number.POSITIVE_INFINITY : amount(value);
}
