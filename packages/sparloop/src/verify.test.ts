import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { code } from "@sparloop/evaluators";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import { scratch } from "../test/notes-app";
import { verify } from "./verify";

test("a number of `scoring` that is undefined keeps its default", async () => {
  const { status } = await verify({
    contract: { criteria: [{ id: "good", description: "It is good." }] },
    dir: scratch(),
    evaluators: [{ name: "mine", judges: true, evaluate: () => [{ id: "good", score: 9 }] }],
    scoring: { average: undefined, threshold: undefined },
  });
  expect(status).toBe("passed");
});

test("secrets reach neither the evidence folder nor `onCheck`", async () => {
  const [KEY, evidenceDir, progress] = ["key-1234-5678", scratch(), []];
  async function evaluate({ evidence }) {
    expect(evidence.telltales).toContain(KEY);
    await evidence.save({ kind: "text", label: "Log", extension: "txt", data: `sent ${KEY}` });
    await evidence.save({ kind: "trace", label: "Trace", extension: "zip", data: zipSync({ log: strToU8(KEY) }) });
    return [{ id: "good", score: 9 }];
  }
  const steps = [{ do: "run", command: "echo $KEY; exit 1" }];
  await verify({
    contract: { criteria: [{ id: "runs", description: "It runs.", checks: [{ steps }] }] },
    dir: scratch(),
    evaluators: [code(), { name: "mine", criteria: [{ id: "good", description: "It is good." }], evaluate }],
    secrets: { KEY },
    evidenceDir,
    onCheck: ({ result }) => progress.push(result.feedback),
  });
  const kept = readdirSync(evidenceDir).map((name) => {
    const bytes = readFileSync(join(evidenceDir, name));
    return name.endsWith(".zip") ? strFromU8(unzipSync(bytes).log) : String(bytes);
  });
  expect(kept).toEqual(expect.arrayContaining(["sent [redacted]", "[redacted]"]));
  expect(progress).toEqual([expect.stringContaining("[redacted]")]);
  expect([...kept, ...progress].join()).not.toContain(KEY);
});
