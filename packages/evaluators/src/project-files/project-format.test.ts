import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import fc from "fast-check";
import { expect, test } from "vitest";
import { createChecker, defaultEvaluators } from "../index";
import { projectFormat } from "./project-format";

const format = projectFormat(createChecker(defaultEvaluators()), { TOKEN: "tok-1234567890" });
const FROZEN = fileURLToPath(new URL("frozen/v1/", import.meta.url));
const frozen = Object.fromEntries(
  readdirSync(FROZEN, { recursive: true, encoding: "utf8" })
    .filter((name) => name.includes("."))
    .map((name) => [`.sparloop/${name}`, readFileSync(FROZEN + name)]),
);
const edited = (files, edits) =>
  Object.fromEntries(
    Object.entries({ ...files, ...edits }).flatMap(([path, text]) =>
      text === null ? [] : [[path, Buffer.from(text)]],
    ),
  );
const changed = (change) =>
  Object.fromEntries(Object.entries(frozen).map(([path, bytes]) => [path, Buffer.from(change(`${bytes}`))]));

test("a record of version 1 opens whole, and writing it again changes nothing", async () => {
  const project = await format.read(frozen);
  expect(project).toEqual({
    stack: "node",
    secrets: ["TOKEN"],
    app: { install: "npm ci", start: "npm start", standIns: ["mail"] },
    spec: {
      title: "Tea shop",
      text: "It sells tea.",
      pages: true,
      features: [{ id: "cart", title: "Cart", description: "It holds items.\n- I add a tea.", stories: [] }],
    },
    contract: {
      interface: "The cart is at /cart.",
      flows: { open: [{ do: "goto", path: "/cart" }] },
      criteria: [
        {
          id: "cart-total",
          description: "The cart adds up.",
          features: ["cart"],
          checks: [
            {
              steps: [
                { do: "use", flow: "open" },
                { do: "expect", target: { text: "3.50" }, visible: true },
              ],
            },
          ],
        },
      ],
    },
  });
  expect(await format.write(project, frozen)).toEqual({});
});

test("files as Windows saves them give the same record", async () => {
  expect(await format.read(changed((text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`))).toEqual(
    await format.read(frozen),
  );
});

test("a later version is refused by its number", async () => {
  await expect(format.read(changed((text) => text.replace("version: 1", "version: 2")))).rejects.toThrow(
    /version 2.*Upgrade/,
  );
});

test("a changed criterion keeps a person's comments, and a secret is written as its name", async () => {
  const project = await format.read(frozen);
  project.contract.criteria[0].description = "The cart of tok-1234567890 adds up.";
  const edits = await format.write(project, frozen);

  expect(edits).toEqual({ ".sparloop/checks/cart-total.yaml": expect.stringContaining("# Prices are in euros.") });
  expect(JSON.stringify(edits)).not.toContain("tok-1234567890");
  expect(await format.read(edited(frozen, edits))).toEqual(project);
});

test("any id and any text of a check come back as they were written", async () => {
  const tricky = fc.constantFrom(
    "3.50",
    "no",
    "null",
    "~",
    "a #b",
    "a: b",
    "- a",
    "0x1F",
    "1e3",
    "2026-01-02",
    "*a",
    "a\nb\n",
    " a ",
    "007",
    "../x",
    "CON",
    "<<",
  );
  const text = fc
    .oneof(tricky, fc.string({ unit: "grapheme", minLength: 1 }))
    .filter((one) => one.trim() && !one.includes("{{"));
  const criteria = fc.uniqueArray(fc.tuple(text, text), { minLength: 1, maxLength: 4, selector: ([id]) => id.trim() });
  const { spec, app } = await format.read(frozen);
  const checker = createChecker(defaultEvaluators());
  const byId = (list) => list.toSorted((a, b) => (a.id < b.id ? -1 : 1));
  const property = fc.asyncProperty(criteria, async (pairs) => {
    const step = (value) => ({
      do: "request",
      method: "POST",
      path: "/",
      json: { [value]: value },
      expect: { text: { contains: value } },
    });
    const { contract } = checker.parse({
      criteria: pairs.map(([id, value]) => ({ id, description: value, checks: [{ steps: [step(value)] }] })),
    });
    fc.pre(contract !== undefined);
    const back = await format.read(edited({}, await format.write({ spec, app, contract }, {})));
    expect(byId(back.contract.criteria)).toEqual(byId(contract.criteria));
  });
  await fc.assert(property, { seed: 20261229, numRuns: 150 });
});
