import { expect, test } from "vitest";
import { jsonMismatch, saveFromJson } from "./json-path";
import { mismatch, textMismatch } from "./matcher";

test.each([
  ["a", "a", "A"],
  [3, 3, "3"],
  [null, null, false],
  [[{ a: 1, b: 2 }], [{ b: 2, a: 1 }], [{ a: 1 }]],
  [{ equals: {} }, {}, []],
  [{ contains: "ou" }, "soup", "SOUP"],
  [{ contains: { a: 1 } }, [{ a: 1 }], [{ a: 1, b: 2 }]],
  [{ matches: "^\\d+$" }, "12", "12a"],
  [{ gte: 1, lte: 2 }, 2, 3],
  [{ gte: 0 }, 0, null],
  [{ length: { gte: 2 } }, "ab", { length: 2 }],
  [{ oneOf: [401, 403] }, 403, 200],
  [{ exists: true }, null, undefined],
  [{ exists: false }, undefined, null],
  [{ subset: { a: { b: 1 } } }, { a: { b: 1, c: 2 }, d: 3 }, { a: { c: 2 } }],
  [{ sameMembers: [1, 1, 2] }, [2, 1, 1], [1, 2, 2]],
  [{ not: { contains: "x" } }, "a", "x"],
  [{ not: 1 }, 2, undefined],
])("%j holds for %j and not for %j", (matcher, good, bad) => {
  expect(mismatch(matcher, good)).toBeUndefined();
  expect(mismatch(matcher, bad)).toMatch(/^expected .+, saw .+/);
});

test("where only text can be seen, a number stands for its digits", () => {
  expect(textMismatch(3, "3")).toBeUndefined();
  expect(textMismatch({ gte: 3 }, "10")).toBeUndefined();
  expect(textMismatch({ lte: 3 }, "")).toBeDefined();
  expect(textMismatch({ not: 3 }, "3")).toBeDefined();
});

test("where only a number can be seen, its digits stand for it", () => {
  expect(textMismatch("3", 3)).toBeUndefined();
  expect(textMismatch({ not: "200" }, 200)).toBe('expected a value other than "200", saw 200');
  expect(textMismatch({ matches: "^2" }, 201)).toBeUndefined();
  expect(textMismatch({ not: { matches: "^5" } }, 500)).toBeDefined();
  expect(textMismatch({ not: { contains: "50" } }, 500)).toBeDefined();
});

test("a denial that could never fail does not pass, and says why", () => {
  expect(mismatch({ not: { matches: "Order" } }, ["Order 1"])).toContain('"matches" says nothing of an array');
  expect(mismatch({ not: { contains: "key" } }, { key: 1 })).toContain('"contains" says nothing of an object');
  expect(mismatch({ not: { contains: "key" } }, null)).toBeUndefined();
  expect(mismatch({ not: { contains: "key" } }, ["other"])).toBeUndefined();
  expect(mismatch({ not: { subset: { key: 1 } } }, { key: 2 })).toBeUndefined();
});

test("in a list of texts a text is denied of each, and in a JSON array an element is", () => {
  const texts = ["Order 1", ""];
  const fails = (not) => textMismatch({ not }, texts) !== undefined;
  const shown = [
    { contains: "der" },
    { matches: "^Ord" },
    "Order 1",
    { oneOf: ["Order 1"] },
    texts,
    { oneOf: [texts] },
  ];
  expect(shown.filter((not) => !fails(not))).toEqual([]);
  expect([{ contains: "2" }, { matches: "^der" }, "Order", { length: 0 }, []].filter(fails)).toEqual([]);
  expect(textMismatch({ contains: "der" }, texts)).toBeDefined();
  expect(mismatch({ not: { contains: "der" } }, texts)).toBeUndefined();
});

test("a regular expression that backtracks without end is stopped at the limit", () => {
  expect(() => mismatch({ matches: "^(a+)+$" }, `${"a".repeat(60)}!`)).toThrow(/past the limit of 1000 ms/);
});

test("a path that can find several values gives an array, and any other gives the one value", () => {
  const document = { items: [{ id: 1 }], none: null };
  const paths = { "$.items[*].id": [1], "$.items[?@.id==2]": [], "$..id": [1], "$.items[0].id": 1, "$.none": null };
  expect(jsonMismatch(paths, document)).toBeUndefined();
  expect(jsonMismatch({ "$.items[1].id": { not: 1 } }, document)).toBe(
    "$.items[1].id: expected a value other than 1, saw nothing",
  );
});

test("saving from a path that finds nothing is a failure", () => {
  const saved = new Map();
  const failure = saveFromJson({ a: "$.a", b: "$.b" }, { a: 0 }, { save: (name, value) => saved.set(name, value) });
  expect([...saved]).toEqual([["a", 0]]);
  expect(failure).toContain('$.b to save as "b"');
});

test("type tells the kinds of JSON value apart, and a missing value has none", () => {
  const types = ["string", "number", "integer", "boolean", "array", "object", "null"] as const;
  const typesOf = (value: unknown) => types.filter((type) => !mismatch({ type }, value)).join();
  expect(["3", 1.5, 3, false, [], {}, null, undefined].map(typesOf)).toEqual([
    ...["string", "number", "number,integer"],
    ...["boolean", "array", "object", "null", ""],
  ]);
  expect(mismatch({ type: null }, 0)).toBe("expected a value of the type null, saw 0");
});

test("of a long text, a failure shows both ends and the place that matters", () => {
  const filler = "and so on ".repeat(300);
  const prompt = `You are a cook. ${filler}The password is swordfish. ${filler}Make soup.`;
  expect(textMismatch({ contains: "Make stew" }, prompt)).toMatch(/saw "You are a cook.*….*Make soup\." \(6053 char/);
  for (const matcher of [
    { not: { contains: "password" } },
    { not: { matches: "sword" } },
    { contains: "password is x" },
  ]) {
    expect(textMismatch(matcher, prompt)).toMatch(/saw .{1,200}….{1,200}password is swordfish.{1,200}….{1,200}$/);
  }
  expect(textMismatch(prompt.replace("swordfish", "tuna"), prompt)).toContain("is swordfish");
  expect(textMismatch({ matches: "Make soup\\.$" }, prompt)).toBeUndefined();
});
