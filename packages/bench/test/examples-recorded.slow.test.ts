import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { PATIENCE_MS, ROOT, runExample } from "./run-example";

// The whole replay takes minutes: `npx tsx examples/recorded/main.ts` runs it, and fails unless it passes.
test("the recorded run is planned, negotiated and built, and its first self-check finds the one failure that was recorded", {
  timeout: PATIENCE_MS,
}, async () => {
  const { result, printed } = await runExample("recorded", { QUICK: "1" });

  expect(result, printed).toMatchObject({ status: "stopped", reason: "aborted", spec: { title: "Spare Leaf" } });
  const checks = result.contract.criteria.flatMap((criterion) => criterion.checks ?? []);
  expect([checks.length, checks.filter(({ hidden }) => hidden).length]).toEqual([45, 17]);
  expect(printed).toContain("The generator checks its work: 14 of 15 passed");
});

test("the recording names no folder or host of the machine that made it", () => {
  const recording = readFileSync(join(ROOT, "examples/recorded/spare-leaf.jsonl"), "utf8");
  expect(recording.match(/(?<![\w.])\/(tmp|home|root|work|Users)\//g)).toBeNull();
  expect(new Set(recording.match(/(?<=https?:\/\/)[\w.-]+/g))).toEqual(new Set(["localhost", "www.w3.org"]));
});
