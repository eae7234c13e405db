import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { api, createChecker } from "@sparloop/evaluators";
import { expect, test } from "vitest";
import { CONTRACT, scratch } from "../../test/notes-app";
import { readJobs } from "./read-jobs";

function read(content) {
  const dir = scratch();
  writeFileSync(join(dir, "notes.json"), JSON.stringify(CONTRACT));
  writeFileSync(join(dir, "jobs.jsonl"), content);
  return readJobs(join(dir, "jobs.jsonl"), createChecker([api()]));
}

test("a BOM, CRLF and blank lines change nothing, and a contract is read from beside the file", async () => {
  const jobs = await read('\uFEFF"A café"\r\n \r\n{"id": 7, "prompt": "Notes", "contract": "notes.json"}\r\n');
  expect(jobs).toMatchObject([
    { prompt: "A café", source: expect.stringMatching(/jobs\.jsonl:1$/) },
    { id: "7", contract: CONTRACT, source: expect.stringMatching(/jobs\.jsonl:3$/) },
  ]);
});

test("every bad line is named", async () => {
  const { message } = await read('"Fine"\n{"prompt": "Cut\n[1]\n{"prompt": "x", "contract": "gone.yaml"}').catch(
    (error) => error,
  );
  expect(message).toMatch(
    /jsonl:2: the line is not JSON.*\n.*jsonl:3: the line is not a job.*\n.*jsonl:4: .*gone\.yaml/,
  );
});

test("a file that is empty, or in another encoding, is refused", async () => {
  await expect(read("\n")).rejects.toThrow("holds no jobs");
  await expect(read(Buffer.from('"A café"', "latin1"))).rejects.toThrow("not UTF-8");
});
