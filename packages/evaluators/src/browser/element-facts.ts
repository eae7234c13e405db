import type { Locator } from "playwright-core";
import { type Matcher, mismatch, textMismatch } from "../checks/matcher";
import type { Probed } from "./in-page";
import { fieldsShowing, type Matches } from "./matches";

/** What can be expected of one element. */
interface ElementExpectations {
  text?: Matcher;
  value?: Matcher;
  checked?: Matcher;
  enabled?: Matcher;
  focused?: Matcher;
  inViewport?: Matcher;
  attribute?: Record<string, Matcher>;
  css?: Record<string, Matcher>;
}

/** The element was there a moment ago, so this only bounds the wait for one that has gone since. */
const timeout = 5000;
const FEW = 8;

/** Each expectation that an element does not meet, as `text: expected …, saw …`. */
export async function elementMismatches(element: Locator, expected: ElementExpectations): Promise<string[]> {
  const { text, value, checked, enabled, focused, inViewport, attribute = {}, css = {} } = expected;
  const fact = async <Seen>(
    name: string,
    matcher: Matcher | undefined,
    compare: (matcher: Matcher, seen: Seen) => string | undefined,
    read: () => Promise<Seen>,
  ): Promise<string[]> => {
    const failure = matcher === undefined ? undefined : compare(matcher, await read());
    return failure ? [`${name}: ${failure}`] : [];
  };
  const found = await Promise.all([
    fact("text", text, textMismatch, () => textOf(element)),
    fact("value", value, textMismatch, () => element.inputValue({ timeout }).catch(missingIf(/not an <input>/))),
    fact("checked", checked, mismatch, () => element.isChecked({ timeout }).catch(missingIf(/Not a checkbox/))),
    fact("enabled", enabled, mismatch, () => element.isEnabled({ timeout })),
    fact("focused", focused, mismatch, () => element.evaluate((node) => node.matches(":focus"), null, { timeout })),
    fact("inViewport", inViewport, mismatch, () => isInViewport(element)),
    ...Object.entries(attribute).map(([name, matcher]) =>
      fact(
        `attribute ${name}`,
        matcher,
        textMismatch,
        async () => (await element.getAttribute(name, { timeout })) ?? undefined,
      ),
    ),
    ...Object.entries(css).map(([name, matcher]) =>
      fact(`css ${name}`, matcher, textMismatch, () => styleOf(element, name)),
    ),
  ]);
  return found.flat();
}

/** The rendered texts of all matches, in order. */
export async function textsOf({ each, groups }: Matches): Promise<string[]> {
  // The first `evaluateAll` in a page loads Playwright's script once more, which costs more than a few single reads.
  if (each.length <= FEW) return Promise.all(each.map(textOf));
  return (await Promise.all(groups.map(({ all }) => shownTexts(all)))).flat();
}

/** An element's rendered text, with what its shadow roots and frames show. */
export async function textOf(element: Locator): Promise<string> {
  const [rendered, composed] = await Promise.all([
    // An SVG element has no innerText.
    element.innerText({ timeout }).catch(missingIf(/not an HTMLElement/)),
    element.locator("sight=composed").count(),
  ]);
  return rendered === undefined || composed ? (await shownTexts(element)).join(" ") : collapse(rendered);
}

/** How an element shows a text that its rendered text lacks: in a field, or in letters whose case a style has changed. */
export async function otherShowing(element: Locator, text: string): Promise<string | undefined> {
  const [fields, rendered, written] = await Promise.all([
    fieldsShowing(element, text)?.count(),
    textOf(element),
    element.textContent({ timeout }),
  ]);
  if (fields) return "in a field";
  if (!rendered.toLowerCase().includes(text.toLowerCase()) || !written?.includes(text)) return undefined;
  const isRestyled = await element.evaluate(
    (root, part) =>
      [root, ...root.querySelectorAll("*")].some(
        (node) =>
          [...node.childNodes].some((child) => child.nodeValue?.includes(part)) &&
          node.checkVisibility({ visibilityProperty: true }) &&
          getComputedStyle(node).textTransform !== "none",
      ),
    text,
    { timeout },
  );
  return isRestyled ? "in another case, by its style" : undefined;
}

async function shownTexts(elements: Locator): Promise<string[]> {
  const texts = await elements.evaluateAll((nodes) =>
    nodes.map(
      (node) => (window as Probed).__probe?.shownText(node) || (node.checkVisibility() ? "" : node.textContent),
    ),
  );
  return texts.map(collapse);
}

/** Whether a part of it is on the screen now: not scrolled away, in the page or in any pane or frame around it. */
function isInViewport(element: Locator): Promise<boolean> {
  return element.evaluate(
    (node) =>
      new Promise<boolean>((resolve) => {
        const observer = new IntersectionObserver(([seen]) => {
          observer.disconnect();
          resolve((seen?.intersectionRatio ?? 0) > 0);
        });
        observer.observe(node);
      }),
    null,
    { timeout },
  );
}

async function styleOf(element: Locator, name: string): Promise<string | undefined> {
  const property = name.startsWith("--") ? name : name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
  const value = await element.evaluate((node, key) => getComputedStyle(node).getPropertyValue(key), property, {
    timeout,
  });
  // A property that does not exist reads as "", which must not satisfy a `not`.
  return value.trim() || undefined;
}

function collapse(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}

/** An element of the wrong kind has no such value. */
function missingIf(wrongKind: RegExp): (error: unknown) => undefined {
  return (error) => {
    if (!wrongKind.test(String(error))) throw error;
    return undefined;
  };
}
