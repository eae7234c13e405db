import { type CheckTarget, pause } from "@sparloop/core";
import { within } from "./waiting";

/** Keeps the app up between checks, so that one crash does not fail all that follow. */
export interface AppKeeper {
  /** How the app has crashed or hung, if it has. It is asked for an answer only where that is `inDoubt`. */
  trouble(inDoubt: boolean): Promise<string | undefined>;
  /** Restarts the app. Callers at the same time share one restart. It resolves to what went wrong, if anything. */
  restart(data: "keep" | "empty"): Promise<string | undefined>;
  /** Resolves once no restart is under way, to why the app is down for good if it is. */
  ready(): Promise<string | undefined>;
  /** How many restarts have begun. If it changes during a check, the app was taken from under that check. */
  restarts(): number;
}

const ANSWER_MS = 5000;
const RESTART_MS = 300_000;
/** A connection breaks a moment before the end of its process is known. */
const EXIT_NOTICE_MS = 100;

/** Makes the keeper of a target's app. */
export function keepApp({ app, signal }: CheckTarget): AppKeeper {
  let restarting: Promise<string | undefined> | undefined;
  let down: string | undefined;
  let restarts = 0;

  const crash = (): string | undefined => {
    const how = app.crash();
    return how === undefined ? undefined : `the app crashed: ${how}`;
  };
  const answers = async (): Promise<boolean> => {
    const asked = new AbortController();
    const asking = fetch(`${app.url}${app.config.ready ?? "/"}`, { redirect: "manual", signal: asked.signal });
    const answered = asking.then(Boolean, () => false);
    return within(answered, { ms: ANSWER_MS, late: () => false, signal }).finally(() => asked.abort());
  };

  return {
    async trouble(inDoubt) {
      if (crash() || !inDoubt || !app.url || (await answers())) return crash();
      await pause(EXIT_NOTICE_MS, signal);
      return crash() ?? "the app has stopped answering";
    },
    restart(data) {
      if (!app.restart) return Promise.resolve(undefined);
      if (restarting) return restarting;
      restarts++;
      const late = (): string => `it was not up after ${RESTART_MS / 1000} s`;
      restarting = within(app.restart(data), { ms: RESTART_MS, late, signal })
        .then((failure) => {
          down = failure === undefined ? undefined : `the app did not come back after a restart: ${failure}`;
          return down;
        })
        .finally(() => {
          restarting = undefined;
        });
      return restarting;
    },
    ready: async () => restarting ?? down,
    restarts: () => restarts,
  };
}
