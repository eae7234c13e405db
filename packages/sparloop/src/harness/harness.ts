import { drive, type HarnessEvent, messageOf, type RunResult, sealer } from "@sparloop/core";
import { EventEmitter } from "eventemitter3";
import { createCleanups } from "./cleanups";
import { openRun } from "./open-run";
import type { HarnessOptions } from "./options";

/** Each event under its own type, and all of them under `event`. */
export type HarnessEvents = { [Event in HarnessEvent as Event["type"]]: [event: Event] } & {
  event: [event: HarnessEvent];
};

/** A run that can be listened to before it starts. */
export interface Harness extends EventEmitter<HarnessEvents> {
  /** Starts the run. Calling it again gives the same promise. It rejects only for misuse, before anything is spent. */
  run(): Promise<RunResult>;
}

/** Sets a run up as a typed event emitter. Nothing happens until `run()`. */
export function createHarness(options: HarnessOptions): Harness {
  const emitter = new EventEmitter();
  let running: Promise<RunResult> | undefined;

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

  async function run(): Promise<RunResult> {
    const cleanups = createCleanups();
    try {
      const opened = await openRun(options, { emit, cleanups });
      return "result" in opened ? opened.result : sealer(options.secrets).seal(await drive(opened.context));
    } finally {
      await cleanups.run();
    }
  }

  return Object.assign(emitter as unknown as EventEmitter<HarnessEvents>, { run: () => (running ??= run()) });
}

/**
 * Plans, builds and evaluates until the app passes, its limits are reached, or the run is stopped.
 * It rejects only for misuse, before anything is spent. It never exits the process, prints or installs a signal handler.
 */
export function runHarness(options: HarnessOptions): Promise<RunResult> {
  return createHarness(options).run();
}
