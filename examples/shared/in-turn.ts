import type { FakeHandler } from "sparloop/testing";

/** A handler that acts as each of these, one a call. */
export function inTurn(...handlers: FakeHandler[]): FakeHandler {
  return (task, call) => {
    const next = handlers.shift();
    if (!next) throw new Error(`The script has no further "${task.step}".`);
    return next(task, call);
  };
}
