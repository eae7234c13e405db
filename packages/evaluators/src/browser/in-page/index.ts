import { asScript } from "@sparloop/system";
import { type Watcher, watchActivity } from "./activity";
import { type Clock, controlClock } from "./clock";
import { pressForText } from "./keys";
import { watchMessages } from "./messages";
import { shownText } from "./sight";
import { trackTimers } from "./timers";

/** What the page script keeps in each window. */
interface Probe extends Watcher {
  clock: Clock;
  shownText(node: Node): string;
}

/** A page's `window`. The browser's own error pages have no probe. */
export type Probed = { __probe?: Probe };

/** Runs in each document before the document's own scripts. */
export const PAGE_SCRIPT = asScript(
  (track, watch, listen, control, press, shownText) => {
    // A new tab or frame keeps the window of its first, blank document.
    if (!(window as Probed).__probe) {
      const timers = track();
      const [watcher, attachKeys] = [watch(timers, listen), press(timers)];
      const attach = (): void => {
        watcher.attach();
        attachKeys();
      };
      const probe: Probe = { ...watcher, attach, clock: control(timers), shownText };
      Object.defineProperty(window, "__probe", { value: probe });
    }
    (window as Probed).__probe?.attach();
  },
  trackTimers,
  watchActivity,
  watchMessages,
  controlClock,
  pressForText,
  shownText,
);
