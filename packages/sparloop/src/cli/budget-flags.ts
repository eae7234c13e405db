import type { Budget } from "@sparloop/core";
import type { Command } from "commander";
import { amount, count, given } from "./flags";

/** For a run that was given no budget. */
export const DEFAULT_BUDGET: Budget = { usd: 100 };
/** In its place where an agent's price may be unknown. Some report no tokens either, hence the time. */
export const UNPRICED_BUDGET: Budget = { tokens: 50_000_000, minutes: 480 };

/** The flags that bound one run. */
export interface BudgetFlags {
  budget?: number;
  tokens?: number;
  minutes?: number;
  rounds?: number;
}

/** Adds {@link BudgetFlags} to a command. `dollars` describes `--budget`. */
export function withBudgetFlags(command: Command, dollars: string): Command {
  return command
    .option("--budget <usd>", dollars, amount)
    .option("--tokens <count>", "the most tokens for a run", amount)
    .option("--minutes <count>", "the most minutes of work for a run", amount)
    .option("--rounds <count>", "the most rounds in a sprint", count);
}

/** The budget that the flags give. */
export function budgetOf({ budget, tokens, minutes }: BudgetFlags): Budget {
  return given({ usd: budget, tokens, minutes });
}
