import type { Page } from "playwright-core";
import { withInnerFrames } from "../browser/frames";
import { outlineOf } from "./outline";

/** What a person knows of a page beyond its outline: where the focus is, and which part of it is on the screen. */
export async function standpointOf(page: Page): Promise<{ focus: string; viewport: string }> {
  const [focus, viewport] = await Promise.all([focusOf(page), page.evaluate(wordViewport)]);
  return { focus, viewport };
}

async function focusOf(page: Page): Promise<string> {
  for (const frame of await withInnerFrames(page.mainFrame())) {
    const focused = frame.locator(":focus:not(iframe)").last();
    if ((await focused.count()) === 0) continue;
    const [line] = outlineOf(await focused.ariaSnapshot({ timeout: 2000, depth: 1 }).catch(() => ""), 80);
    return line ?? "an element with no role or name";
  }
  return "nothing";
}

/** Runs in the page. */
function wordViewport(): string {
  const { scrollHeight, scrollWidth, clientWidth } = document.scrollingElement ?? document.documentElement;
  const top = Math.round(scrollY);
  return [
    `${innerWidth}x${innerHeight}`,
    scrollHeight > innerHeight + 1 && `showing ${top} to ${top + innerHeight} px of ${scrollHeight}`,
    scrollWidth > clientWidth + 1 && `and the page is ${scrollWidth} px wide`,
  ]
    .filter(Boolean)
    .join(", ");
}
