import { readFileSync } from "node:fs";
import { join } from "node:path";
import { SparloopError } from "@sparloop/core";
import { expect, test } from "vitest";
import { folderWith } from "../../test/project";
import { api } from "../api";
import { browser } from "../browser";
import { createChecker } from "../checks/checker";
import { code } from "../code/code";
import { readContract } from "./read-contract";

const checker = createChecker([browser(), api(), code()]);
const frozen = (format: string) => readFileSync(new URL(`frozen/version-1.${format}`, import.meta.url), "utf8");
const read = (name: string, content) => readContract(join(folderWith({ [name]: content }), name), checker);

async function refusal(name: string, content) {
  const error = await read(name, content).catch((thrown) => thrown);
  expect(SparloopError.is(error, "misuse")).toBe(true);
  return error.message.replace(/^.*?project-\w+\//gm, "");
}

test.each(["json", "yaml"])("reads version 1 in %s, however an editor saved it", async (format) => {
  const text = frozen(format);
  const tabbed = format === "json" ? JSON.stringify(JSON.parse(text), null, "\t") : text;
  for (const saved of [
    text,
    `\uFEFF${text}`,
    text.replaceAll("\n", "\r\n"),
    text.replaceAll("\n", "\r"),
    text.trim(),
    tabbed,
  ]) {
    expect(await read(`contract.${format}`, saved)).toEqual(JSON.parse(frozen("json")));
  }
});

test("reads version 1 with steps for the clock, the media and files", async () => {
  const { criteria } = await read("contract.yaml", frozen("device.yaml"));
  expect(criteria[0].checks[0].steps).toHaveLength(10);
});

test("gives every problem with its line, criterion and step", async () => {
  const yaml = `criteria:
  - id: search
    description: Finds
    checks:
      - steps:
          - { do: goto, path: / }
          - do: expect
            target: { text: Soup }
            cuont: 1
  - id: second
`;
  const [typo, missing] = (await refusal("contract.yaml", yaml)).split("\n");
  expect(typo).toBe('contract.yaml:9: criterion "search", step 2: unknown key "cuont" (did you mean "count"?)');
  expect(missing).toMatch(/^contract.yaml:10: criterion "second".*description/);

  const json = frozen("json").replace('"statuses"', '"statusses"');
  const line = json.split("\n").findIndex((text) => text.includes("statusses")) + 1;
  expect(await refusal("contract.json", json)).toContain(`contract.json:${line}: criterion "write"`);
});

test("takes anchors, merge keys and the $schema that editors use", async () => {
  const yaml = `$schema: ./contract.schema.json\ncriteria:\n  - &a { id: a, description: Same }\n  - { <<: *a, id: b }`;
  expect(await read("contract.yml", yaml)).toEqual({
    criteria: ["a", "b"].map((id) => ({ id, description: "Same" })),
  });
});

const bomb = (wrap) =>
  Array.from({ length: 12 }, (_, n) => `a${n}: &a${n} ${n ? wrap(Array(9).fill(`*a${n - 1}`)) : "{ x: y }"}`).join(
    "\n",
  );

test.each([
  ["a duplicate key", "c.json", '{\n"criteria": [],\n"criteria": []}', 'c.json:3: the key "criteria" is given twice'],
  ["a missing comma", "c.json", '{\n"title": "a"\n"criteria": []}', "c.json:3: not valid JSON"],
  ["a bare word", "c.json", '{"title": True}', 'c.json:1: not valid JSON: "True" is not a value'],
  ["a Markdown fence", "c.yaml", "```yaml\ntitle: a\n```", "c.yaml:1: not valid YAML: this is a Markdown fence"],
  ["a comment", "c.json", '// mine\n{"title": "a"}', "c.json:1: not valid JSON: // and /* do not start a comment"],
  [
    "a no-break space",
    "c.yaml",
    "version:\u00a01\ntitle: a",
    "c.yaml:1: not valid YAML: this line has a no-break space",
  ],
  ["a cut-off file", "c.json", '{"criteria": [{"id": "a"', "c.json:1: not valid JSON"],
  ["tabs", "c.yaml", "criteria:\n\t- id: a", "c.yaml:2: not valid YAML: Tabs"],
  [
    "an unquoted variable",
    "c.yaml",
    "title: x\nvalue: {{unique}}",
    "c.yaml:2: a value that starts with {{ must be in quotes",
  ],
  ["two documents", "c.yaml", "title: a\n---\ntitle: b", "c.yaml:2: a second document"],
  ["a tag", "c.yaml", "title: !secret a", "c.yaml:1: not valid YAML: Unresolved tag"],
  ["an unknown alias", "c.yaml", "a: 1\nb: *c", "c.yaml:2: no anchor &c"],
  ["infinity", "c.yaml", "title: .inf", "not a finite number"],
  ["nothing", "c.yaml", "# to do\n", "the file is empty"],
  ["an alias bomb", "c.yaml", bomb((aliases) => `[${aliases}]`), "its aliases expand"],
  ["a merge bomb", "c.yaml", bomb((aliases) => `{ <<: [${aliases}] }`), "its aliases expand"],
  [
    "many copies of a long text",
    "c.yaml",
    `a: &a ${"x".repeat(1e5)}\nb: [${Array(99).fill("*a")}]`,
    "its aliases expand",
  ],
  ["an alias to itself", "c.yaml", "criteria: &a [*a]", "its aliases expand"],
  ["deep nesting", "c.json", "[".repeat(20_000) + "]".repeat(20_000), "nested too deeply"],
  ["too much", "c.yaml", `title: ${"x".repeat(3e6)}`, "over the limit of 2 MB"],
  ["another encoding", "c.yaml", Buffer.from("title: Café", "latin1"), "Save it as UTF-8"],
  ["UTF-16 with no mark", "c.yaml", Buffer.from("title: a", "utf16le"), "Save it as UTF-8"],
])("refuses %s", async (_, name, content, message) => {
  expect(await refusal(name, content)).toContain(message);
});

test("says so if there is no file", async () => {
  const folder = folderWith();
  await expect(readContract(join(folder, "none.yaml"), checker)).rejects.toThrow("none.yaml: there is no such file");
  await expect(readContract(folder, checker)).rejects.toThrow("this is a folder");
});

const withRequest = (fields: string) => `criteria:
  - id: order
    description: Shows order #42
    checks:
      - steps:
          - do: request
            path: /
            ${fields}
`;

test.each([
  ["expect: { text: { contains: 3.50 } }", '3.50 would be read as 3.5. Write "3.50" in quotes'],
  ["expect: { json: { $.total: { not: { contains: 1e3 } } } }", "1e3 would be read as 1000"],
  ["expect: { text: { oneOf: [1.0, 2] } }", "1.0 would be read as 1"],
  ["expect: { headers: { x-on: True } }", "True would be read as true"],
  ["json: { zip: 01234 }", "01234 would be read as 1234"],
  ["json: { phone: +15551234 }", "+15551234 would be read as 15551234"],
  ["json: { id: 12345678901234567891 }", "would be read as 12345678901234567000"],
  ["json: { title: Hello, world }", '"world" has no value'],
  ["expect:\n              text:\n                contains: Order #42", "#42 would be read as a comment"],
  ["expect:\n              text: Order # 42", "# 42 would be read as a comment"],
  ["expect:\n              text: #1 seller", "#1 seller would be read as a comment"],
])("refuses %j, which would not be read as it was typed", async (fields, problem) => {
  expect(await refusal("contract.yaml", withRequest(fields))).toContain(problem);
});

test.each([
  'expect: { text: { contains: "3.50" } } #quoted',
  "expect: { text: 3.5 }",
  "expect: { text: { gte: 3.50 } }",
  "expect: { json: { $.value: 3.50 } }\n            json: { value: 3.50, paid: True }",
  "expect:\n              text: Order#42 # a comment\n              status: 200 #ok",
])("accepts %j", async (fields) => {
  expect((await read("contract.yaml", withRequest(fields))).criteria).toHaveLength(1);
});
