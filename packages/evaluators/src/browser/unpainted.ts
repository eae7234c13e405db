import type { Tab } from "./tab";

/**
 * Shrinks a tab's window to one pixel, because painting frames that nobody sees takes a tenth of a check's time.
 * The page keeps its viewport, and a screenshot paints what it shows. A trace would be left without its film.
 */
export async function leaveUnpainted({ page, devtools }: Tab): Promise<void> {
  // A browser without this command goes on painting.
  const resize = (size: { width: number; height: number } | null): Promise<unknown> | null =>
    size && devtools.send("Emulation.setVisibleSize", size).catch(() => {});
  // A click finds a frame in another process only where that frame has been painted.
  page.once("frameattached", () => resize(page.viewportSize()));
  await resize({ width: 1, height: 1 });
}
