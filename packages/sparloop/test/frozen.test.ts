import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { decide, fold } from "@sparloop/core";
import { renderReport } from "@sparloop/report";
import { fileStore } from "@sparloop/store";
import { expect, test } from "vitest";
import { resultOf } from "../src";
import { readInbox } from "../src/runs/inbox";
import { builds, scratch } from "./notes-app";
import { COUNTS, run } from "./planned-run";

const FROZEN = fileURLToPath(new URL("frozen", import.meta.url));

test.each(["v1", "v2"])(
  "a journal of %s opens whole: its result, its report, and the course that it took",
  async (runId) => {
    const store = fileStore(FROZEN);
    const journal = await store.read(runId);
    expect(resultOf(journal)).toMatchObject(JSON.parse(readFileSync(join(FROZEN, `${runId}-result.json`), "utf8")));
    expect(await renderReport({ store, runId })).toContain("Posting now counts.");

    const commandFor = {
      "contract.proposed": "propose",
      "round.built": "build",
      "round.evaluated": "evaluate",
      "contract.amended": "rule",
    };
    for (const { type, seq } of journal.filter((entry) => entry.type in commandFor)) {
      expect(decide(fold(journal.slice(0, seq))).type).toBe(commandFor[type]);
    }
  },
);

test("a run that the first release left stopped is resumed, and delivers a project's record", async () => {
  const workspace = scratch();
  execFileSync("tar", ["-xzf", join(FROZEN, "v1-stopped.tar.gz"), "--no-same-owner", "-C", workspace]);
  for (const name of ["runs/v1/journal.jsonl", "workspaces/v1/placement.json"]) {
    const file = join(workspace, ".git/sparloop", name);
    writeFileSync(file, readFileSync(file, "utf8").replaceAll("/tmp/notes", workspace));
  }
  const handlers = { propose: () => ({ criteria: [COUNTS] }), build: builds({}, { counts: true }) };
  const { result, tasks } = await run(handlers, { workspace, runId: "v1", prompt: undefined });

  expect(tasks("build")[0].prompt).toContain("This is round 2");
  expect(result).toMatchObject({ status: "passed", usage: { usd: 1 } });
  expect(readdirSync(join(workspace, ".sparloop/checks"))).toEqual(["counts.yaml", "posts.yaml"]);
});

test("a message that waits in an inbox of version 1 is read", async () => {
  expect(await readInbox(fileStore(FROZEN), "v2")).toMatchObject({
    type: "message.received",
    text: "Prices are in €.",
  });
});

test("a journal from a later release is refused by its version", async () => {
  const dir = scratch();
  cpSync(FROZEN, dir, { recursive: true });
  const file = join(dir, "v1/journal.jsonl");
  writeFileSync(file, readFileSync(file, "utf8").replace('"version":1', '"version":99'));
  await expect(fileStore(dir).read("v1").then(resultOf)).rejects.toThrow(/version 99.*Upgrade/);
});
