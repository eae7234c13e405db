import { get } from "node:http";
import { afterAll, expect, it, onTestFinished } from "vitest";
import { launch, open } from "../../test/chromium";
import { hostile, sampleRun } from "../../test/sample-run";
import { watchReport } from "./watch-report";

const browser = await launch();
afterAll(() => browser.close());

async function watch(run) {
  const server = await watchReport(run);
  onTestFinished(() => server.close());
  return server;
}

it("follows the journal, and keeps what the reader has opened, focused and scrolled to", async () => {
  const run = sampleRun({ say: hostile });
  const later = run.journal.splice(run.journal.findIndex(({ type }) => type === "round.evaluated") + 1);
  const { page, complaints } = await open(browser, (await watch(run)).url);
  const row = page.locator("#grid > details", { hasText: "Only its author" });
  await row.locator("> summary").click();
  await row.evaluate((element) => element.scrollIntoView());
  expect(await page.locator("#scores").count()).toBe(0);

  run.journal.push(...later);
  await page.locator("h1 .passed").waitFor();
  expect(await row.getByText("Rounds 1.3 to 3.1").isVisible()).toBe(true);
  expect(await row.locator("> summary:focus").count()).toBe(1);
  expect(Math.abs((await row.boundingBox()).y)).toBeLessThan(2);
  expect(await page.locator("main > *").evaluateAll((all) => all.slice(0, 4).map(({ id }) => id))).toEqual([
    "verdict",
    "grounds",
    "scores",
    "criteria",
  ]);
  expect(
    await page
      .locator(".picture")
      .last()
      .evaluate((picture) => getComputedStyle(picture).content),
  ).toContain("data:image/");
  expect(await page.locator("#planted").count()).toBe(0);
  expect(complaints).toEqual([]);
});

it("says so while the store cannot be read, and then goes on", async () => {
  const run = sampleRun();
  const { page } = await open(browser, (await watch(run)).url);
  const { read } = run.store;
  run.store.read = () => Promise.reject(new Error("The disk is gone."));
  await page.getByText("no longer up to date. The disk is gone.").waitFor();
  run.store.read = read;
  await page.getByText("no longer up to date").waitFor({ state: "hidden" });
  expect(await page.locator("h1").innerText()).toBe("Larder: passed.");
});

it("answers only to its own host names and its whole address, until it is closed", async () => {
  const server = await watch(sampleRun());
  const status = (url, headers) =>
    new Promise((resolve, reject) =>
      get(url, { headers, agent: false }, (response) => resolve(response.resume().statusCode)).on("error", reject),
    );
  expect(await status(server.url)).toBe(200);
  expect(await status(server.url, { host: "localhost.example.test" })).toBe(403);
  expect(await status(new URL("/", server.url))).toBe(404);
  await server.close();
  await expect(status(server.url)).rejects.toThrow("ECONNREFUSED");
});

it("refuses a port that is taken, and a run that does not exist", async () => {
  const port = Number(new URL((await watch(sampleRun())).url).port);
  await expect(watchReport({ ...sampleRun(), port })).rejects.toThrow(`cannot be served on port ${port}`);
  await expect(watchReport({ ...sampleRun(), runId: "other" })).rejects.toThrow('no run "other"');
});
