import { type CriterionResult, transientEvidence } from "@sparloop/core";
import { expect, test } from "vitest";
import { changedPages } from "./changed-pages";

test("a page has changed if it is new, or differs at any size", async () => {
  const evidence = transientEvidence();
  async function audited(shots: Record<string, string>): Promise<CriterionResult[]> {
    const saving = Object.entries(shots).map(([label, data]) =>
      evidence.save({ kind: "screenshot", label, extension: "jpg", data }),
    );
    return [
      {
        id: "overflow",
        description: "",
        kind: "note",
        status: "passed",
        feedback: "",
        evidence: await Promise.all(saving),
      },
    ];
  }
  const before = { "/ at 1440x900": "a", "/cart at 1440x900": "b", "/cart at 375x812": "c" };
  const previous = { critique: [], results: await audited(before) };
  const results = await audited({ ...before, "/cart at 375x812": "d", "/help at 1440x900": "e" });
  expect(await changedPages({ previous, results, evidence })).toEqual({ changed: ["/cart", "/help"], same: ["/"] });
  expect(await changedPages({ results, evidence })).toEqual({ changed: [], same: [] });
});
