import { expect, test } from "vitest";
import { unstatedWords } from "./unstated";

const STATED = 'The field "Title" and the button "Save". GET /api/notes?q= gives { notes: [{ title }] }.';
const words = (...steps) => unstatedWords({ steps }, STATED);

test("a label, a route, a query key, a field and a class that nothing states are named", () => {
  expect(words({ do: "click", target: { role: "button", name: "Archive", within: { css: "li.row" } } })).toEqual([
    "Archive",
    "row",
  ]);
  expect(words({ do: "request", path: "/api/trash?sort=anything", expect: { json: { "$.total": 1 } } })).toEqual([
    "trash",
    "sort",
    "total",
  ]);
});

test("what is stated, or typed by the check itself, is fair", () => {
  const fill = { do: "fill", target: { label: "title" }, value: "Soup {{unique}}" };
  expect(words(fill, { do: "expect", target: { text: "Soup {{unique}}" } })).toEqual([]);
  expect(words({ do: "request", path: "/api/notes/{{noteId}}?q=soup", save: { first: "$.notes[0].title" } })).toEqual(
    [],
  );
});

test("looking for what must not be there is fair", () => {
  expect(words({ do: "expect", target: { css: "#injected" }, count: 0 })).toEqual([]);
  expect(words({ do: "request", path: "/api/notes/nonsense", expect: { status: 404 } })).toEqual([]);
  expect(words({ do: "request", path: "/api/notes", expect: { json: { "$.password": { exists: false } } } })).toEqual(
    [],
  );
});

test("an address that is meant to lead nowhere is fair, and any other page must be stated", () => {
  for (const path of ["/no/such/page", "/notes/does-not-exist", "/#/nonexistent", "/this_page_doesnt_exist"]) {
    expect(words({ do: "goto", path })).toEqual([]);
  }
  for (const status of [{ gte: 400 }, { oneOf: [400, 404] }]) {
    expect(words({ do: "request", path: "/api/notes/banana", expect: { status } })).toEqual([]);
  }
  expect(words({ do: "request", path: "/api/trash", expect: { status: { oneOf: [200, 404] } } })).toEqual(["trash"]);
  expect(words({ do: "goto", path: "/settings" })).toEqual(["settings"]);
});
