import { z } from "zod";
import { SparloopError } from "./errors";

/** Refuses options that are misspelt or of the wrong kind, before anything is spent. It gives them with their defaults. */
export function refuseBadOptions<Schema extends z.ZodType>(
  factory: string,
  options: unknown,
  schema: Schema,
): z.output<Schema> {
  const { data, error } = schema.safeParse(options);
  if (error) throw new SparloopError("misuse", `${factory}() was given bad options:\n${z.prettifyError(error)}`);
  return data;
}
