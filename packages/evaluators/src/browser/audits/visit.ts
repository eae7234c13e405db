import { type AuditContext, type Evidence, messageOf } from "@sparloop/core";
import type { BrowserContext, Page } from "playwright-core";
import { relative } from "../../checks/origins";
import { shorten } from "../../checks/values";
import { within } from "../../checks/waiting";
import { keepOnApp } from "../other-hosts";
import { wasInterrupted } from "../page-activity";
import { PageFault, type Settling, watchSettling } from "../settling";
import { tabOf } from "../tab";
import { watchTraffic } from "../traffic";
import { measureOverflow, VIEWPORTS } from "./layout";
import { watchPage } from "./network";
import { pathsOf } from "./paths";
import { collectProblems, type Problems, stable } from "./problems";

const LOAD_MS = 30_000;
const AXE_MS = 30_000;

/** What one pass over the app's pages has found. */
export interface Visit {
  /** Each path, with what was found there if that was not a page of its own: `/account (led to /signin)`. */
  stops: string[];
  problems: Problems;
  screenshots: Evidence[];
}

/** One page of a visit. */
interface Stop {
  page: Page;
  path: string;
  settling: Settling;
}

/** Opens each page once, as a visitor who is signed out, and closes the browser context afterwards. */
export async function visitPages(browser: BrowserContext, context: AuditContext): Promise<Visit> {
  const visit: Visit = { stops: [], problems: collectProblems(), screenshots: [] };
  const close = (): Promise<void> => browser.close().catch(() => {});
  context.signal.addEventListener("abort", close);
  try {
    context.signal.throwIfAborted();
    browser.on("dialog", (dialog) => void dialog.dismiss().catch(() => {}));
    for (const path of pathsOf(context.contract)) await visitPage(await browser.newPage(), path, visit, context);
    return visit;
  } catch (error) {
    context.signal.throwIfAborted();
    throw error;
  } finally {
    context.signal.removeEventListener("abort", close);
    await close();
  }
}

async function visitPage(page: Page, path: string, visit: Visit, context: AuditContext): Promise<void> {
  const { app, contract } = context;
  const { problems } = visit;
  const stop = { page, path, settling: watchSettling(page, watchTraffic(page, app, true), context) };
  watchPage(page, { app, contract, path, problems });
  await keepOnApp(await tabOf(page), app, (url) =>
    problems.add("other-hosts", new URL(url).hostname, `${path} leads to ${new URL(url).host}`),
  );
  await page.setViewportSize(VIEWPORTS[0]);

  const refused: string[] = [];
  page.on("response", (response) => {
    const isRefusal = response.status() >= 400 && ["fetch", "xhr"].includes(response.request().resourceType());
    if (isRefusal) refused.push(`${relative(response.url(), app)} answered ${response.status()}`);
  });
  let remark: string | undefined = "no page";

  try {
    if (await open(stop, visit, context)) {
      const reached = relative(page.url(), app);
      remark = reached === relative(new URL(path, app.url), app) ? refused[0] : `led to ${reached}`;
      await inspectLayout(stop, visit, context);
      await stop.settling.answered(page.setViewportSize(VIEWPORTS[0]));
      await inspectAccessibility(stop, visit, context);
    }
  } catch (error) {
    if (error instanceof PageFault) problems.add("page-errors", `${path} hangs`, `On ${path}, ${error.message}`);
    else if (!wasInterrupted(error)) throw error;
  }
  visit.stops.push(remark ? `${path} (${shorten(remark, 100)})` : path);
  // Chromium may never confirm the close of a page that has only just navigated. It goes with its context in any case.
  page.close().catch(() => {});
}

/** Resolves to whether there is a page to look at: a download, a JSON answer or an error page is none. */
async function open({ page, path, settling }: Stop, { problems }: Visit, { app }: AuditContext): Promise<boolean> {
  const response = await page
    .goto(new URL(path, app.url).href, { waitUntil: "commit", timeout: LOAD_MS })
    .catch((error: Error) => {
      if (error.name === "TimeoutError") {
        problems.add("failed-requests", `GET ${stable(path)}`, `${path} did not answer within ${LOAD_MS / 1000} s`);
      } else if (!/net::ERR_|Download is starting/.test(messageOf(error))) throw error;
    });
  if (!response?.ok() || !/html|^$/.test(response.headers()["content-type"] ?? "")) return false;
  await settling.settle();
  await settling.rest();
  return true;
}

async function inspectLayout({ page, path, settling }: Stop, visit: Visit, { evidence }: AuditContext): Promise<void> {
  for (const viewport of VIEWPORTS) {
    const label = `${path} at ${viewport.width}x${viewport.height}`;
    await settling.answered(page.setViewportSize(viewport));
    await settling.rest();
    // The screenshot comes first because it finishes the transitions that the resize has set off.
    const shot = page.screenshot({ type: "jpeg", quality: 80, scale: "css", animations: "disabled", timeout: 0 });
    const data = await settling.answered(shot);
    if (evidence) visit.screenshots.push(await evidence.save({ kind: "screenshot", label, extension: "jpg", data }));

    const overflow = await settling.answered(page.evaluate(measureOverflow));
    if (!overflow) continue;
    const cause = overflow.culprits.length > 0 ? `, because of ${overflow.culprits.join(", ")}` : "";
    visit.problems.add("overflow", label, `${label} scrolls sideways by ${overflow.pixels} px${cause}`);
  }
}

async function inspectAccessibility(
  { page, path }: Stop,
  { problems }: Visit,
  { signal }: AuditContext,
): Promise<void> {
  const { AxeBuilder } = await import("@axe-core/playwright");
  const analysis = new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ["violations"] })
    .withTags(["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"])
    .analyze();
  // This audit only informs, so its trouble with a page must not become an error of the gates that share the visit.
  const result = await within(analysis, { ms: AXE_MS, signal, late: () => "it took too long" }).catch(messageOf);
  signal.throwIfAborted();
  if (typeof result === "string") {
    return problems.add("accessibility", `${path} unchecked`, `${path} could not be checked: ${result}`);
  }
  for (const { id, help, impact, nodes } of result.violations) {
    const places = nodes.slice(0, 3).map(({ target }) => target.join(" "));
    const more = nodes.length > places.length ? ` and ${nodes.length - places.length} more` : "";
    problems.add(
      "accessibility",
      `${path} ${id}`,
      `On ${path}: ${help} (${id}, ${impact}): ${places.join(", ")}${more}`,
    );
  }
}
