import { SparloopError } from "@sparloop/core";
import { z } from "zod";

/** Refuses options that are misspelt or of the wrong kind, before anything is spent. */
export function refuseBadOptions(factory: string, options: unknown, schema: z.ZodType): void {
  const { error } = schema.safeParse(options);
  if (error) throw new SparloopError("misuse", `${factory}() was given bad options:\n${z.prettifyError(error)}`);
}
