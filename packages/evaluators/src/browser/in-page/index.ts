import { asScript } from "../../checks/as-script";
import { type Activity, watchActivity } from "./activity";
import { type Clock, controlClock } from "./clock";
import { trackTimers } from "./timers";

/** What the page script keeps in each document. */
export interface Probe {
  activity(): Promise<Activity>;
  clock: Clock;
}

/** A page's `window`. The browser's own error pages have no probe. */
export type Probed = { __probe?: Probe };

/** Runs in each document before the document's own scripts. */
export const PAGE_SCRIPT = asScript(
  (track, watch, control) => {
    const timers = track();
    const probe: Probe = { activity: watch(timers), clock: control(timers) };
    Object.defineProperty(window, "__probe", { value: probe, configurable: true });
  },
  trackTimers,
  watchActivity,
  controlClock,
);
