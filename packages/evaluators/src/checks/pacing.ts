import type { Unfolded } from "./unfold";

const BETWEEN_STEPS_MS = 50;
/** Longer than the timers on which apps commonly save. */
const TO_SAVE_MS = 2500;

/**
 * How long the rerun of a failed check pauses before each step, in turn. A long pause before every step would take
 * minutes, so it comes only where a late save can matter: before a step that leaves a page which was acted on, before a
 * restart, and from the last look at the app that led to the first failure.
 *
 * `firstRun` holds the steps that the first execution took.
 */
export function personsPace(firstRun: Unfolded[]): (step: Unfolded) => number {
  const lastLook = firstRun.findLastIndex((step) => !step.definition?.onPage);
  let index = -1;
  let acted: "page" | "app" | undefined;

  return ({ name, definition }) => {
    index++;
    if (definition?.onPage) {
      if (definition.asserts === false) acted = "page";
      return BETWEEN_STEPS_MS;
    }
    const waits = acted === "page" || (acted === "app" && (name === "restartApp" || index >= lastLook));
    acted = ["goto", "reload", "back", "restartApp"].includes(name) ? (waits ? undefined : acted) : "app";
    return waits ? TO_SAVE_MS : BETWEEN_STEPS_MS;
  };
}
