import type { BrowserContext, Page } from "playwright-core";

const byUser = new WeakMap<BrowserContext, string[]>();

/** Notes a text that a user has put in a field. */
export function noteTyped(page: Page, text: string): void {
  byUser.set(page.context(), [...(byUser.get(page.context()) ?? []), text.toLowerCase()]);
}

/**
 * Whether a text is the user's own: part of what they have typed, or of the address. A search box or a refused form that
 * still holds such a text tells them nothing, whereas any other text in a field is shown to them.
 */
export function isUsersOwn(page: Page, text: string): boolean {
  const asked = [...new URL(page.url()).searchParams.values()].map((value) => value.toLowerCase());
  return [...(byUser.get(page.context()) ?? []), ...asked].some((own) => own.includes(text.toLowerCase()));
}
