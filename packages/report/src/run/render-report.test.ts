import { randomBytes } from "node:crypto";
import { afterAll, describe, expect, it } from "vitest";
import { launch, open, openEverything, overflow, violations } from "../../test/chromium";
import { gate, recorder } from "../../test/recorder";
import { hostile, sampleRun } from "../../test/sample-run";
import { renderReport } from "./render-report";

const browser = await launch();
afterAll(() => browser.close());
const sample = await renderReport(sampleRun());
const works = { id: "works", description: "It works", checks: [{ steps: [{ do: "request", path: "/" }] }] };

async function textOf(run, selector = "main") {
  const { page } = await open(browser, await renderReport(run));
  await openEverything(page);
  return page.locator(selector).innerText();
}

describe("the report of a finished run", async () => {
  const { page, complaints, requests } = await open(browser, sample);

  it("gives the verdict, and counts the grounds for it", async () => {
    expect(await page.locator("h1").innerText()).toBe("Larder: passed.");
    const grounds = await page.locator("#grounds").innerText();
    expect(grounds).toContain("9 of 9 checks passed");
    // Of the nine, one came from a finding and one from an amendment.
    expect(grounds).toContain("7 checks failed before the work");
    expect(grounds).toContain("3 of 3 hidden checks passed");
    expect(grounds).toMatch(/1 finding .* 1 fixed/);
    expect(grounds).toContain("1 regression");
    expect(grounds).toContain("“Search” was not agreed");
    expect(grounds).not.toContain("outside a sandbox");
  });

  it("marks pivots and best rounds among the scores", async () => {
    const spoken = await page.locator("svg.chart").getAttribute("aria-label");
    expect(spoken).toContain("Round 1.3: 6.1. Round 1.4: 8.1, pivot, best. Round 2.1: 7.6.");
  });

  it("opens a criterion onto its steps, the one that failed, and the evidence", async () => {
    const row = page.locator("#grid > details", { hasText: "Quantities scale" });
    expect(await row.getByRole("img", { name: "Round 2.1: regression" }).count()).toBe(1);
    expect(await row.locator(".broke").isVisible()).toBe(false);
    await row.locator("> summary").click();
    expect(await row.locator(".broke").innerText()).toMatch(/^expect target/);
    expect(await row.innerText()).toMatch(/Rounds 1.2 to 1.4 passed/);
    expect(await row.innerText()).toContain("evidence/4/trace.zip");
    expect(await row.getByRole("img", { name: "The page at the failure" }).count()).toBe(2);
    await row.getByRole("link", { name: "the same as above" }).first().click();
    await expect.poll(() => page.getByText("No recipes yet").isVisible()).toBe(true);
  });

  it("tags findings, and flaky, hidden and amended checks", async () => {
    const tags = (text) => page.locator("#grid summary.row", { hasText: text }).locator(".tag").allTextContents();
    expect(await tags("double click")).toEqual(["finding"]);
    expect(await tags("by ingredient")).toEqual(["flaky", "hidden"]);
    expect(await tags("pantry")).toEqual(["amended"]);
  });

  it("shows screenshots, diffs, rulings and spend", async () => {
    await openEverything(page);
    const pictures = page.locator("#screenshots .picture");
    // An open picture has its own size: one pixel and its border.
    expect(await pictures.evaluateAll((all) => all.map((picture) => picture.clientWidth))).toEqual(Array(7).fill(1));
    expect(await page.locator("#round-2-1 ins").allInnerTexts()).toEqual(["+render(recipes, 5);"]);
    expect(await page.locator("#amendments").innerText()).toContain("staples are never missing");
    expect(await page.getByRole("row", { name: "generator" }).innerText()).toContain("$27.80");
  });

  it("holds each piece of evidence once, and no trace", () => {
    expect(sample.split("data:image/png")).toHaveLength(2);
    expect(sample.split("No recipes yet")).toHaveLength(2);
    expect(sample).not.toContain("the bytes of a trace");
  });

  it("needs no network, and its policy refuses a script", async () => {
    expect(await page.evaluate(async () => (await document.fonts.load("1em Newsreader")).length)).toBe(1);
    expect([...complaints, ...requests]).toEqual([]);
    const tampered = await open(browser, sample.replace("<main>", "<main><script>document.title = 'ran'</script>"));
    expect(await tampered.page.title()).toBe("Larder: passed · Sparloop");
  });
});

it.each([
  ["light", 1280],
  ["dark", 375],
])("passes axe and fits the window, in %s at %i px", async (colorScheme, width) => {
  const { page } = await open(browser, sample, { colorScheme, viewport: { width, height: 800 } });
  await openEverything(page);
  expect(await violations(page)).toEqual([]);
  expect(await overflow(page)).toBe(0);
});

it("keeps every text from a user, a model or an app as text", async () => {
  const run = sampleRun({ say: hostile });
  run.add("isolation.lost", { role: "generator", agent: hostile("agent") });
  run.add("run.ended", { status: "stopped", reason: hostile("reason"), message: hostile("message") });
  const { page, complaints } = await open(browser, await renderReport(run), { viewport: { width: 375, height: 800 } });
  await openEverything(page);
  expect(await page.locator("img, script, #planted").count()).toBe(0);
  expect(await page.locator("#verdict").innerText()).toContain(hostile("message"));
  expect(await page.title()).toContain(hostile("Larder"));
  expect(complaints).toEqual([]);
  expect(await overflow(page)).toBe(0);
});

