import { MAX_TIMER_MS } from "@sparloop/core";
import { z } from "zod";

const words = z.array(z.string()).optional();
const milliseconds = z.number().nonnegative().max(MAX_TIMER_MS).optional();

/** The schema of an `env` option. */
export const environment = z
  .custom<object>((value) => typeof value === "object" && value !== null && !Array.isArray(value))
  .optional();

/** The schema of `ProgramOptions`. */
export const programOptions = z.strictObject({
  command: z.string().min(1),
  args: words,
  env: environment,
  name: z.string().min(1).optional(),
  install: z.string().optional(),
  readable: words,
  writable: words,
  settings: words,
  sandbox: z.boolean().optional(),
  priced: z.boolean().optional(),
  timeoutMs: milliseconds,
  graceMs: milliseconds,
});
