import { type Context, createContext, Script } from "node:vm";
import { LIMITS } from "./limits";

let box: { script: Script; context: Context } | undefined;

/** Runs synchronous work that might never end, such as a regular expression, and throws once it is past the limit. */
export function timeBoxed<Result>(what: string, work: () => Result): Result {
  box ??= { script: new Script("work()"), context: createContext({}) };
  box.context.work = work;
  try {
    for (let attempt = 1; attempt <= 3; attempt++) {
      const before = process.cpuUsage();
      try {
        return box.script.runInContext(box.context, { timeout: LIMITS.expressionMs });
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
      }
      // The timeout is by the wall clock, so work that was only starved of CPU gets another go.
      if (process.cpuUsage(before).user / 1000 > LIMITS.expressionMs / 10) break;
    }
    throw new Error(`${what} ran past the limit of ${LIMITS.expressionMs} ms: simplify it`);
  } finally {
    box.context.work = undefined;
  }
}
