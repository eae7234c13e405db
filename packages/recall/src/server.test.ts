import { spawnSync } from "node:child_process";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { expect, onTestFinished, test } from "vitest";
import { folder, write } from "../test/projects";

const SERVE = ["--import=tsx", fileURLToPath(new URL("../test/child.ts", import.meta.url)), "serve"];

test("the official client drives every tool, and sees files change", async () => {
  const dir = folder({ "src/cart.py": "class Cart:\n  def add(self, sku): pass" });
  const client = new Client({ name: "test", version: "1.0.0" });
  await client.connect(new StdioClientTransport({ command: process.execPath, args: [...SERVE, dir] }));
  onTestFinished(() => client.close());
  const call = async (name: string, args: Record<string, unknown>) => {
    const { content, isError } = await client.callTool({ name, arguments: args });
    return `${isError ? "error: " : ""}${content[0].text}`;
  };

  const { tools } = await client.listTools();
  expect(tools.map(({ name, annotations }) => [name, annotations?.readOnlyHint])).toEqual([
    ["recall", true],
    ["search", true],
    ["lookup", true],
    ["remember", false],
  ]);
  expect(await call("remember", { kind: "decision", text: "Carts expire", files: ["src/cart.py"] })).toContain(
    "[decision",
  );
  expect(await call("recall", {})).toMatch(/Carts expire.*class Cart/s);
  expect(await call("search", { query: "expiring" })).toContain("Carts expire");
  expect(await call("lookup", { name: "Cart.add" })).toContain("src/cart.py:2 in Cart: def add(self, sku)");
  expect(await call("remember", { text: " " })).toMatch(/^error: .*empty/);
  expect(await call("remember", { text: "x", supersedes: "nope" })).toMatch(/^error: .*no entry "nope"/);

  const found = async () => expect(await call("search", { query: "refund" }));
  write(dir, { "src/new/pay.py": "def refund(): pass" });
  (await found()).toContain("def refund()");
  write(dir, { "src/new/pay.py": "def refund(order): pass" });
  (await found()).toContain("def refund(order)");
  rmSync(join(dir, "src/new"), { recursive: true });
  (await found()).toContain("Nothing matches");
});

test("the server ends when its input does, having printed nothing", () => {
  const ended = spawnSync(process.execPath, [...SERVE, folder()], { input: "", encoding: "utf8", timeout: 120_000 });
  expect(ended).toMatchObject({ status: 0, stdout: "", stderr: "" });
});
