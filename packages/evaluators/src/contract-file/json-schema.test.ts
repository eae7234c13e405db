import { readFileSync } from "node:fs";
import { defineStep } from "@sparloop/core";
import { Ajv } from "ajv";
import { expect, test } from "vitest";
import { z } from "zod";
import { api } from "../api";
import { browser } from "../browser";
import { createChecker } from "../checks/checker";
import { code } from "../code/code";
import { contractJsonSchema } from "./json-schema";

const schema = contractJsonSchema(createChecker([browser(), api(), code()]));
const validator = (of) => new Ajv({ allowUnionTypes: true }).compile(of);
const accepts = validator(schema);
const withStep = (step) => ({ criteria: [{ id: "a", description: "A", checks: [{ steps: [step] }] }] });

test("contract.schema.json is current (vitest --update writes it anew)", async () => {
  await expect(`${JSON.stringify(schema, null, 2)}\n`).toMatchFileSnapshot("../../../../contract.schema.json");
});

test("accepts the sample of version 1, and a variable in place of any value", () => {
  const sample = JSON.parse(readFileSync(new URL("frozen/version-1.json", import.meta.url), "utf8"));
  expect(accepts({ $schema: "contract.schema.json", ...sample })).toBe(true);
  expect(accepts(withStep({ do: "viewport", width: "{{item}}", height: 800 }))).toBe(true);
  expect(accepts(withStep({ do: "click", target: { role: "{{item.role}}", nth: "{{n}}" } }))).toBe(true);
});

test.each([
  { criteria: [] },
  { version: 2, criteria: [{ id: "a", description: "A" }] },
  withStep({ do: "clik", target: { text: "a" } }),
  withStep({ do: "click" }),
  withStep({ do: "click", target: { lable: "a" } }),
  withStep({ do: "goto", path: "/", paht: "/" }),
  withStep({ do: "viewport", width: "wide", height: 800 }),
  withStep({ do: "request", path: "/", expect: { json: { $: { lenght: 1 } } } }),
  { flows: { a: [{ do: "sql" }] }, criteria: [{ id: "a", description: "A" }] },
])("refuses %j", (contract) => {
  expect(accepts(contract)).toBe(false);
});

test("knows a plugin's steps", () => {
  const mail = defineStep({ description: "", input: z.strictObject({ to: z.string() }), run() {} });
  const withPlugin = validator(contractJsonSchema(createChecker([{ name: "mail", steps: { mail } }])));
  expect(withPlugin(withStep({ do: "mail", to: "ann" }))).toBe(true);
  expect(withPlugin(withStep({ do: "mail", to: 1 }))).toBe(false);
});