it("rests on the best round, and not the last, and names what was not met", async () => {
  const other = { ...works, id: "other" };
  const run = recorder({ isolation: "none", contract: { criteria: [works, other] } });
  const failed = { status: "failed", feedback: "no" };
  run.agree(1, "All", { criteria: [works, other] }, { unproven: [{ criterion: "works", index: 0, problem: "green" }] });
  run.round(1, 1, [gate(works), gate(other, failed)]);
  run.round(1, 2, [gate(works, failed), gate(other, failed)]);
  run.add("sprint.ended", { sprint: 1, passed: false, best: 1 });
  run.add("run.ended", { status: "failed" });
  const text = await textOf(run);
  expect(text).toContain("Not met in round 1: other.");
  expect(text).toContain("1 check failed before the work");
  expect(text).toContain("Gates passed");
  expect(text).toContain("outside a sandbox");
});

it("does not claim that a guard, a superseding check or one that could not be run failed before the work", async () => {
  const run = recorder();
  const kept = { ...works, id: "kept", checks: [...works.checks, { guard: true, steps: [{ do: "expectNoErrors" }] }] };
  const superseding = { ...works, checks: [{ steps: [{ do: "request", path: "/login" }] }] };
  run.agree(1, "First", { criteria: [works, kept] });
  const unrun = { ...works, id: "unrun" };
  run.agree(2, "Second", { criteria: [superseding, kept, unrun] }, { untried: [{ criterion: "unrun", index: 0 }] });
  run.round(2, 1, [gate(superseding), gate(kept), gate(unrun)]);
  expect(await textOf(run, "#grounds")).toMatch(/4 of 4 checks passed.*\s+1 check failed before the work/);
});

it("does not claim that an inherited check failed before the work", async () => {
  const run = recorder({ project: { contract: { criteria: [works] } } });
  const added = { ...works, id: "added" };
  run.agree(1, "First", { criteria: [works, added] });
  run.round(1, 1, [gate(works), gate(added)]);
  expect(await textOf(run, "#grounds")).toMatch(/2 of 2 checks passed.*\s+1 check failed before the work/);
});

it("never shows an unknown price as zero", async () => {
  const run = recorder();
  run.add("usage", { role: "generator", step: "build", inputTokens: 10, outputTokens: 1 });
  run.add("usage", { role: "planner", step: "plan", usd: 1.5, inputTokens: 10, outputTokens: 1 });
  const text = await textOf(run, "#cost");
  expect(text).toMatch(/generator\s+unknown/);
  expect(text).toMatch(/whole run\s+≥ \$1\.50/);
});

it("renders a journal that was cut at any entry as unfinished", async () => {
  const run = sampleRun();
  while (run.journal.length > 1) {
    run.journal.pop();
    const report = (await renderReport(run)).split("<main>")[1];
    expect(report).toContain("unfinished.");
    expect(report).not.toMatch(/undefined|NaN|\[object/);
  }
});

it("says which files the store has lost", async () => {
  const run = sampleRun();
  run.files.clear();
  expect(await textOf(run)).toContain("evidence/7/home.png, missing from the store");
});

it("stays small for a long run, and keeps the best round's evidence", async () => {
  const run = recorder();
  run.agree(1, "All", { criteria: [works] });
  const long = "x".repeat(400_000);
  for (let round = 1; round <= 60; round++) {
    const evidence = [
      { kind: "screenshot", label: "Home", name: run.keep(`${round}.png`, randomBytes(900_000)) },
      { kind: "text", label: "Log", name: run.keep(`${round}.txt`, round + long) },
    ];
    run.round(1, round, [gate(works, { status: "failed", feedback: `<${round}>${long}`, evidence })], {
      diff: round + long,
      summary: long,
    });
  }
  run.add("sprint.ended", { sprint: 1, passed: false, best: 2 });
  const report = await renderReport(run);
  expect(report.length).toBeLessThan(15_000_000);
  expect(report.includes(run.files.get("2.png").toString("base64"))).toBe(true);
  expect(report.includes("&#60;2&#62;")).toBe(true);
  expect(report.includes("left out to keep this report small")).toBe(true);
});

it("names a changed file in full, whatever its path holds", async () => {
  const run = recorder();
  run.agree(1, "All", { criteria: [works] });
  const diff = 'diff --git a/plan b/é.md b/plan b/é.md\n@@ -0,0 +1 @@\n+1\ndiff --git "a/x\\ty" "b/x\\ty"\n';
  run.round(1, 1, [gate(works)], { diff });
  expect(await textOf(run, "#changes")).toMatch(/^plan b\/é\.md \+1.*^x\\ty \+0/ms);
});

it("names the runs that there are when asked for another", async () => {
  await expect(renderReport({ ...sampleRun(), runId: "lardr" })).rejects.toThrow(/no run "lardr".*larder-1/);
});
