import { hostname } from "node:os";
import { pidSpace, startOf } from "@sparloop/system";
import { z } from "zod";

/** The schema of {@link Holder}. */
export const holderSchema = z.object({
  version: z.literal(1),
  pid: z.int().positive(),
  host: z.string(),
  /** Where the pid has its meaning: one pid namespace in one boot, or else one host. */
  space: z.string(),
  /** When the process started, which tells it from a later one with the same pid. */
  started: z.string().optional(),
});

/** The process that holds a lease. */
export type Holder = z.infer<typeof holderSchema>;

/** This process, as a holder. */
export function thisProcess(): Holder {
  return { version: 1, pid: process.pid, host: hostname(), space: pidSpace(), started: startOf(process.pid) };
}
