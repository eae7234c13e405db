import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { contractOf } from "../../test/checking";
import { pages, startTarget } from "../../test/target";
import { api } from "../api";
import { browser } from "../browser";
import { createChecker } from "../checks/checker";
import { declaredRoutes, untouched } from "./routes";
import { writeOf } from "./writes";

const checker = createChecker([browser(), api()]);
const named = (gaps) => gaps.map(({ kind, subject }) => `${kind} ${subject}`).sort();
const RESTART = { do: "restartApp" };

/** Stores what is put or posted under its path, gives a post a random id, and refuses a second post of one text. */
const boot =
  ({ data }) =>
  async (request, response) => {
    const body = await text(request);
    if (request.method === "POST" && [...data.values()].includes(body)) return response.writeHead(409).end();
    const path = request.method === "POST" ? `${request.url}/${crypto.randomUUID()}` : request.url;
    if (request.method !== "GET") data.set(path, body);
    response.end(JSON.stringify({ path, text: data.get(path) }));
  };
const send = (method, path, more = {}) => ({
  do: "request",
  method,
  path,
  body: "{{unique}}",
  expect: { json: { "$.text": "{{unique}}" } },
  ...more,
});
const read = (path) => ({ do: "request", path, expect: { json: { "$.text": "{{unique}}" } } });
const create = send("POST", "/notes", { save: { path: "$.path" } });

test("tells a write that nothing notices from one that is read back, and from one that is read after a restart", async () => {
  const target = await startTarget(undefined, { boot });
  const survey = checker.survey();
  const edit = send("PUT", "{{path}}", { body: "x", expect: { json: { "$.path": "{{path}}" } } });
  const checks = [
    [send("PUT", "/title")],
    [create, RESTART, read("{{path}}"), edit],
    [send("PUT", "/motto"), read("/motto")],
    [send("POST", "/users"), send("POST", "/users", { expect: { status: 409 } })],
  ];
  expect(named(await survey.add(contractOf(checks), target))).toEqual([
    "unnoticed-write PUT /notes/:id",
    "unnoticed-write PUT /title",
    "unrestarted-write POST /users",
    "unrestarted-write PUT /motto",
  ]);

  const closing = [send("PUT", "/title"), send("PUT", "/motto"), RESTART, read("/title")];
  expect(named(await survey.add(contractOf([closing]), target))).toEqual([
    "unnoticed-write PUT /notes/:id",
    "unrestarted-write POST /users",
    "unrestarted-write PUT /motto",
  ]);
});

test("on an app that cannot be emptied, a write with no data of its own is said to be unexamined", async () => {
  const target = await startTarget(undefined, { boot, app: { restart: undefined } });
  const checks = [[send("PUT", "/title")], [send("PUT", "/motto", { body: "x", expect: { status: 200 } })]];
  expect(named(await checker.survey().add(contractOf(checks), target))).toEqual([
    "unexamined PUT /motto",
    "unnoticed-write PUT /title",
  ]);
});

const PAGE = `<nav><a href="/">Home</a> <a href="/about">About</a> <a href="https://example.com">Elsewhere</a></nav>
  <form onsubmit="event.preventDefault(); fetch('/api/title', { method: 'PUT', body: this.t.value }).then(() => out.append('Saved'))">
    <label>Title <input name="t"></label> <label>Colour <select><option>Red</select></label> <button>Save</button></form>
  <ul><li>A <button>Delete A</button><li>B <button>Delete B</button></ul><button hidden>Secret</button><p id="out"></p>`;

test("finds the controls that no check uses, and a page's write that only shows a confirmation", async () => {
  const target = await startTarget(pages({ "/": PAGE }, (_, response) => response.end()));
  const steps = [
    { do: "goto", path: "/" },
    { do: "fill", target: { label: "Title" }, value: "{{unique}}" },
    { do: "press", key: "Enter" },
    { do: "expect", target: { text: "Saved" }, visible: true },
  ];
  expect(named(await checker.survey().add(contractOf([steps]), target))).toEqual([
    "unnoticed-write PUT /api/title",
    'untouched-control button "Delete A"',
    'untouched-control field "Colour"',
    'untouched-control link "About"',
  ]);
});

test("controls that differ only in their data are one gap, or none once one is used", async () => {
  const each = (html) => [..."abcdefghij"].map((letter) => html.replaceAll("?", letter)).join("");
  const page = each(
    '<a href="/cards/?">Card ?</a> <a href="/tags/?">Tag ?</a> <button>Turn: ?</button> <button data-testid="pick">?</button>',
  );
  const target = await startTarget(
    pages({ "/": `${page} <button>Sort: date</button> <button>Sort: price</button>`, "/cards/c": "<h1>C</h1>" }),
  );
  const steps = [
    { do: "goto", path: "/" },
    { do: "click", target: { text: "Sort: date" } },
    { do: "click", target: { text: "Card c" } },
    { do: "expect", target: { role: "heading" }, text: "C" },
  ];
  expect(named(await checker.survey().add(contractOf([steps]), target))).toEqual(
    ['button "Sort: price"', 'button "Turn: a"', 'button "a"', 'link "Tag a"'].map(
      (subject) => `untouched-control ${subject}`,
    ),
  );
});

test("reads routes from the source of common frameworks, wherever their routers are mounted", async () => {
  const target = await startTarget(pages({}));
  const files = {
    "app.js": `router.get("/notes/:id", show); \nrouter.delete('/notes/:id', drop);\napi.get("/x/" + id);\nif (url.pathname === "/count") map.get("key");`,
    "main.py": `@app.post("/items/{item_id}/tags")\n    path("polls/<int:pk>/", view),\n    path("shop/", include("shop.urls")),`,
    "main.go": `mux.HandleFunc("PUT /users/{id}", put)`,
    "app.test.js": `request.get("/only-in-a-test")`,
  };
  for (const [name, content] of Object.entries(files)) writeFileSync(join(target.workdir, name), content);
  const asked = ["/api/notes/7", "/polls/3/"].map((path) => ({ method: "GET", path }));
  expect(untouched(await declaredRoutes(target), asked).sort()).toEqual([
    "/count",
    "DELETE /notes/:id",
    "POST /items/{item_id}/tags",
    "PUT /users/{id}",
  ]);
});

test.each([
  ["/graphql", '{"query":"mutation Add { addNote(text: 1) { id } }"}', "POST /graphql (addNote)"],
  ["/graphql", '{"query":"{ notes { id } }"}', undefined],
  ["/api/search", "", undefined],
  ["/api/notices/Vepv-OjXubZI", "", "POST /api/notices/:id"],
  ["/rpc/archiveNoteById", "", "POST /rpc/archiveNoteById"],
  ["/api/v2/users/ann-abcdefgh/cart/12", "", "POST /api/v2/users/:id/cart/:id"],
])("a POST to %s with %j writes %s", (path, body, write) => {
  expect(writeOf({ method: "POST", path, body }, "abcdefgh")).toBe(write);
});
