import { z } from "zod";

/** The pattern of a variable's name. */
export const NAME = "[A-Za-z_][\\w-]*";

/** The name under which a step or a `with` sets a variable. */
export const variableNameSchema = z
  .string()
  .regex(new RegExp(`^${NAME}$`), "a variable's name is a letter followed by letters, digits, _ and -")
  .refine((name) => name !== "unique", '"unique" is set by the harness: choose another name');
