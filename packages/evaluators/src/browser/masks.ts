import type { Frame, Locator, Page } from "playwright-core";
import { withInnerFrames } from "./frames";
import type { Probed } from "./in-page";

/**
 * The elements that show a secret, as text or in a field, for a screenshot to cover. The page is read and then searched
 * here, so that it is never sent a secret which it does not have.
 */
export async function masksOf(page: Page, telltales: readonly string[] = []): Promise<Locator[]> {
  if (telltales.length === 0) return [];
  const shownIn = (text: string): string[] => telltales.filter((one) => text.toLowerCase().includes(one.toLowerCase()));

  async function masksIn(frame: Frame): Promise<Locator[]> {
    const fields = frame.locator("input:not([type=password], [type=hidden]), textarea");
    const [text, values] = await Promise.all([
      frame.evaluate(() => (window as Probed).__probe?.shownText(document.documentElement) ?? ""),
      fields.evaluateAll((all: HTMLInputElement[]) => all.map(({ value, placeholder }) => value || placeholder)),
    ]);
    return [
      ...shownIn(text).map((secret) => frame.getByText(secret)),
      ...values.flatMap((value, index) => (shownIn(value).length > 0 ? fields.nth(index) : [])),
    ];
  }
  const [main, ...inner] = (await withInnerFrames(page.mainFrame())).map(masksIn);
  // A frame that goes meanwhile is not in the picture.
  return (await Promise.all([main ?? [], ...inner.map((masks) => masks.catch(() => []))])).flat();
}
