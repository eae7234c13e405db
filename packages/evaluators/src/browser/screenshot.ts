import type { Page } from "playwright-core";

/** Models refuse larger pictures. */
const LONGEST_SIDE = 2000;

/** A PNG of at most 2000 px a side: of the whole page if it fits, and otherwise from `top` or from the viewport. */
export async function takeScreenshot(page: Page, top?: number): Promise<{ data: Buffer; caption: string }> {
  const { x, y, width, height } = await page.evaluate(() => ({
    x: scrollX,
    y: scrollY,
    width: Math.max(innerWidth, document.documentElement?.scrollWidth ?? 0),
    height: Math.max(innerHeight, document.documentElement?.scrollHeight ?? 0),
  }));
  const size = { width: Math.min(width, LONGEST_SIDE), height: Math.min(height, LONGEST_SIDE) };
  const corner = {
    x: Math.max(0, Math.min(x, width - size.width)),
    y: Math.max(0, Math.min(top ?? y, height - size.height)),
  };
  const data = await page.screenshot({ fullPage: true, clip: { ...corner, ...size }, scale: "css", timeout: 15_000 });
  const part = size.height < height ? `from ${corner.y} to ${corner.y + size.height} px of ` : "";
  return { data, caption: `${part}a page of ${width} by ${height} px` };
}
