import type { z } from "zod";

/** A schema that also refuses an answer for as long as `reasons` gives any. They go back to the model. */
export function refusing<Output>(schema: z.ZodType<Output>, reasons: (answer: Output) => string[]): z.ZodType<Output> {
  return schema.superRefine((answer, context) => {
    for (const message of reasons(answer)) context.addIssue({ code: "custom", message });
  });
}
