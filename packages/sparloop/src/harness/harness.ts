import { drive, type HarnessEvent, inTurn, type Journal, messageOf, type RunResult, sealer } from "@sparloop/core";
import { EventEmitter } from "eventemitter3";
import { checkRequest, messageRequest, pauseRequest } from "../runs/inbox";
import { sayToRun } from "../runs/steer-run";
import { storeAt } from "../runs/stored-run";
import { type Cleanups, createCleanups } from "./cleanups";
import { newRunId, openRun } from "./open-run";
import type { HarnessOptions } from "./options";

/** Each event under its own type, and all of them under `event`. */
export type HarnessEvents = { [Event in HarnessEvent as Event["type"]]: [event: Event] } & {
  event: [event: HarnessEvent];
};

/** A run that can be listened to before it starts. */
export interface Harness extends EventEmitter<HarnessEvents> {
  /** The option `runId`, or the id that the run will have. */
  readonly runId: string;
  /** Starts the run. Calling it again gives the same promise. It rejects only for misuse, before anything is spent. */
  run(): Promise<RunResult>;
  /** Changes the brief, before, during or after `run()`. It resolves once the message is stored, and rejects if the run is over. */
  say(text: string): Promise<void>;
  /** Ends the run as `stopped`, with the reason `paused`, when its present step is done. */
  pause(): void;
}

/** Sets a run up as a typed event emitter. Nothing is spent until `run()`. */
export function createHarness(options: HarnessOptions): Harness {
  const emitter = new EventEmitter();
  const runId = options?.runId ?? newRunId();
  /** Opening the run and storing a message take turns, since either may need the lease. */
  const queue = inTurn();
  let running: Promise<RunResult> | undefined;
  /** There while this harness drives the run. */
  let journal: Journal | undefined;
  let isPausing = false;

  /** A listener that throws must not cost a run its money. */
  function emit(event: HarnessEvent): void {
    const warn = (error: unknown): void => {
      if (event.type === "warning") return;
      emit({
        type: "warning",
        message: `A listener failed on "${event.type}": ${messageOf(error)}`,
        runId: event.runId,
        at: Date.now(),
      });
    };
    const listeners = [
      () => options.onEvent?.(event),
      () => emitter.emit(event.type, event),
      () => emitter.emit("event", event),
    ];
    for (const listener of listeners) (async () => listener())().catch(warn);
  }

  const open = (cleanups: Cleanups): ReturnType<typeof openRun> => openRun({ ...options, runId }, { emit, cleanups });

  async function run(): Promise<RunResult> {
    const cleanups = createCleanups();
    try {
      const opened = await queue(async () => {
        const outcome = await open(cleanups);
        if ("context" in outcome) journal = outcome.context.journal;
        return outcome;
      });
      if ("result" in opened) return opened.result;
      if (isPausing) await opened.context.journal.append(pauseRequest());
      return sealer(options.secrets).seal(await drive(opened.context));
    } finally {
      await queue(() => {
        journal = undefined;
        return cleanups.run();
      });
    }
  }

  async function say(text: string): Promise<void> {
    const request = messageRequest(text);
    if (journal) {
      checkRequest(journal.state(), request);
      await journal.append(request);
      // The run may have passed while the message waited for its turn.
      if (!journal.state().requests.includes(request.id)) checkRequest(journal.state(), request);
      return;
    }
    const { workspace, store, secrets } = options;
    if (!(await (await storeAt({ workspace, store }))?.read(runId))?.length) {
      // A message needs a journal, so the run is begun and let go. `run()` resumes it.
      const cleanups = createCleanups();
      await open(cleanups).finally(cleanups.run);
    }
    await sayToRun({ workspace, store, runId, text, secrets });
  }

  return Object.assign(emitter as unknown as EventEmitter<HarnessEvents>, {
    runId,
    run: () => (running ??= run()),
    say: (text: string) => queue(() => say(text)),
    pause() {
      isPausing = true;
      // A journal that cannot be written stops the run by itself.
      journal?.append(pauseRequest()).catch(() => {});
    },
  });
}

/**
 * Plans, builds and evaluates until the app passes, its limits are reached, or the run is stopped.
 * It rejects only for misuse, before anything is spent. It never exits the process, prints or installs a signal handler.
 */
export function runHarness(options: HarnessOptions): Promise<RunResult> {
  return createHarness(options).run();
}
