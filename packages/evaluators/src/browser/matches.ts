import { asScript } from "@sparloop/system";
import type { Frame, Locator, Page, Selectors } from "playwright-core";
import { escapeRegExp } from "../checks/values";
import { framesAmong, withInnerFrames } from "./frames";
import { isOutOfSight } from "./in-page/out-of-sight";
import { sightEngine } from "./in-page/sight";
import type { Target } from "./target";
import { isUsersOwn } from "./typed";

/** What a step wants with its target, which decides where it looks when nothing is plainly drawn. */
export type Purpose = "act" | "see" | "read" | "deny";

/** The elements that match a target now: the page's own first, and then each frame's. */
export interface Matches {
  count: number;
  /** A locator for each. */
  each: Locator[];
  /** The same by document. */
  groups: { frame: Frame; all: Locator; count: number }[];
  /** They were looked for among what is not plainly drawn, too. */
  widely?: Purpose;
}

/** How a search differs from the plain one: it is wider, or parts of the target must match exactly. */
interface Search {
  widely?: Purpose;
  name?: boolean;
  hasText?: boolean;
  within?: boolean;
  /** It is for a place to look in, which need not be in sight itself. */
  isScope?: boolean;
}

const TIE_BREAKS: Search[] = [
  { name: true },
  { hasText: true },
  { name: true, hasText: true },
  { within: true },
  { name: true, hasText: true, within: true },
];

/** Teaches a Playwright what a person can see. It must come before any context is opened. */
export async function registerSight(selectors: Selectors): Promise<void> {
  await selectors
    .register("sight", asScript(sightEngine, isOutOfSight), { contentScript: true })
    .catch((error: unknown) => {
      if (!/already registered/.test(String(error))) throw error;
    });
}

/** What matches a target. What is not plainly drawn counts only where nothing else does, or against a denial. */
export async function matchesOf(page: Page, target: Target, purpose: Purpose = "see"): Promise<Matches> {
  const plain = purpose === "deny" ? undefined : await search(page, target, {});
  return plain?.count ? plain : search(page, target, { widely: purpose });
}

/** The one element that a target means: the only match, the only exact one, or else the only one outside frames. */
export async function onlyOne(page: Page, target: Target, matches: Matches): Promise<Locator | undefined> {
  if (matches.count <= 1) return matches.each[0];
  const searches = [matches];
  for (const strictness of TIE_BREAKS) {
    const exact = await search(page, target, { ...strictness, widely: matches.widely });
    if (exact.count === 1) return exact.each[0];
    searches.push(exact);
  }
  const groups = searches.flatMap(({ groups }) => groups);
  return groups.find(({ frame, count }) => count === 1 && frame === page.mainFrame())?.all;
}

/** The elements of a target's kind, seen or not. */
export function candidates(scope: Frame | Locator, target: Target, exact = false, includeHidden = false): Locator {
  const { role, name, label, placeholder, text, testId, css } = target;
  if (role !== undefined) return scope.getByRole(role as "button", { name, exact, includeHidden });
  if (label !== undefined) return scope.getByLabel(label, { exact });
  if (placeholder !== undefined) return scope.getByPlaceholder(placeholder, { exact });
  if (text !== undefined) return scope.getByText(text, { exact });
  if (testId !== undefined) return scope.getByTestId(testId);
  return scope.locator(`css=${css}`);
}

async function search(page: Page, target: Target, how: Search): Promise<Matches> {
  const places = await locate(page, target, how);
  const counted = await Promise.all(places.map(async (place) => ({ ...place, count: await place.all.count() })));
  const groups = counted.filter(({ count }) => count > 0);
  const each = groups.flatMap(({ all, count }) =>
    count === 1 ? all : Array.from({ length: count }, (_, index) => all.nth(index)),
  );
  return { count: each.length, each, groups, widely: how.widely };
}

/** A target's locator in each document where it could match. */
async function locate(page: Page, target: Target, how: Search): Promise<{ frame: Frame; all: Locator }[]> {
  // `nth` counts among the matches as the target states them.
  const tight = target.nth === undefined ? how : { widely: how.widely, isScope: how.isScope };
  const places = (await scopesOf(page, target, tight)).map(({ frame, all }) => ({
    frame,
    all: narrow(seen(all ?? frame, target, tight), frame, target, tight),
  }));
  const { nth } = target;
  if (nth === undefined) return places;
  if (places.length === 1) return places.map(({ frame, all }) => ({ frame, all: all.nth(nth) }));
  const lists = places.map(async ({ frame, all }) => (await all.all()).map((one) => ({ frame, all: one })));
  const chosen = (await Promise.all(lists)).flat().at(nth);
  return chosen ? [chosen] : [];
}

/** Where to look: in every document, or in the matches of `within` and the frames that they hold. */
async function scopesOf(page: Page, { within }: Target, how: Search): Promise<{ frame: Frame; all?: Locator }[]> {
  if (!within) return (await withInnerFrames(page.mainFrame())).map((frame) => ({ frame }));
  const tight = how.within && { name: true, hasText: true, within: true };
  const outer = await locate(page, within, { ...tight, widely: how.widely, isScope: true });
  const holding = outer.filter(({ frame }) => frame.childFrames().length > 0);
  const held = holding.map(({ frame, all }) => framesAmong(all.locator("iframe").or(all.and(frame.locator("iframe")))));
  const frames = new Set((await Promise.all(held)).flat());
  return [...outer.filter(({ frame }) => !frames.has(frame)), ...[...frames].map((frame) => ({ frame }))];
}

function seen(scope: Frame | Locator, target: Target, { widely, name, isScope }: Search): Locator {
  const exact = target.exact || name;
  const mayBeUnseen = isScope || widely === "act" || widely === "read";
  const drawn = candidates(scope, target, exact).locator(mayBeUnseen ? "sight=drawn" : "sight=seen");
  // A list that offers "Paid" does not show that anything is paid, but it does show the word.
  if (!widely || (target.text !== undefined && widely !== "deny")) return drawn;
  const questions = [
    "implied",
    widely !== "act" && "covered",
    widely !== "act" && target.css !== undefined && "head",
    widely === "read" && "data",
  ];
  const wide = drawn.or(candidates(scope, target, exact, true).locator(`sight=${questions.filter(Boolean).join()}`));
  const fields = target.text !== undefined && !exact && fieldsShowing(scope, target.text);
  return fields ? wide.or(fields) : wide;
}

/** The fields that show a text to the user, unless that user put it there. */
export function fieldsShowing(scope: Frame | Locator, text: string): Locator | undefined {
  if (isUsersOwn(scope.page(), text)) return undefined;
  const encoded = encodeURIComponent(Buffer.from(text.toLowerCase()).toString()).replaceAll("'", "%27");
  return scope.locator("input, textarea").locator(`sight=holds:${encoded}`);
}

function narrow(found: Locator, frame: Frame, { hasText, exact }: Target, how: Search): Locator {
  if (hasText === undefined) return found;
  const having = found.filter({ hasText });
  if (!exact && !how.hasText) return having;
  const whole = new RegExp(`^\\s*${escapeRegExp(hasText.trim()).replace(/\s+/g, "\\s+")}\\s*$`);
  return having.filter({ hasText: whole }).or(having.filter({ has: frame.getByText(hasText, { exact: true }) }));
}
