import type { Locator, Page } from "playwright-core";
import { masksOf } from "./masks";

/** Models refuse a picture with a longer side, in pixels. */
export const LONGEST_SIDE = 2000;
/** Around an element, for its shadow and its focus ring. */
const MARGIN = 12;

/** Which part of a page to take, and how. */
export interface Framing {
  /** Scrolls to this many pixels from the top first. */
  top?: number;
  /** Scrolls to this screen first, from 1. */
  screen?: number;
  /** Takes only this element, as far as a screen shows it. */
  element?: Locator;
  /** Takes only what the viewport shows. */
  viewportOnly?: boolean;
  /** For a model: animations are run to their end. */
  forModel?: boolean;
  /** Whatever shows one of these is covered. */
  telltales?: readonly string[];
  /** Waits for whatever the scrolling has set off. */
  rest?(): Promise<void>;
}

/** A picture of a page, as a JPEG: with a gradient or a photograph in it, a PNG is many times the size. */
interface Screenshot {
  data: Buffer;
  /** Such as `1280x720`. */
  viewport: string;
  /** Which part of the page it shows, and where its canvases are. */
  caption: string;
}

/** The part of a page that a picture shows, in CSS pixels. */
interface Frame {
  view: { x: number; y: number; width: number; height: number };
  top: number;
  height: number;
  /** The height of all that scrolls, and how much of that one screen shows. */
  total: number;
  stride: number;
  /** It shows more than the viewport does. */
  isTall: boolean;
}

/**
 * Takes a picture of at most 2000 px a side. It goes beyond the viewport where that shows what a person who scrolled
 * would see: not under a dialog, in a pane that scrolls by itself, or where parts appear only once they are scrolled to.
 */
export async function takeScreenshot(page: Page, framing: Framing = {}): Promise<Screenshot> {
  const { top, screen, viewportOnly = false, forModel } = framing;
  if (framing.element) return takeCloseUp(page, framing.element, framing);
  if (top !== undefined || screen !== undefined) {
    await page.evaluate(chooseFrame, { top, screen, viewportOnly: true, longest: LONGEST_SIDE });
    await framing.rest?.();
  }
  const frame = await page.evaluate(chooseFrame, { viewportOnly, longest: LONGEST_SIDE });
  const { view, isTall, height, total, stride } = frame;
  const canvases = await page.evaluate(placeCanvases, isTall ? view.y - frame.top : 0);
  const corner = isTall ? { x: view.x, y: frame.top } : { x: 0, y: 0 };
  const mask = await masksOf(page, framing.telltales);
  if (isTall) await page.evaluate(pinToFrame, frame);
  const data = await page
    .screenshot({
      type: "jpeg",
      quality: 75,
      ...(forModel && { animations: "disabled" }),
      mask,
      fullPage: isTall,
      clip: { ...corner, width: Math.min(view.width, LONGEST_SIDE), height },
      scale: "css",
      timeout: 0,
    })
    .finally(() => isTall && page.evaluate(unpin));

  const shown = isTall ? height : stride;
  const screens = Math.ceil((total - 1) / stride);
  const viewport = `${view.width}x${view.height}`;
  const part = `, from ${frame.top} to ${frame.top + shown} px of ${total} (${screens} screens)`;
  const extent = total > shown + 1 ? part : isTall ? `, all ${total} px` : "";
  return { data, viewport, caption: [viewport + extent, ...canvases].join("; ") };
}

async function takeCloseUp(page: Page, element: Locator, { rest, telltales }: Framing): Promise<Screenshot> {
  await element.evaluate((node) => node.scrollIntoView({ block: "nearest", inline: "nearest", behavior: "instant" }));
  await rest?.();
  const view = page.viewportSize() ?? { width: LONGEST_SIDE, height: LONGEST_SIDE };
  const box = (await element.boundingBox()) ?? { x: 0, y: 0, ...view };
  const [x, y] = [Math.max(0, box.x - MARGIN), Math.max(0, box.y - MARGIN)];
  const width = Math.min(box.x + box.width + MARGIN - x, LONGEST_SIDE);
  const height = Math.min(box.y + box.height + MARGIN - y, LONGEST_SIDE);
  const clip = { x, y, width, height };
  const mask = await masksOf(page, telltales);
  const data = await page.screenshot({ type: "jpeg", quality: 90, animations: "disabled", clip, mask, scale: "css" });
  const viewport = `${view.width}x${view.height}`;
  return { data, viewport, caption: `${viewport}, one element of ${Math.round(box.width)}x${Math.round(box.height)}` };
}

