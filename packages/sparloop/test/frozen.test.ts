import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { decide, fold } from "@sparloop/core";
import { renderReport } from "@sparloop/report";
import { fileStore } from "@sparloop/store";
import { expect, test } from "vitest";
import { resultOf } from "../src";
import { scratch } from "./notes-app";

const FROZEN = fileURLToPath(new URL("frozen", import.meta.url));

test("a journal of version 1 opens whole: its result, its report, and the course that it took", async () => {
  const store = fileStore(FROZEN);
  const journal = await store.read("v1");
  expect(resultOf(journal)).toMatchObject(JSON.parse(readFileSync(join(FROZEN, "v1-result.json"), "utf8")));
  expect(await renderReport({ store, runId: "v1" })).toContain("Posting now counts.");

  const commandFor = {
    "contract.proposed": "propose",
    "round.built": "build",
    "round.evaluated": "evaluate",
    "contract.amended": "rule",
  };
  // Before its resume, this run was out of money.
  const resumed = journal.slice(journal.findIndex(({ type }) => type === "run.resumed"));
  for (const { type, seq } of resumed.filter((entry) => entry.type in commandFor)) {
    expect(decide(fold(journal.slice(0, seq))).type).toBe(commandFor[type]);
  }
});

test("a journal from a later release is refused by its version", async () => {
  const dir = scratch();
  cpSync(FROZEN, dir, { recursive: true });
  const file = join(dir, "v1/journal.jsonl");
  writeFileSync(file, readFileSync(file, "utf8").replace('"version":1', '"version":99'));
  await expect(fileStore(dir).read("v1").then(resultOf)).rejects.toThrow(/version 99.*Upgrade/);
});
