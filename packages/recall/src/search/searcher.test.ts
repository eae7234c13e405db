import { appendFileSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folder, open, write } from "../../test/projects";
import { openRecall } from "../open-recall";
import { project } from "../project";
import type { Embedder } from "./embedder";

const names = ({ symbols }: { symbols: { name: string }[] }) => symbols.map(({ name }) => name);

test("words are found in identifiers of any style, by stem and by prefix, with the exact name first", async () => {
  const { recall } = await open({
    "a.ts":
      "function parseHTTPHeader() {}\nfunction header();\nfunction header() {}\n/** Sends invoices. */\nfunction mail() {}",
    "b.py": "def parse_cookie(): pass",
  });
  expect(names(await recall.search("parsing http headers"))[0]).toBe("parseHTTPHeader");
  expect(names(await recall.search("header"))).toEqual(["header", "parseHTTPHeader"]);
  expect(names(await recall.search("cook"))).toEqual(["parse_cookie"]);
  expect(names(await recall.search("the invoice"))).toEqual(["mail"]);
  expect(names(await recall.search("((* the"))).toEqual([]);
});

test("bodies, comments, paths, configs and documents are searched, and the line is shown without secrets", async () => {
  const { recall } = await open({
    "main.ts": `async function bootstrap() {\n  const app = create();\n  app.enableCors();\n}\n// Retries wait for jitter.\nrun();`,
    "billing/invoices.go": "package billing\nfunc Send() {}",
    "config.yml": `smtp:\n  password: "hunter2"`,
    "docs/adr/1.md": "# Storage\n\n## Why\nWe chose SQLite for its backups.",
  });
  const first = async (query: string) => (await recall.search(query)).symbols[0];
  expect(await first("where is CORS enabled")).toMatchObject({ name: "bootstrap", match: { line: 3 } });
  expect(await first("jitter")).toMatchObject({ file: "main.ts", match: { line: 5 } });
  expect(await first("invoice")).toMatchObject({ name: "Send" });
  expect(await first("password")).toMatchObject({ file: "config.yml", match: { text: `password: "[redacted]"` } });
  expect(await first("sqlite")).toMatchObject({ kind: "section", name: "Why", parent: "Storage" });
});

test("a question finds the abbreviations and the joined verbs of code", async () => {
  const { recall } = await open({ "a.py": "def open_db(): pass\ndef logout(): pass" });
  expect(names(await recall.search("which database"))).toEqual(["open_db"]);
  expect(names(await recall.search("how does logging out work"))).toEqual(["logout"]);
});

test("what people wrote about a task leads its briefing", async () => {
  const { recall } = await open({
    "README.md": "# Shop\nIt sells hats.\n## Add a hat\nAdd it to the list.\n## Refunds",
    "AGENTS.md": "# Rules\r\n## Refunds\r\nA refund needs a second approver.\r\n## Style\r\nUse tabs.",
    "refunds.py": "def refund(): pass",
  });
  expect((await recall.brief({ task: "Add refunds" })).split("\n").slice(0, 3)).toEqual([
    "## Documents",
    "- AGENTS.md:2 (Refunds): A refund needs a second approver.",
    "Worth reading: AGENTS.md, README.md",
  ]);
});

test("entries are found in any script, and by their fix", async () => {
  const { recall } = await open();
  await recall.remember({ text: "数据库连接超时", fix: "Увеличить пул" });
  await recall.remember({ text: "Café menus" });
  for (const query of ["连接", "ПУЛ", "cafe\u0301"]) expect((await recall.search(query)).entries).toHaveLength(1);
});

test("a search follows edits and deletions", async () => {
  const { dir, recall } = await open({ "a.py": "def cart_old(): pass", "b.py": "def cart_gone(): pass" });
  expect(names(await recall.search("cart"))).toHaveLength(2);
  write(dir, { "a.py": "def cart_new(): pass" });
  rmSync(join(dir, "b.py"));
  expect(names(await recall.search("cart"))).toEqual(["cart_new"]);
});

/** Knows two meanings, and records what it was asked. */
function fakeEmbedder(): Embedder & { seen: string[] } {
  const seen: string[] = [];
  const embed = async (texts: string[]) => {
    seen.push(...texts);
    return texts.map((text) => (/price|money/i.test(text) ? Float32Array.of(1, 0) : Float32Array.of(0, 1)));
  };
  return { model: "fake", embed, seen };
}

test("meaning finds what shares no word, and each text is embedded once across processes", async () => {
  const [dir, stateDir] = [folder({ "a.py": "def round_money(): pass\ndef other(): pass" }), folder()];
  const first = project({ dir, stateDir, embedder: fakeEmbedder() });
  await first.remember({ text: "Money is in cents" });
  await first.remember({ text: "Tabs, not spaces" });
  await first.index();
  appendFileSync(join(stateDir, readdirSync(stateDir).find((name) => name.startsWith("vectors")) ?? ""), "\ntorn AA");
  const embedder = fakeEmbedder();
  expect(await project({ dir, stateDir, embedder }).search("prices")).toMatchObject({
    entries: [{ text: "Money is in cents" }],
    symbols: [{ name: "round_money" }],
    byMeaning: true,
  });
  expect(embedder.seen).toEqual(["prices"]);
});

test("vectors of version 1 are used", async () => {
  const name = "vectors-v1-c053ecf9ed41df03.txt";
  const stateDir = folder({ [name]: readFileSync(new URL(`../../test/frozen/${name}`, import.meta.url)) });
  const embedder = fakeEmbedder();
  const recall = project({ dir: folder({ "a.py": "def round_money(): pass" }), stateDir, embedder });
  expect([names(await recall.search("prices")), embedder.seen]).toEqual([["round_money"], ["prices"]]);
});

test("a model that fails leaves keywords, and says so", async () => {
  const embedder = { model: "gone", embed: () => Promise.reject(new Error("offline")) };
  const recall = project({ dir: folder({ "a.py": "def cart(): pass" }), stateDir: folder(), embedder });
  expect(await recall.search("cart")).toMatchObject({
    symbols: [{ name: "cart" }],
    byMeaning: false,
    notices: ["Search is by keyword alone: offline."],
  });
});

test("naming a model without the optional package gives the install command", async () => {
  await expect(openRecall({ dir: folder(), embeddings: "some/model" })).rejects.toThrow(
    "npm install @huggingface/transformers",
  );
});