// What follows runs in the page, so it uses nothing from outside and names no inner function, which a bundler would wrap.

function chooseFrame({ top, screen, viewportOnly, longest }: Framing & { longest: number }): Frame {
  const root = document.scrollingElement ?? document.documentElement;
  const elements = [...document.querySelectorAll("body, body *")];
  // In an app shell the document stands still and a pane scrolls.
  const pane = elements.find(
    (element) =>
      element.clientHeight * element.clientWidth > (innerWidth * innerHeight) / 3 &&
      element.scrollHeight > element.clientHeight + 1 &&
      /auto|scroll/.test(getComputedStyle(element).overflowY),
  );
  const rootScrolls = root.scrollHeight > innerHeight + 1;
  const scroller = rootScrolls ? root : (pane ?? root);
  const stride = Math.min(scroller.clientHeight || innerHeight, longest);
  const wanted = screen === undefined ? top : (screen - 1) * stride;
  if (wanted !== undefined) scroller.scrollTo({ top: wanted, behavior: "instant" });

  const total = scroller.scrollHeight;
  const view = { x: scrollX, y: scrollY, width: innerWidth, height: innerHeight };
  const screenful = { top: Math.round(scroller.scrollTop), height: Math.min(innerHeight, longest), isTall: false };
  if (viewportOnly || !rootScrolls || innerHeight >= longest) return { view, total, stride, ...screenful };

  const height = Math.min(total, longest);
  const tall = { top: Math.min(screenful.top, total - height), height, isTall: true };
  const middle = document.elementFromPoint(innerWidth / 2, innerHeight / 2);
  const misleads = elements.some((element) => {
    const { position, opacity } = getComputedStyle(element);
    if (element.matches(":modal") || (position === "fixed" && element.contains(middle))) return true;
    if (opacity !== "0" || position === "fixed" || position === "absolute") return false;
    const box = element.getBoundingClientRect();
    return box.height > 40 && box.top >= innerHeight && box.top + scrollY < tall.top + height;
  });
  return { view, total, stride, ...(misleads ? screenful : tall) };
}

/** Where canvases are in a picture that starts this far above the viewport. */
function placeCanvases(above: number): string[] {
  return [...document.querySelectorAll("canvas")].slice(0, 5).flatMap((canvas) => {
    const box = canvas.getBoundingClientRect();
    const [x, y, width, height] = [box.x, box.y + above, box.width, box.height].map(Math.round);
    return width && height ? [`canvas ${width}x${height} at ${x},${y}`] : [];
  });
}

/**
 * Moves what is fixed to the viewport's edges out to the picture's, and what is sticky to its own place, or a bar would
 * lie across the middle of the page. It does so with animations, which the page's DOM and layout know nothing of.
 */
function pinToFrame({ view, top, height }: Frame): void {
  const up = view.y - top;
  const down = height - view.height - up;
  const moves = [...document.querySelectorAll<HTMLElement>("body *")].flatMap((element): [Element, Keyframe][] => {
    const style = getComputedStyle(element);
    if (style.position === "sticky") return [[element, { top: "auto", bottom: "auto" }]];
    // Inside a transformed element, a fixed one scrolls with it.
    if (style.position !== "fixed" || element.offsetParent) return [];
    const box = element.getBoundingClientRect();
    const spans = box.top < view.height / 4 && box.bottom > (view.height * 3) / 4;
    const shift = !spans && box.top + box.bottom > view.height ? down : -up;
    const size = `${Number.parseFloat(style.height) + (spans ? up + down : 0)}px`;
    const place = { top: `${Number.parseFloat(style.top) + shift}px`, bottom: "auto", height: size, maxHeight: "none" };
    return box.height > 0 ? [[element, place]] : [];
  });
  for (const [element, place] of moves) element.animate([place, place], { id: "pinned-to-frame", fill: "forwards" });
}

function unpin(): void {
  for (const animation of document.getAnimations()) if (animation.id === "pinned-to-frame") animation.cancel();
}
