import { expect, test } from "vitest";
import { folderWith } from "../../test/project";
import { startTarget } from "../../test/target";
import { createChecker } from "../checks/checker";
import { api } from ".";
import { openApiAudit } from "./openapi-audit";

const json = (schema) => ({ description: "", content: { "application/json": { schema } } });
const ref = { $ref: "#/components/schemas/Note" };
const document = (openapi, tag, more = {}) => ({
  openapi,
  paths: {
    "/notes": {
      get: { responses: { 200: json({ type: "array", items: ref }) } },
      post: { responses: { 201: json(ref) } },
    },
    "/notes/{id}": { get: { responses: { 200: { $ref: "#/components/responses/One" } } } },
    "/search": { get: { parameters: [{ name: "q", in: "query", required: true }], responses: { 200: json(ref) } } },
    ...more,
  },
  components: {
    responses: { One: json(ref) },
    schemas: {
      Note: { type: "object", required: ["id"], properties: { id: { type: "integer" }, tag }, title: "Note" },
    },
  },
});
const V30 = document("3.0.3", { type: "number", nullable: true, minimum: 0, exclusiveMinimum: true });
const V31 = document("3.1.0", { anyOf: [{ type: "number", exclusiveMinimum: 0 }, { type: "null" }] });

/** Like a single-page app, it answers 200 and a page to whatever it does not know. */
const serve = (routes) => (request, response) => {
  const [status, body] = routes[`${request.method} ${request.url}`] ?? [200];
  response.writeHead(status, { "content-type": body ? "application/json" : "text/html" });
  response.end(body ? JSON.stringify(body) : "<!doctype html>");
};
const audit = (target) => openApiAudit.run({ ...target, contract: { criteria: [] }, pages: false });
const keys = async (target) => (await audit(target)).problems.map(({ key }) => key);

test("does not apply to an app with no document", async () => {
  expect(await audit(await startTarget(serve({})))).toBeUndefined();
  expect(await audit(await startTarget())).toBeUndefined();
  expect(api().audits).toContain(openApiAudit);
});

test.each([V30, V31])("holds plain GETs against a document of version $openapi", async (served) => {
  const app = (notes) => startTarget(serve({ "GET /openapi.json": [200, served], "GET /notes": [200, notes] }));
  expect(await audit(await app([{ id: 1, tag: null }]))).toEqual({
    problems: [],
    summary: "Answers held against /openapi.json: 1",
  });
  expect(await keys(await app([{ id: "1" }, { id: "2" }]))).toEqual([
    "GET /notes answered 200: body[*].id must be integer",
  ]);
  expect(await keys(await app([{ id: 1, tag: 0 }]))).toContain("GET /notes answered 200: body[*].tag must be > 0");
});

test("holds the answers that request steps got against it", async () => {
  const target = await startTarget(
    serve({
      "GET /openapi.json": [200, V31],
      "GET /notes": [200, []],
      "POST /notes": [200, { id: 1 }],
      "GET /notes/7?full=1": [200, {}],
      "GET /notes/8": [404, { detail: "No such note" }],
    }),
  );
  const session = createChecker([api()]).open(target);
  await session.run({ do: "request", method: "POST", path: "/notes" });
  for (const path of ["/notes/7?full=1", "/notes/8", "/notes/9", "/other"]) await session.run({ do: "request", path });
  expect(await keys(target)).toEqual([
    "POST /notes answered 200: the document does not list this status",
    "GET /notes/{id} answered 200: body must have required property 'id'",
    "GET /notes/{id} answered 200: the content type is text/html, and the document says application/json",
  ]);
});

test("finds the document on another service, or in the checkout", async () => {
  const backend = await startTarget(serve({ "GET /openapi.json": [200, V31], "GET /notes": [200, {}] }));
  const front = await startTarget(serve({}), { app: { services: { api: backend.app.url } } });
  expect(await keys(front)).toEqual(["GET /notes answered 200: body must be array"]);

  const yaml = `openapi: 3.0.0\nservers: [{url: "https://shop.invalid/v1"}]\npaths: ${JSON.stringify({ "/a": { get: { responses: { "2XX": json({ type: "array" }) } } } })}`;
  const filed = await startTarget(serve({ "GET /v1/a": [200, {}] }), { workdir: folderWith({ "openapi.yaml": yaml }) });
  expect(await keys(filed)).toEqual(["GET /a answered 200: body must be array"]);
});

test("fetches no remote $ref, and ends a pattern that backtracks without end", async () => {
  let fetched = 0;
  const other = await startTarget((_, response) => response.end(String(fetched++)));
  const paths = {
    "/remote": { get: { responses: { 200: json({ $ref: `${other.app.url}/note.json` }) } } },
    "/slow": { get: { responses: { 200: json({ type: "string", pattern: "^(a+)+$" }) } } },
  };
  const routes = { "GET /remote": [200, {}], "GET /slow": [200, `${"a".repeat(60)}!`] };
  const target = await startTarget(serve({ "GET /openapi.json": [200, { openapi: "3.1.0", paths }], ...routes }));
  expect(await keys(target)).toEqual([
    expect.stringContaining("can't resolve reference"),
    expect.stringContaining("timed out"),
  ]);
  expect(fetched).toBe(0);
});

test("a document that cannot be read is a problem", async () => {
  const target = await startTarget(serve({ "GET /openapi.json": [200, { openapi: "3.1.0", paths: [] }] }));
  expect(await keys(target)).toEqual(["/openapi.json: unusable"]);
});
