import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { AxeBuilder } from "@axe-core/playwright";
import { chromium } from "playwright-core";

/** The system's Chromium, or else Playwright's own. */
export function launch() {
  const folders = process.env.PATH.split(delimiter);
  const paths = ["chromium-headless-shell", "chromium"].flatMap((name) => folders.map((folder) => join(folder, name)));
  return chromium.launch({ executablePath: paths.find(existsSync) });
}

/** Opens a page, and collects its errors, its policy's refusals and its requests. */
export async function open(browser, source, options = {}) {
  const page = await (await browser.newContext(options)).newPage();
  const complaints = [];
  const requests = [];
  page.on("console", (message) => complaints.push(message.text()));
  page.on("pageerror", (error) => complaints.push(error.message));
  page.on("request", (request) => requests.push(request.url()));
  await (source.startsWith("http") ? page.goto(source) : page.setContent(source));
  return { page, complaints, requests };
}

export function openEverything(page) {
  return page.evaluate(() => {
    for (const details of document.querySelectorAll("details")) details.open = true;
  });
}

export async function violations(page) {
  const results = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ preload: false, resultTypes: ["violations"] })
    .analyze();
  return results.violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 200)} ${nodes[0].failureSummary}`);
}

export function overflow(page) {
  return page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
}
