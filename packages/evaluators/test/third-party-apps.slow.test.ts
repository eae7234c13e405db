import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, extname, join } from "node:path";
import jsonServer from "json-server";
import { beforeAll, expect, test } from "vitest";
import { browser } from "../src/browser";
import { runChecks, verdicts } from "./checking";
import { startTarget } from "./target";

beforeAll(() => browser().prepare({}));

const examples = join(dirname(createRequire(import.meta.url).resolve("todomvc/package.json")), "examples");

/** Serves one of the TodoMVC apps, with its files changed by `edit`. */
function todomvc(name, edit = (text) => text) {
  return ({ url }, response) => {
    const file = join(examples, name, url === "/" ? "index.html" : url);
    const type = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript" }[extname(file)];
    if (!type) return response.writeHead(404).end();
    response.writeHead(200, { "content-type": `${type}; charset=utf-8` }).end(edit(readFileSync(file, "utf8")));
  };
}

const field = { placeholder: "What needs to be done?" };
const add = (title) => ({ do: "use", flow: "add", with: { title } });
const titles = (...texts) => ({ do: "expect", target: { css: "#todo-list label" }, texts });
const flows = {
  add: [
    { do: "fill", target: field, value: "{{title}}" },
    { do: "press", target: field, key: "Enter" },
  ],
  start: [{ do: "goto", path: "/" }, add("Milk"), add("Tea {{unique}}")],
};
const start = { do: "use", flow: "start" };
const todoChecks = [
  [start, { do: "reload" }, titles("Milk", "Tea {{unique}}"), { do: "expectNoErrors" }],
  [
    start,
    { do: "check", target: { role: "checkbox", within: { role: "listitem", hasText: "Milk" } } },
    { do: "expect", target: { css: "#todo-count" }, text: "1 item left" },
    { do: "click", target: { role: "link", name: "Active" } },
    { do: "expectUrl", path: "/#/active" },
    { do: "expect", target: { text: "Milk" }, visible: false },
  ],
  [
    start,
    { do: "click", target: { text: "Milk" }, count: 2 },
    { do: "fill", target: { css: "#todo-list .edit" }, value: "Oat milk" },
    { do: "press", key: "Enter" },
    titles("Oat milk", "Tea {{unique}}"),
  ],
];
const evaluators = [browser({ otherHosts: "block" })];

test.each(["vanillajs", "backbone"])("TodoMVC in %s meets its contract", async (name) => {
  const results = await runChecks(await startTarget(todomvc(name)), todoChecks, { flows, evaluators });
  expect(verdicts(results)).toEqual(["passed", "passed", "passed"]);
});

test("a TodoMVC that miscounts fails the check that counts, and no other", async () => {
  const broken = todomvc("vanillajs", (text) => text.replace("todos.completed++", "todos.active++"));
  expect(verdicts(await runChecks(await startTarget(broken), todoChecks, { flows, evaluators }))).toEqual([
    "passed",
    expect.stringMatching(/^failed: step 3 \(expect\): .*expected "1 item left", saw "2 items left"/),
    "passed",
  ]);
});

const create = { do: "request", method: "POST", path: "/posts", json: { title: "Soup & {{unique}}" } };
const created = { ...create, expect: { status: 201 }, save: { id: "$.id", title: "$.title" } };
const postChecks = [
  [created, { do: "request", path: "/posts?title={{title}}", expect: { json: { "$[*].id": ["{{id}}"] } } }],
  [
    created,
    { do: "request", method: "DELETE", path: "/posts/{{id}}" },
    { do: "request", path: "/posts?title={{title}}", expect: { json: { $: [] } } },
  ],
  {
    fresh: true,
    steps: [
      { do: "parallel", requests: [create, create, create], statuses: [201, 201, 201] },
      {
        do: "request",
        path: "/posts?_limit=2",
        expect: { headers: { "X-Total-Count": 3 }, json: { $: { length: 2 } } },
      },
    ],
  },
];
const posts =
  (middleware = (_request, _response, next) => next()) =>
  () =>
    jsonServer.create().use(middleware, jsonServer.router({ posts: [] }));

test("json-server meets its contract, and fails it when deleting is a stub", async () => {
  const sound = await startTarget(undefined, { boot: posts() });
  expect(verdicts(await runChecks(sound, postChecks))).toEqual(["passed", "passed", "passed"]);
  const stub = (request, response, next) => (request.method === "DELETE" ? response.json({}) : next());
  const results = await runChecks(await startTarget(undefined, { boot: posts(stub) }), postChecks);
  expect(results.map(({ failedStep }) => failedStep)).toEqual([undefined, 3, undefined]);
});
