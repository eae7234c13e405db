import { expect, test } from "vitest";
import { changesBetween, collapseRuns, outlineOf } from "./outline";

test("an outline drops the YAML and keeps a link's address on its line", () => {
  const snapshot = `- list:\n  - listitem:\n    - 'link "Ann''s: home"':\n      - /url: /ann\n- paragraph: ${"x".repeat(999)}`;
  const outline = outlineOf(snapshot);
  expect(outline.slice(0, 2)).toEqual(["list", ` listitem: link "Ann's: home" [url=/ann]`]);
  expect(outline[2]?.length).toBeLessThan(250);
});

test("a change is shown after the elements that hold it, without the rest", () => {
  const before = [
    'heading "A board with a long title"',
    'region "To do"',
    " list",
    "  text: a",
    'region "Done"',
    " list",
  ];
  const after = [
    'heading "A board with a long title"',
    'region "To do"',
    " list",
    'region "Done"',
    " list",
    "  text: a",
  ];
  expect(changesBetween(before, after)).toEqual([
    ' region "To do"',
    "  list",
    "-  text: a",
    ' region "Done"',
    "  list",
    "+  text: a",
  ]);
  expect(changesBetween(before, before)).toEqual([]);
});

test("another page altogether is not given as changes", () => {
  expect(changesBetween(["heading a", "button b"], ["heading c", "link d"])).toBeUndefined();
});

test("a change within a row says which row", () => {
  const list = (checked: string) =>
    outlineOf(
      [
        "- list:",
        ...["Milk", "Eggs", "Bread", "Salt", "Tea"].map(
          (name) => `  - listitem:\n    - checkbox${name === checked ? " [checked]" : ""}\n    - text: ${name}`,
        ),
      ].join("\n"),
    );
  expect(changesBetween(list(""), list("Eggs"))).toEqual([
    " list",
    "- listitem: checkbox | Eggs",
    "+ listitem: checkbox [checked] | Eggs",
  ]);
});

test("a long run of similar lines is collapsed, and a line that stands out is kept", () => {
  const rows = Array.from({ length: 40 }, (_, index) => ` row: Item ${index} | ${index === 30 ? "NaN" : index}`);
  const buttons = [..."abcdefghijklmnop"].map((name) => `button "${name}"`);
  expect(collapseRuns([...rows, ...buttons])).toEqual([
    ...[...rows.slice(0, 4), " … 24 more like these", ...rows.slice(28)],
    ...buttons,
  ]);
});
