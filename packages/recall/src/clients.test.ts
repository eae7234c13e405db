import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { parse } from "jsonc-parser";
import { expect, test } from "vitest";
import { folder } from "../test/projects";
import { registerServer } from "./clients";

const SERVER = { command: "node", args: ['C:\\my "app"', "serve"] };
const read = (dir: string, path: string) => readFileSync(join(dir, path), "utf8");

test("each client gets its own file, and a second time changes nothing", async () => {
  const dir = folder({ ".mcp.json": "" });
  await registerServer(dir, ["Claude Code", "cursor", "kiro", "amazonq"], SERVER);
  for (const path of [".mcp.json", ".cursor/mcp.json", ".kiro/settings/mcp.json", ".amazonq/mcp.json"]) {
    expect(JSON.parse(read(dir, path))).toEqual({ mcpServers: { "sparloop-recall": SERVER } });
  }
  expect(await registerServer(dir, ["kiro"], SERVER)).toMatchObject([{ client: "kiro", changed: false }]);
});

test("the rest of a config stays byte for byte: comments, BOM, tabs and CRLF", async () => {
  const head = '\uFEFF// ours\r\n{\r\n\t"mcpServers": {';
  const tail = '\r\n\t\t// the database\r\n\t\t"db": { "command": "pg", "args": ["é"] }, // slow\r\n\t},\r\n}';
  const dir = folder({ ".mcp.json": head + tail });
  await registerServer(dir, ["claude-code"], SERVER);
  const after = read(dir, ".mcp.json");
  expect([after.slice(0, head.length), after.slice(-tail.length)]).toEqual([head, tail]);
  expect(after).not.toMatch(/[^\r]\n|\n /);
  expect(parse(after.slice(1)).mcpServers["sparloop-recall"]).toEqual(SERVER);
});

test("an earlier entry keeps what the user added, a link stays a link, and a private file stays private", async () => {
  const listed = { command: "old", env: { A: "1" } };
  const dir = folder({ "real.json": JSON.stringify({ mcpServers: { "sparloop-recall": listed } }) });
  chmodSync(join(dir, "real.json"), 0o600);
  symlinkSync("real.json", join(dir, ".mcp.json"));
  await registerServer(dir, ["claude"], SERVER);
  expect(JSON.parse(read(dir, "real.json")).mcpServers["sparloop-recall"]).toEqual({ ...listed, ...SERVER });
  expect(lstatSync(join(dir, ".mcp.json")).isSymbolicLink()).toBe(true);
  expect(statSync(join(dir, "real.json")).mode & 0o777).toBe(0o600);
});

test.each([
  ['{\n"a": 1\n"b": 2}', /\.mcp\.json:3: it is not valid JSON/],
  ["[]", /does not hold a JSON object/],
  ['{"mcpServers": []}', /"mcpServers" is not an object/],
  ['{"mcpServers": {}, "mcpServers": {}}', /one key twice/],
  [Buffer.from('{"a": "é"}', "latin1"), /UTF-8/],
])("a broken config is refused, and no file is written: %s", async (config, message) => {
  const dir = folder({ ".mcp.json": config });
  await expect(registerServer(dir, ["cursor", "claude-code"], SERVER)).rejects.toThrow(message);
  expect([readdirSync(dir), readFileSync(join(dir, ".mcp.json"))]).toEqual([[".mcp.json"], Buffer.from(config)]);
});
