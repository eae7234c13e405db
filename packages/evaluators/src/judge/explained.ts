import { z } from "zod";

/**
 * Lets an answer give its `explanation` as `reasoning`, as stored recordings do.
 * No model is shown that name, because Claude may refuse to fill in a field that has it.
 */
export function explained<Answer extends { explanation: string }>(schema: z.ZodType<Answer>): z.ZodType<Answer> {
  return z.preprocess(
    (given) => (given instanceof Object && "reasoning" in given ? { explanation: given.reasoning, ...given } : given),
    schema,
  );
}
