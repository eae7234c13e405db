import { z } from "zod";

/** The name under which a step or a `with` sets a variable. */
export const variableNameSchema = z
  .string()
  .regex(/^[A-Za-z_][\w-]*$/, "a variable's name is a letter followed by letters, digits, _ and -")
  .refine((name) => name !== "unique", '"unique" is set by the harness: choose another name');
