import { expect, test } from "vitest";
import { gate, recorder } from "../../test/recorder";
import { sampleRun } from "../../test/sample-run";
import { renderReport } from "./render-report";

const markdownOf = (run) => renderReport({ ...run, format: "markdown" });
const criterion = (id) => ({ id, description: `Case ${id} holds. ${"x".repeat(150)}`, checks: [{ steps: [] }] });

test("a pull request's description says what changed, what was observed and what was amended", async () => {
  const text = await markdownOf(sampleRun());
  expect(text).toMatch(/^# Larder\n.*\*\*passed\*\*, after 7 rounds/s);
  expect(text).toMatch(
    /## What changed\n\n- \*\*Recipes and accounts\*\*\n {2}- In round 1, the generator says: Reworked/,
  );
  expect(text).toContain("- **9 of 9 checks passed** on a clean checkout of ");
  expect(text).toContain("- **pantry** (dispute upheld): The spec says that staples are never missing.");
  expect(text).not.toMatch(/Crème|\/srv|\$\d|## Not met/);
});

test("a model's words add no markup, mention nobody and close no issue", async () => {
  const text = await markdownOf(
    sampleRun({ say: (words) => `${words}\n## Fixes #12 @ann <img src=x> [a](https://b)` }),
  );
  expect(text).not.toMatch(/^## Fixes|#12|@ann|[^\\]<img|[^\\]\[a|https:\/\//m);
  expect(text).toContain("\\<img src=x\\>");
});

test("a failed run of a thousand criteria names what was not met, and fits a description", async () => {
  const run = recorder();
  const criteria = Array.from({ length: 1000 }, (_, index) => criterion(`c${index}`));
  run.agree(1, "All", { criteria });
  run.round(
    1,
    1,
    criteria.map((one, index) => gate(one, index % 2 ? { status: "failed", feedback: "saw 500" } : {})),
  );
  run.add("run.ended", { status: "failed" });
  const text = await markdownOf(run);
  expect(text).toMatch(/## Not met\n\n- Case c1 holds.*: saw 500\n/);
  expect(text).toMatch(/- and \d+ more/);
  expect(text.length).toBeLessThan(65_536);
});

test("an audit that only informs is named", async () => {
  const run = recorder();
  run.agree(1, "All", { criteria: [criterion("a")] });
  run.round(1, 1, [gate(criterion("a")), gate(criterion("accessibility"), { status: "failed" }, { kind: "note" })]);
  run.add("run.ended", { status: "passed" });
  expect(await markdownOf(run)).toContain("found problems that do not fail the run: accessibility.");
});
