import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { PATIENCE_MS, ROOT, runExample } from "./run-example";

// The whole replay takes minutes: `npx tsx examples/recorded/main.ts` runs it, and holds it to the recorded verdicts.
test("the recorded run is planned, negotiated and built, and passes its visible checks in Chromium", {
  timeout: PATIENCE_MS,
}, async () => {
  const { result, printed } = await runExample("recorded", { QUICK: "1" });

  expect(result, printed).toMatchObject({ status: "stopped", reason: "aborted", spec: { title: "Shadowboard" } });
  const checks = result.contract.criteria.flatMap((criterion) => criterion.checks ?? []);
  expect([checks.length, checks.filter(({ hidden }) => hidden).length]).toEqual([53, 26]);
  expect(printed).toContain("The generator checks its work: 21 of 21 passed");
});

test("the recording names no folder or host of the machine that made it", () => {
  const recording = readFileSync(join(ROOT, "examples/recorded/shadowboard.jsonl"), "utf8");
  expect(recording.match(/(?<![\w.])\/(tmp|home|root|work|Users)\//g)).toBeNull();
  expect(new Set(recording.match(/(?<=https?:\/\/)[\w.-]+/g))).toEqual(new Set(["127.0.0.1", "www.w3.org"]));
});
