import type { Unfolded } from "./unfold";
import { isRecord } from "./values";

const BETWEEN_STEPS_MS = 50;
/** Longer than the timers on which apps commonly save. */
const TO_SAVE_MS = 2500;

/**
 * How long the rerun of a failed check pauses before each step, in turn. A long pause before every step would take
 * minutes, so it comes only where a late save can matter: before a step that leaves a page which was acted on, before a
 * download or a restart, and from the last look at the app that led to the first failure.
 *
 * `firstRun` holds the steps that the first execution took.
 */
export function personsPace(firstRun: Unfolded[]): (step: Unfolded) => number {
  const lastLook = firstRun.findLastIndex((step) => !step.definition?.onPage);
  let index = -1;
  let acted: "page" | "app" | undefined;

  return ({ name, definition, input }) => {
    index++;
    if (definition?.onPage) {
      if (definition.asserts === false) acted = "page";
      return name === "download" && acted ? TO_SAVE_MS : BETWEEN_STEPS_MS;
    }
    const waits = acted === "page" || (acted === "app" && (name === "restartApp" || index >= lastLook));
    if (!onlyLooks(name, input)) acted = "app";
    else if (waits) acted = undefined;
    return waits ? TO_SAVE_MS : BETWEEN_STEPS_MS;
  };
}

function onlyLooks(name: string, input: unknown): boolean {
  if (name === "request") return isRecord(input) && /^(GET|HEAD)$/i.test(String(input.method ?? "GET"));
  return ["goto", "reload", "back", "restartApp", "sql"].includes(name);
}
