import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { scratch } from "../../test/outside";
import { providersIn } from "./settings-copy";

it("finds the providers that settings name, and no other address", async () => {
  const folder = scratch();
  const toml = [
    '# base_url = "http://localhost:1"',
    'base_url = "http://localhost:2/v1"',
    'url = "http://localhost:3"',
  ];
  writeFileSync(join(folder, "config.toml"), `\uFEFF${toml.join("\r\n")}`);
  writeFileSync(join(folder, "opencode.json"), '{ "options": { "baseURL": "http://localhost:4" } }');
  writeFileSync(join(folder, "AGENTS.md"), "base_url: http://localhost:5");
  expect(await providersIn([folder, join(folder, "missing.toml")])).toEqual([
    "http://localhost:2/v1",
    "http://localhost:4",
  ]);
});
