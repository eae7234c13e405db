import type { Frame, Page } from "playwright-core";
import { within } from "../checks/waiting";
import { hasDocument } from "./frames";
import type { Probed } from "./in-page";
import type { Activity } from "./in-page/activity";

const NEVER = Number.POSITIVE_INFINITY;
const STILL: Activity = {
  ...{ loading: false, working: false, deferring: false, alive: false, reading: [] },
  ...{ nextTimerMs: NEVER, shortTimerSetMs: NEVER, quietMs: NEVER, askedMs: NEVER, heardMs: NEVER },
};
/** A frame in which scripts may not run never answers, and the browser slows down one that is out of sight. */
const FRAME_MS = 100;

/** What a page and the frames that pass `counts` have still to do. */
export async function activityOf(page: Page, counts: (frame: Frame) => boolean): Promise<Activity> {
  const frames = page.frames().filter((frame) => frame.parentFrame() && hasDocument(frame) && counts(frame));
  const all = await Promise.all([
    read(page.mainFrame()),
    ...frames.map((frame) => within(read(frame), { ms: FRAME_MS, late: () => STILL }).catch(() => STILL)),
  ]);
  const any = (name: keyof Activity): boolean => all.some((one) => one[name]);
  const least = (name: keyof Activity & `${string}Ms`): number => Math.min(...all.map((one) => one[name]));
  return {
    ...{ loading: any("loading"), working: any("working"), deferring: any("deferring"), alive: any("alive") },
    ...{ nextTimerMs: least("nextTimerMs"), shortTimerSetMs: least("shortTimerSetMs"), quietMs: least("quietMs") },
    ...{ askedMs: least("askedMs"), heardMs: least("heardMs"), reading: all.flatMap(({ reading }) => reading) },
  };
}

async function read(frame: Frame): Promise<Activity> {
  try {
    return (await frame.evaluate(() => (window as Probed).__probe?.activity())) ?? STILL;
  } catch (error) {
    if (!wasInterrupted(error)) throw error;
    return { ...STILL, loading: true, quietMs: 0, alive: true };
  }
}

/** Whether a call into a page failed only because the page went on to another document. */
export function wasInterrupted(error: unknown): boolean {
  return /context was destroyed|Cannot find context|frame (was|has been) detached|navigat(ed|ing)/i.test(String(error));
}
