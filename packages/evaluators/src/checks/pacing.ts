import type { Unfolded } from "./unfold";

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
  const lastLook = firstRun.findLastIndex((step) => !staysOnPage(step));
  let index = -1;
  let acted: "page" | "app" | undefined;

  return (step) => {
    index++;
    const { page, asserts, restarts } = step.definition ?? {};
    if (staysOnPage(step)) {
      if ((asserts ?? true) !== true) acted = "page";
      return page === "downloads" && acted ? TO_SAVE_MS : BETWEEN_STEPS_MS;
    }
    const waits = acted === "page" || (acted === "app" && (restarts || index >= lastLook));
    if (writes(step)) acted = "app";
    else if (waits) acted = undefined;
    return waits ? TO_SAVE_MS : BETWEEN_STEPS_MS;
  };
}

function staysOnPage({ definition }: Unfolded): boolean {
  return definition?.page !== undefined && definition.page !== "opens";
}

/** Whether a step may change the app's data. One that is not valid is taken to. */
export function writes({ definition, input, problems }: Unfolded): boolean {
  const writes = definition?.writes ?? true;
  return typeof writes === "boolean" ? writes : problems.length > 0 || writes(input);
}
