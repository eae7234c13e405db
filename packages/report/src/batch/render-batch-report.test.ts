import { afterAll, expect, it } from "vitest";
import { launch, open, overflow, violations } from "../../test/chromium";
import { sampleBatch } from "../../test/sample-batch";
import { hostile } from "../../test/sample-run";
import { renderBatchReport } from "./render-batch-report";

const browser = await launch();
afterAll(() => browser.close());

it("compares the configurations, and lists each run", async () => {
  const { page, complaints } = await open(browser, renderBatchReport(sampleBatch()));
  const cells = (name) => page.locator("#configurations tr", { hasText: name }).locator("td").allInnerTexts();
  expect(await page.locator("h1").innerText()).toBe("2 of 3 runs passed, and 3 more have no verdict.");
  expect(await cells("sprints")).toEqual(["100%", "2 of 2", "1", "7.0", "$25.00", "$25.00", "25 min"]);
  expect(await cells("single")).toEqual(["0%", "0 of 1", "1", "1.0", "≥ $8.00", "–", "8 min"]);
  expect(await page.locator("#runs td:nth-child(2)").allInnerTexts()).toEqual([
    "passed",
    "failed",
    "passed",
    "stopped",
    "error",
    "not started",
  ]);
  const grid = (await page.locator("#jobs td").allInnerTexts()).map((text) => text.replace(/\s+/g, " "));
  expect(grid).toEqual(["passed", "failed search", "", "passed", "stopped", "", "error", "", "not started"]);
  expect(await page.locator("#jobs a").getAttribute("href")).toBe("reports/recipes%20%232.html");
  expect(await page.locator("#runs").innerText()).toContain('search Step 3: no "Leek soup"');
  expect([...complaints, ...(await violations(page))]).toEqual([]);
});

it("keeps text as text, in the dark and at phone width", async () => {
  const { page } = await open(browser, renderBatchReport(sampleBatch(hostile)), {
    colorScheme: "dark",
    viewport: { width: 375, height: 800 },
  });
  expect(await page.locator("img, script").count()).toBe(0);
  expect(await page.locator("#runs").innerText()).toContain(hostile("The folder cannot be written."));
  expect(await overflow(page)).toBe(0);
  expect(await violations(page)).toEqual([]);
});

it("renders an empty batch", () => {
  expect(renderBatchReport([])).toContain("0 of 0 runs passed");
});
