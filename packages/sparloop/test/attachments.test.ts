import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fakeAgent } from "@sparloop/agents";
import { api, judge } from "@sparloop/evaluators";
import { memoryStore } from "@sparloop/store";
import sharp from "sharp";
import { expect, test } from "vitest";
import { runHarness } from "../src/entries/index";
import { getJob, putJob } from "../src/fleet/job-file";
import { readAttachment } from "../src/runs/attachments";
import { APP, builds, CONTRACT, notesRun, scratch } from "./notes-app";

const picture = (width, height) => sharp({ create: { width, height, channels: 3, background: "teal" } });

const PDF = `%PDF-1.4
1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj
2 0 obj <</Type/Pages/Kids[3 0 R]/Count 1>> endobj
3 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 300 99]/Contents 4 0 R/Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>>> endobj
4 0 obj <</Length 44>> stream
BT /F 12 Tf 9 9 Td (Prices are in yen) Tj ET
endstream endobj
trailer <</Root 1 0 R>>`;

test("attachments reach planner, generator and judge, outlast their files, and leave a new folder new", async () => {
  const workspace = scratch();
  const [mockUp, logo] = await Promise.all([picture(2880, 1800).webp().toBuffer(), picture(8, 8).png().toBuffer()]);
  mkdirSync(join(workspace, "design"));
  writeFileSync(join(workspace, "design", "mock up.webp"), mockUp);
  const attachments = [
    join(workspace, "design", "mock up.webp"),
    { name: "logo.png", data: logo },
    { name: "terms.pdf", data: Buffer.from(PDF) },
    { name: "long.txt", data: Buffer.from(`The key is sk-secret-value. ${"word ".repeat(9000)}The end.`) },
    { name: "font.woff2", data: new Uint8Array([0, 1, 2]) },
  ];
  const agent = fakeAgent({
    plan: () => ({
      title: "Notes",
      text: "A notes API.",
      pages: false,
      features: [{ id: "notes", title: "Notes", description: "Keeps notes." }],
      sprints: [{ title: "Notes", goal: "Keep notes.", features: ["notes"] }],
      app: APP,
    }),
    propose: () => ({ summary: "", criteria: CONTRACT.criteria.map((one) => ({ ...one, features: ["notes"] })) }),
    review: () => ({ agreed: true }),
    async build(task, call) {
      await call("bash", { command: "cp .harness/attachments/logo.png .harness/attachments/long.txt ." });
      return builds({})(task, call);
    },
    async judge(_, call) {
      await call("open_attachment", { name: "long.txt", offset: 40_000 });
      await call("act", { steps: [{ do: "request", path: "/notes" }] });
      return { scores: [{ id: "like", score: 9, evidence: ["e1"], explanation: "Alike.", feedback: "Keep it." }] };
    },
  });
  const warnings = [];
  const options = {
    ...notesRun({ agent, workspace, attachments, contract: undefined, runId: "one" }),
    evaluators: [api(), judge()],
    rubric: [{ id: "like", description: "It is like the mock-up." }],
    secrets: { KEY: "sk-secret-value" },
    onEvent: (event) => event.type === "warning" && warnings.push(event.message),
  };
  await runHarness({ ...options, approve: () => "later" });
  rmSync(join(workspace, "design"), { recursive: true });
  await expect(runHarness({ ...options, attachments: ["other.png"] })).rejects.toThrow("other options: attachments");
  expect(await runHarness({ ...options, approve: () => true })).toMatchObject({ status: "passed", workdir: workspace });

  const [plan, build, judged] = ["plan", "build", "judge"].map((name) => agent.calls.find(({ step }) => step === name));
  for (const { images, prompt } of [plan, build, judged]) {
    const sizes = await Promise.all(images.map(({ data }) => sharp(Buffer.from(data, "base64")).metadata()));
    expect(sizes).toMatchObject([{ width: 2000, height: 1250 }, { width: 8 }]);
    expect(prompt).toContain("Prices are in yen");
    expect(prompt).not.toMatch(/sk-secret-value|The end/);
  }
  expect(plan.workdir).toBeUndefined();
  expect(judged.toolCalls[0].result.text).toMatch(/The end\.$/);
  expect(readFileSync(join(workspace, "logo.png"))).toEqual(logo);
  expect(readFileSync(join(workspace, "long.txt"), "utf8")).not.toContain("sk-secret-value");
  expect(warnings).toEqual([expect.stringContaining("No model can be shown font.woff2")]);
});

test.each([
  [["missing.png"], "missing.png cannot be read"],
  [["."], "is not a file"],
  [[{ name: "a.txt", data: new Uint8Array() }], "is empty"],
  [[{ name: "a.bin", data: new Uint8Array(20 * 2 ** 20 + 1) }], "larger than 20 MB"],
  [[{ name: "a.png", data: Buffer.from("no picture") }], "a.png cannot be opened"],
  [[{ name: "../a.txt", data: Buffer.from("a") }], "file name"],
  [["a/logo.png", "b/logo.png"], "two files of the same name"],
  [[..."abcdefghijk"], "at most 10"],
])("bad attachments are refused before anything is spent: %#", async (attachments, message) => {
  const agent = fakeAgent();
  await expect(runHarness(notesRun({ agent, attachments }))).rejects.toThrow(message);
  expect(agent.calls).toEqual([]);
});

test("a document reads the same with a BOM and CRLF", async () => {
  const { view } = await readAttachment({ name: "a.md", data: Buffer.from("\ufeffone\r\ntwo") });
  expect(view).toBe("one\ntwo");
});

test("a fleet's job takes its attachments' bytes along", async () => {
  const [store, path] = [memoryStore(), join(scratch(), "brief.md")];
  writeFileSync(path, "Blue");
  await putJob(store, { runId: "one", prompt: "A shop", attachments: [path] });
  expect((await getJob(store, "one")).attachments).toEqual([{ name: "brief.md", data: Buffer.from("Blue") }]);
});
