import { PAGE_CLOCK } from "../../browser/page-clock";
import { UNASKED_PERMISSIONS } from "../../browser/permissions";

/** The part of the support file with the steps that use a page. */
export const PAGES = String.raw`
// Pages.

/** Runs in the page, and keeps the times at which its timers are due. */
function trackTimers() {
  const [due, set, clear, now] = [new Map(), window.setTimeout, window.clearTimeout, Date.now];
  window.setTimeout = (callback, ms, ...rest) => {
    const id = set(callback, ms, ...rest);
    due.set(id, now() + (Number(ms) || 0));
    set(() => due.delete(id), ms);
    return id;
  };
  window.clearTimeout = (id) => (due.delete(id), clear(id));
  window.__timerDueBefore = (time) => [...due.values()].some((at) => at < time);
}

/** Runs in the page, and lets its time be moved. Unlike page.clock, it leaves timers and their exceptions visible. */
${PAGE_CLOCK}

async function openPage({ app, errors, context }) {
  const page = await (await context()).newPage();
  const open = new Map();
  let actedAt = 0;
  await page.addInitScript("(" + trackTimers + ")(); (" + pageClock + ")()");
  // A person's browser allows these without asking. One that does not know their names needs no grant.
  await page.context().grantPermissions(${JSON.stringify(UNASKED_PERMISSIONS)}).catch(() => {});
  page.on("dialog", (dialog) => dialog.accept(dialog.defaultValue()).catch(() => {}));
  page.on("pageerror", (error) => errors.push("uncaught " + error));
  page.on("requestfinished", (request) => open.delete(request)).on("requestfailed", (request) => open.delete(request));
  page.on("request", (request) => {
    // A request that is open for longer than this is taken for a long poll.
    const ownMs = request.isNavigationRequest() ? 15_000 : request.method() === "GET" ? 5000 : 10_000;
    const patienceMs = app.owns(request.url()) ? ownMs : 2000;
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

function pageSteps(session) {
  const { app, rests, vars } = session;
  let [opening, devtools, offset, lostPaths] = [undefined, undefined, 0, undefined];
  const tab = () => (opening ??= openPage(session).then((opened) => (rests.push(opened.rest), opened)));
  const act = (action) => async (...values) => {
    const { page, settle } = await tab();
    try {
      await action(page, ...values);
    } catch (error) {
      // The action was done, and only the page that it leads to is slow.
      if (!/waiting for scheduled navigations.*\s*$/.test(error.message)) throw error;
    }
    await settle();
  };
  const find = (page, target, timeoutMs) => eventually(() => theOne(page, target), timeoutMs);
  /** How long an action may take once its element is there. */
  const timeFor = (timeoutMs = 5000) => Math.max(timeoutMs, 1000);
  const on = (action) =>
    act(async (page, target, fields = {}) =>
      action(await find(page, target, fields.timeoutMs), { ...fields, timeout: timeFor(fields.timeoutMs) }, page),
    );
  // Whatever its status, a page is a page: a test may be about the 404.
  const navigate = (go) =>
    act((...values) => go(...values).catch((error) => /RESPONSE_CODE_FAILURE|another navigation/.test(error) || Promise.reject(error)));
  const addressOf = (page) => {
    const { href, pathname, search, hash } = new URL(page.url());
    return app.owns(href) ? pathname + search + hash : href;
  };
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
    media: act((page, { colorScheme, reducedMotion }) =>
      page.emulateMedia({ colorScheme, reducedMotion: { true: "reduce", false: "no-preference" }[reducedMotion] }),
    ),
    clock: act(async (page, { time, timeZone, advanceMs = 0 }) => {
      if (timeZone) {
        const timezoneId = new Intl.DateTimeFormat("en", { timeZone }).resolvedOptions().timeZone;
        devtools ??= await page.context().newCDPSession(page);
        await devtools.send("Emulation.setTimezoneOverride", { timezoneId });
      }
      const start = time ? (await page.evaluate((given) => Date.parse(given), time)) - Date.now() : offset;
      if (Number.isNaN(start)) throw new Error(time + " is not a date and a time");
      offset = start + advanceMs;
      await page.addInitScript("(" + pageClock + ")().startAt(" + offset + ")");
      await page
        .evaluate("(" + pageClock + ")().move(" + start + ", " + advanceMs + ")")
        .catch((error) => /context was destroyed/.test(error) || Promise.reject(error));
    }),
    offline: act(async (page, { path, offline = true } = {}) => {
      if (path === undefined) return (offline || lostPaths?.clear(), page.context().setOffline(offline));
      if (!lostPaths) {
        lostPaths = new Set();
        const spellings = ({ pathname, search }) => [pathname + search, unescape(pathname + search.replaceAll("+", " "))];
        const isLost = (url) => [...lostPaths].some((lost) => spellings(url).some((spelling) => spelling.includes(lost)));
        // A page's own route would not see what a service worker sends for it.
        await page.context().route(isLost, (route) => route.abort("connectionfailed"));
      }
      lostPaths[offline ? "add" : "delete"](path);
    }),
    screenshot: act(async (page, name) => test.info().attach(name, { body: await page.screenshot(), contentType: "image/png" })),
    click: on((element, { count, button, position, timeout }) => element.click({ clickCount: count, button, position, timeout })),
    hover: on((element, { position, timeout }) => element.hover({ position, timeout })),
    fill: on((element, { value, timeout }) => element.fill(String(value), { timeout })),
    select: on((element, { value, timeout }) => element.selectOption(String(value), { timeout })),
    press: act(async (page, key, { target, timeoutMs } = {}) => (target ? await find(page, target, timeoutMs) : page.keyboard).press(key)),
    drag: on(async (element, { to, position, toPosition, timeoutMs, timeout }, page) =>
      element.dragTo(await find(page, to, timeoutMs), { sourcePosition: position, targetPosition: toPosition, steps: 8, timeout }),
    ),
    check: on(async (element, { checked = true, timeout }) => {
      if ((await element.isChecked()) === checked) return;
      // A styled box may be covered by its label, show its state late, or leave the page once it is ticked.
      const box = await element.elementHandle();
      await element.click({ timeout }).catch(async (error) => {
        const label = (await box.evaluateHandle((input) => input.labels?.[0])).asElement();
        return label ? label.click({ timeout }) : Promise.reject(error);
      });
      // The server may yet refuse it.
      await (await tab()).settle();
      await eventually(async () => match("checked", checked, await box.isChecked().catch(() => checked)), timeout);
    }),
    upload: act(async (page, target, { name, content, encoding, timeoutMs }) => {
      const file = { name, mimeType: "", buffer: Buffer.from(content, encoding) };
      const scope = target.within ? locate(page, target.within) : page;
      const input = candidates(scope, target, target.exact).and(page.locator("input[type=file]"));
      // A file input is often hidden behind its label.
      if ((await input.count()) === 1) return input.setInputFiles(file);
      const element = await find(page, target, timeoutMs);
      const timeout = timeFor(timeoutMs);
      const [chooser] = await Promise.all([page.waitForEvent("filechooser", { timeout }), element.click({ timeout, noWaitAfter: true })]);
      await chooser.setFiles(file);
    }),
    download: on(async (element, { expect = {}, timeout }, page) => {
      const [file] = await Promise.all([page.waitForEvent("download", { timeout }), element.click({ timeout, noWaitAfter: true })]);
      const content = new TextDecoder().decode(readFileSync(await file.path()));
      match("the file's name", expect.name, file.suggestedFilename(), true);
      // CRLF reads as LF, unless the test is about that.
      const keepsReturns = JSON.stringify(expect.text ?? "").includes("\\r");
      matchOutput("the file's text", expect.text, keepsReturns ? content : content.replaceAll("\r\n", "\n"));
    }),
    async save(variable, { target, attribute, matches, timeoutMs } = {}) {
      const { page, rest } = await tab();
      const read = (node, name) => {
        if (name) return node.getAttribute(name) ?? "";
        return node.matches("input, textarea, select") ? node.value : (node.innerText ?? node.textContent).replace(/\s+/g, " ").trim();
      };
      await rest();
      await expectation(async () => {
        const whole = target ? await (await theOne(page, target)).evaluate(read, attribute) : addressOf(page);
        const found = matches === undefined ? [whole] : new RegExp(matches).exec(whole);
        vars[variable] = found?.[found.length > 1 ? 1 : 0];
        if (!vars[variable]) throw new Error("there is nothing to save as " + variable + " in " + JSON.stringify(whole));
      }, timeoutMs);
    },
    expect: (target, { timeoutMs, ...expected } = {}) => expectation((page) => look(page, target, expected), timeoutMs),
    expectUrl: (path, { timeoutMs } = {}) =>
      expectation((page) => {
        match("the URL", path, addressOf(page), true);
        return denies(path);
      }, timeoutMs),
  };
}
`;
