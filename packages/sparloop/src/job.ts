import { z } from "zod";
import type { HarnessOptions } from "./harness/options";

/** The options of a run that are plain data, and so can stand in a file or go to another machine. */
const DATA_OPTIONS = [
  "prompt",
  "attachments",
  "mode",
  "spec",
  "contract",
  "app",
  "stack",
  "rubric",
  "scoring",
  "limits",
  "budget",
  "skills",
  "instructions",
  "protect",
  "context",
  "continueOnFailure",
] as const;

const MERGED = ["budget", "limits", "scoring", "agents"];

/** The data options in a schema that checks only their names. Their values are checked as a run's. */
export const DATA_FIELDS = Object.fromEntries(DATA_OPTIONS.map((key) => [key, z.unknown().optional()]));

/** What to build, as plain data. */
export interface JobData extends Pick<HarnessOptions, (typeof DATA_OPTIONS)[number]> {
  prompt: string;
}

/** The fields of `options` that are plain data. */
export function dataOf(options: JobData): JobData {
  const pairs = DATA_OPTIONS.flatMap((key) => (options[key] === undefined ? [] : [[key, options[key]]]));
  return Object.fromEntries(pairs);
}

/** Options laid over one another. Budgets, limits, scoring and the roles' agents are merged field by field. */
export function layered(...layers: Partial<HarnessOptions>[]): Partial<HarnessOptions> {
  const options: Record<string, unknown> = {};
  for (const layer of layers) {
    // An agent for every role also takes the roles that were filled one by one below it.
    if (layer.agent) options.agents = undefined;
    for (const [key, value] of Object.entries(layer)) {
      const below = options[key];
      const merges = MERGED.includes(key) && isRecord(below) && isRecord(value);
      if (value !== undefined) options[key] = merges ? { ...below, ...value } : value;
    }
  }
  return options;
}

/** Whether a value is an object with fields, and no list. */
export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
