/** The part of the support file with the steps that use a page. */
export const PAGES = String.raw`
// Pages. A target is { role and name, label, placeholder, text, testId or css }, with hasText, within, nth and exact.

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

/** Runs in the page, and keeps the times at which its timers are due. */
function trackTimers() {
  const [due, set, clear] = [new Map(), window.setTimeout, window.clearTimeout];
  window.setTimeout = (callback, ms, ...rest) => {
    const id = set(callback, ms, ...rest);
    due.set(id, Date.now() + (Number(ms) || 0));
    set(() => due.delete(id), ms);
    return id;
  };
  window.clearTimeout = (id) => (due.delete(id), clear(id));
  window.__timerDueBefore = (time) => [...due.values()].some((at) => at < time);
}

async function openPage({ app, errors, context }) {
  const page = await (await context()).newPage();
  const open = new Map();
  let actedAt = 0;
  await page.addInitScript(trackTimers);
  page.on("dialog", (dialog) => dialog.accept(dialog.defaultValue()).catch(() => {}));
  page.on("pageerror", (error) => errors.push("uncaught " + error));
  page.on("requestfinished", (request) => open.delete(request)).on("requestfailed", (request) => open.delete(request));
  page.on("request", (request) => {
    // A request that is open for longer than this is taken for a long poll.
    const patienceMs = !app.owns(request.url()) ? 2000 : request.method() === "GET" ? 5000 : 10_000;
    if (!["eventsource", "media", "ping"].includes(request.resourceType())) open.set(request, Date.now() + patienceMs);
  });
  page.on("response", (response) => {
    const [request, { "content-type": type = "" }] = [response.request(), response.headers()];
    if (open.has(request) && request.resourceType() === "fetch") open.set(request, Date.now() + (/event-stream/.test(type) ? 0 : 250));
    if (response.status() >= 500 && app.owns(response.url())) errors.push(response.url() + " answered " + response.status());
  });

  const awaited = () => [...open.values()].some((until) => until > Date.now());
  const busy = (horizon) =>
    page.evaluate((time) => document.readyState === "loading" || window.__timerDueBefore?.(time), horizon).catch(() => true);
  /** Waits for the requests under way, and for timers that are due before the horizon. A page that polls gets 3 s. */
  const wait = async (horizon) => {
    const deadline = Date.now() + 3000;
    do {
      const until = new Map(open);
      while ([...until].some(([request]) => open.get(request) > Date.now())) await delay(10);
      await delay(20);
    } while (((await busy(horizon)) || awaited()) && Date.now() < deadline);
  };
  return { page, settle: () => wait((actedAt = Date.now()) + 60), rest: () => wait(actedAt + 2000) };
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
  match(name + " count", count, found);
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
  return found === 0 || count?.lte !== undefined || [count, texts, text, value, ...Object.values(attribute)].some(denies);
}

function pageSteps(session) {
  const { app, rests } = session;
  let opening;
  const tab = () => (opening ??= openPage(session).then((opened) => (rests.push(opened.rest), opened)));
  const act = (action) => async (...values) => {
    const { page, settle } = await tab();
    await action(page, ...values);
    await settle();
  };
  const find = (page, target, timeoutMs) => eventually(() => theOne(page, target), timeoutMs);
  const on = (action) =>
    act(async (page, target, fields = {}) => action(await find(page, target, fields.timeoutMs), fields, page));
  // Whatever its status, a page is a page: a test may be about the 404.
  const navigate = (go) =>
    act((...values) => go(...values).catch((error) => /RESPONSE_CODE_FAILURE|another navigation/.test(error) || Promise.reject(error)));
  /** An absence counts only on a page that has come to rest. */
  const expectation = async (attempt, timeoutMs) => {
    const { page, rest } = await tab();
    if (page.url() === "about:blank") throw new Error("no page is open: start with a goto for this user");
    await eventually(async () => (await attempt(page)) && (await rest(), await attempt(page)), timeoutMs);
  };

  return {
    goto: navigate((page, path, { service } = {}) => page.goto(app.resolve(path, service), { waitUntil: "commit" })),
    reload: navigate((page) => page.reload({ waitUntil: "commit" })),
    back: navigate((page) => page.goBack({ waitUntil: "commit" })),
    viewport: act((page, size) => page.setViewportSize(size)),
    screenshot: act(async (page, name) => test.info().attach(name, { body: await page.screenshot(), contentType: "image/png" })),
    click: on((element, { count, button, position }) => element.click({ clickCount: count, button, position })),
    hover: on((element, { position }) => element.hover({ position })),
    fill: on((element, { value }) => element.fill(String(value))),
    select: on((element, { value }) => element.selectOption(String(value))),
    press: act(async (page, key, { target, timeoutMs } = {}) => (target ? await find(page, target, timeoutMs) : page.keyboard).press(key)),
    drag: on(async (element, { to, position, toPosition }, page) =>
      element.dragTo(await find(page, to), { sourcePosition: position, targetPosition: toPosition, steps: 8 }),
    ),
    check: on(async (element, { checked = true }) => {
      if ((await element.isChecked()) === checked) return;
      // A styled box may be covered by its label, show its state late, or leave the page once it is ticked.
      const box = await element.elementHandle();
      await element.click().catch(async (error) => {
        const label = (await box.evaluateHandle((input) => input.labels?.[0])).asElement();
        return label ? label.click() : Promise.reject(error);
      });
      await eventually(async () => match("checked", checked, await box.isChecked().catch(() => checked)));
    }),
    upload: act(async (page, target, { name, content, timeoutMs }) => {
      const file = { name, mimeType: "", buffer: Buffer.from(content) };
      const scope = target.within ? locate(page, target.within) : page;
      const input = candidates(scope, target, target.exact).and(page.locator("input[type=file]"));
      // A file input is often hidden behind its label.
      if ((await input.count()) === 1) return input.setInputFiles(file);
      const element = await find(page, target, timeoutMs);
      const [chooser] = await Promise.all([page.waitForEvent("filechooser"), element.click()]);
      await chooser.setFiles(file);
    }),
    expect: (target, { timeoutMs, ...expected } = {}) => expectation((page) => look(page, target, expected), timeoutMs),
    expectUrl: (path, { timeoutMs } = {}) =>
      expectation((page) => {
        const { href, pathname, search, hash } = new URL(page.url());
        match("the URL", path, app.owns(href) ? pathname + search + hash : href, true);
        return denies(path);
      }, timeoutMs),
  };
}
`;
