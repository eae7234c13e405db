/** The part of the support file that finds elements, and holds them against what is expected. */
export const TARGETS = String.raw`
// Targets. One is { role and name, label, placeholder, text, testId or css }, with hasText, within, nth and exact.

function candidates(scope, { role, name, label, placeholder, text, testId, css }, exact) {
  if (role !== undefined) return scope.getByRole(role, { name, exact });
  if (label !== undefined) return scope.getByLabel(label, { exact });
  if (placeholder !== undefined) return scope.getByPlaceholder(placeholder, { exact });
  if (text !== undefined) return scope.getByText(text, { exact });
  return testId !== undefined ? scope.getByTestId(testId) : scope.locator("css=" + css);
}

/** The rendered matches. "strict" names the parts of the target that must match exactly. */
function locate(page, target, strict = []) {
  const exact = (part) => target.exact || (target.nth === undefined && strict.includes(part));
  const outer = target.nth === undefined && strict.includes("within") ? strict.concat("name", "hasText") : [];
  const scope = target.within ? locate(page, target.within, outer) : page;
  let found = candidates(scope, target, exact("name")).filter({ visible: true });
  if (target.hasText !== undefined) {
    found = found.filter({ hasText: target.hasText });
    const whole = new RegExp("^\\s*" + inRegExp(target.hasText.trim()).replace(/\s+/g, "\\s+") + "\\s*$");
    const part = page.getByText(target.hasText, { exact: true });
    if (exact("hasText")) found = found.filter({ hasText: whole }).or(found.filter({ has: part }));
  }
  return target.nth === undefined ? found : found.nth(target.nth);
}

/** The only match, or else the only exact one. */
async function theOne(page, target) {
  for (const strict of [[], ["name"], ["hasText"], ["name", "hasText"], ["within"], ["name", "hasText", "within"]]) {
    if ((await locate(page, target, strict).count()) === 1) return locate(page, target, strict);
  }
  const seen = await locate(page, target).allTextContents();
  throw new Error("expected one " + JSON.stringify(target) + ", saw " + seen.length + ": " + JSON.stringify(seen));
}

const denies = (matcher) =>
  isRecord(matcher) ? "not" in matcher || matcher.exists === false || matcher.length === 0 : matcher === "";

/** Holds the page against what is expected, and says whether that rested on something being absent. */
async function look(page, target, { visible, count, texts, ...ofOne }) {
  const [name, all, needsOne] = [JSON.stringify(target), locate(page, target), Object.keys(ofOne).length > 0];
  const textsOf = async (matches) =>
    (await matches.evaluateAll((nodes) => nodes.map((node) => node.innerText ?? node.textContent))).map((seen) =>
      seen.replace(/\s+/g, " ").trim(),
    );
  const found = await all.count();
  match(name + " visible", visible ?? (needsOne || count !== undefined || texts !== undefined ? undefined : true), found > 0);
  match(name + " count", count, found, true);
  if (texts !== undefined) match(name + " texts", texts, await textsOf(all), true);

  const { text, value, checked, enabled, focused, attribute = {}, css = {} } = ofOne;
  const element = needsOne && (await theOne(page, target));
  const fact = async (what, matcher, read, textual) =>
    matcher !== undefined && match(name + " " + what, matcher, (await read().catch(() => undefined)) ?? undefined, textual);
  await fact("text", text, async () => (await textsOf(element))[0], true);
  await fact("value", value, () => element.inputValue(), true);
  await fact("checked", checked, () => element.isChecked());
  await fact("enabled", enabled, () => element.isEnabled());
  await fact("focused", focused, () => element.evaluate((node) => node.matches(":focus")));
  for (const [key, matcher] of Object.entries(attribute)) await fact(key, matcher, () => element.getAttribute(key), true);
  for (const [key, matcher] of Object.entries(css)) {
    const property = key.startsWith("--") ? key : key.replace(/[A-Z]/g, (letter) => "-" + letter.toLowerCase());
    const read = (node, wanted) => getComputedStyle(node).getPropertyValue(wanted).trim() || undefined;
    await fact(key, matcher, () => element.evaluate(read, property), true);
  }
  return found === 0 || count?.lte !== undefined || [count, texts, text, value, ...Object.values(attribute), ...Object.values(css)].some(denies);
}
`;
