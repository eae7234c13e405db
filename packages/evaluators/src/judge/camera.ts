import type { Page } from "playwright-core";
import { LONGEST_SIDE } from "./limits";

/** A picture of what the viewport shows. */
export interface Shot {
  data: Buffer;
  /** Such as `1280x720`. */
  viewport: string;
  /** Where on the page it was taken, and where its canvases are. */
  caption: string;
}

/**
 * Photographs the viewport: as it stands, or scrolled to a screen, from 1. A long page is taken screen by screen and
 * not as one picture, which no model accepts, and in which whatever appears on scrolling would be missing.
 */
export async function photograph(page: Page, options: { screen?: number; rest(): Promise<void> }): Promise<Shot> {
  const place = await page.evaluate(scrollAndMeasure, { screen: options.screen, longest: LONGEST_SIDE });
  if (options.screen !== undefined) await options.rest();
  const { width, height, top, total, screens } = place;
  const data = await page.screenshot({
    type: "jpeg",
    quality: 75,
    scale: "css",
    animations: "disabled",
    clip: { x: 0, y: 0, width: Math.min(width, LONGEST_SIDE), height: Math.min(height, LONGEST_SIDE) },
    timeout: 0,
  });
  const extent = screens > 1 ? `, from ${top} px of ${total} (${screens} screens)` : "";
  const viewport = `${width}x${height}`;
  return { data, viewport, caption: [viewport + extent, ...place.canvases].join("; ") };
}

interface Place {
  width: number;
  height: number;
  top: number;
  total: number;
  screens: number;
  canvases: string[];
}

/** Runs in the page, so it uses nothing from outside and names no inner function, which a bundler would wrap. */
function scrollAndMeasure({ screen, longest }: { screen?: number; longest: number }): Place {
  const root = document.scrollingElement ?? document.documentElement;
  // In an app shell the document stands still and a pane scrolls.
  const pane = [...document.querySelectorAll("body, body *")].find(
    (element) =>
      element.clientHeight * element.clientWidth > (innerWidth * innerHeight) / 3 &&
      element.scrollHeight > element.clientHeight + 1 &&
      /auto|scroll/.test(getComputedStyle(element).overflowY),
  );
  const scroller = root.scrollHeight > innerHeight + 1 ? root : (pane ?? root);
  const stride = Math.min(scroller.clientHeight || innerHeight, longest);
  if (screen !== undefined) scroller.scrollTo({ top: (screen - 1) * stride, behavior: "instant" });

  const canvases = [...document.querySelectorAll("canvas")].slice(0, 5).flatMap((canvas) => {
    const box = canvas.getBoundingClientRect();
    const [x, y, width, height] = [box.x, box.y, box.width, box.height].map(Math.round);
    return width && height ? [`canvas ${width}x${height} at ${x},${y}`] : [];
  });
  const total = scroller.scrollHeight;
  const screens = Math.max(1, Math.ceil((total - 1) / stride));
  return { width: innerWidth, height: innerHeight, top: Math.round(scroller.scrollTop), total, screens, canvases };
}
