import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { recallCommand } from "./recall";

let dir: string;

beforeEach(() => {
  dir = realpathSync(mkdtempSync(join(tmpdir(), "recall-cli-")));
  writeFileSync(join(dir, "app.js"), 'function listCarts() {}\napp.get("/carts", listCarts);');
  writeFileSync(join(dir, "broken.py"), "def (");
});
afterEach(() => {
  vi.restoreAllMocks();
  rmSync(dir, { recursive: true });
});

async function run(...args: string[]): Promise<string> {
  let printed = "";
  vi.spyOn(process.stdout, "write").mockImplementation((text) => {
    printed += text;
    return true;
  });
  await recallCommand().parseAsync(args, { from: "user" });
  return printed;
}

const json = async (...args: string[]) => JSON.parse(await run(...args, "--dir", dir, "--json"));

test("init indexes a folder without git, names what it skipped, and registers the clients named", async () => {
  expect(await json("init", "cursor", "kiro,claude-code")).toMatchObject({
    files: 2,
    endpoints: 1,
    skipped: [{ file: "broken.py" }],
    clients: [{ client: "cursor" }, { client: "kiro" }, { client: "claude-code" }],
  });
  const server = () => JSON.parse(readFileSync(join(dir, ".mcp.json"), "utf8")).mcpServers["sparloop-recall"];
  expect(server().args.slice(1)).toEqual(["recall", "serve", "--dir", dir]);
  expect(await run("init", "claude-code", "--portable", "--dir", dir)).toContain("Not fully read: broken.py");
  expect(server()).toEqual({ command: "npx", args: ["--no-install", "sparloop", "recall", "serve"] });
});

test("what is added is searched and shown, from a subfolder too", async () => {
  const { id } = await json("add", "Carts", "expire", "--kind", "decision", "--file", "app.js");
  expect(await json("search", "cart")).toMatchObject({
    entries: [{ id, text: "Carts expire", files: ["app.js"] }],
    symbols: [{ name: "listCarts" }, { kind: "file", match: { line: 2 } }],
  });
  expect(await json("show")).toMatchObject({ text: expect.stringContaining("GET /carts"), entries: [{ id }] });
  mkdirSync(join(dir, "sub"));
  vi.spyOn(process, "cwd").mockReturnValue(join(dir, "sub"));
  expect(await run("show")).toContain("Carts expire");
});

test("an entry cannot steer the terminal", async () => {
  expect(await run("add", "\u001b[2Jgone", "--dir", dir)).toContain("\uFFFD[2Jgone");
});

test.each([
  [["add", " "], "text: it is empty"],
  [["add", "x", "--kind", "idea"], "decision"],
  [["search", ""], "The query is empty"],
  [["init", "emacs"], 'no client "emacs"'],
  [["show", "--dir", "no-such-folder"], "is not a folder"],
])("%j is misuse", async ([name, ...args], message) => {
  const misuse = { code: "misuse", message: expect.stringContaining(message) };
  await expect(run(name, "--dir", dir, ...args)).rejects.toMatchObject(misuse);
});
