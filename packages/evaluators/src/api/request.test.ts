import { text } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { runChecks, verdicts } from "../../test/checking";
import { startTarget } from "../../test/target";

/** Echoes a request. The query can ask for a status and for headers. */
async function echo(request, response) {
  const url = new URL(request.url, "http://app");
  const { status = 200, ...query } = Object.fromEntries(url.searchParams);
  const headers = url.pathname === "/answer" ? query : {};
  const body = await text(request);
  response.writeHead(Number(status), headers);
  const json = request.headers["content-type"] === "application/json" && body.endsWith("}") ? JSON.parse(body) : null;
  response.end(
    JSON.stringify({ method: request.method, path: url.pathname, query, headers: request.headers, body, json }),
  );
}
const request = (path, json, more = {}) => ({ do: "request", path, expect: json && { json }, ...more });
const once = { provingRed: true };

test("a body is sent byte for byte, and a saved value keeps its type", async () => {
  const steps = [
    request("/", { "$.body": '{"a": é\r\n', "$.method": "PUT" }, { method: "put", body: '{"a": é\r\n' }),
    request("/", undefined, {
      method: "POST",
      json: { id: 7, tags: { exists: true } },
      save: { id: "$.json.id", tags: "$.json.tags" },
    }),
    request(
      "/",
      { "$.json": { equals: { id: 7, text: "n7" } }, "$.headers['x-id']": "7" },
      { method: "POST", json: { id: "{{id}}", text: "n{{id}}" }, headers: { "X-Id": "{{id}}" } },
    ),
    request("/", { "$.method": "{{tags}}" }),
  ];
  const [result] = await runChecks(await startTarget(echo), [steps], once);
  expect(result.feedback).toContain('step 4 (request): GET /: $.method: expected {"exists":true}, saw "GET"');
});

test("a variable stays text in a path, a JSONPath and a pattern", async () => {
  const each = ["a&b=c#d", `it's "x" \\`, "(.*", "../é {{unique}}"];
  const expected = {
    "$.query.q": "{{item}}",
    "$.query[?@=='{{item}}']": { length: 1 },
    "$.query[?@=={{item}}]": { length: 1 },
  };
  const steps = [
    request("/in/{{item}}?q={{item}}", { ...expected, "$.path": { matches: "^/in/[^/]+$" } }),
    request("/?q={{item}}", { "$.query.q": { matches: "^{{item}}$" } }),
  ];
  expect(verdicts(await runChecks(await startTarget(echo), [{ each, steps }]))).toEqual(["passed"]);
});

test("each user has a cookie jar, which outlives a restart", async () => {
  const cookie = (as, matcher) => request("/", { "$.headers.cookie": matcher }, { as });
  const steps = [
    request("/answer?set-cookie=id%3Dann;Secure;HttpOnly", undefined, { as: "ann" }),
    { do: "restartApp" },
    cookie("ann", "id=ann"),
    cookie("bob", { exists: false }),
    request("/answer?set-cookie=id%3D;Max-Age%3D0", undefined, { as: "ann" }),
    cookie("ann", { exists: false }),
  ];
  expect(verdicts(await runChecks(await startTarget(echo), [steps]))).toEqual(["passed"]);
});

test("a redirect is followed unless the step is about it", async () => {
  const path = "/answer?status=303&location=/next&set-cookie=a%3D1";
  const checks = [
    [request(path, { "$.path": "/next", "$.method": "GET", "$.headers.cookie": "a=1" }, { method: "POST", json: {} })],
    [{ do: "request", path, expect: { status: 303 } }],
    [{ do: "request", path, saveHeaders: { link: "Location" } }, request("{{link}}", { "$.path": "/next" })],
  ];
  expect(verdicts(await runChecks(await startTarget(echo), checks))).toEqual(["passed", "passed", "passed"]);
});

test("steps reach the app's services and no other origin", async () => {
  let visits = 0;
  const { url: stranger } = (await startTarget((_, response) => response.end(String(++visits)))).app;
  const { url: mail } = (await startTarget((_, response) => response.end("mail"))).app;
  const target = await startTarget(echo, { app: { services: { mail } } });
  const paths = [
    stranger,
    stranger.replace("http:", ""),
    stranger.replace("http://", "/\\"),
    `/answer?status=302&location=${stranger}`,
  ];
  const checks = paths.map((path) => ({
    each: [path],
    steps: [{ do: "request", path: "{{item}}", expect: { status: 200 } }],
  }));
  const service = (service) => [{ do: "request", service, path: "/", expect: { text: "mail" } }];
  expect(verdicts(await runChecks(target, [...checks, service("mail"), service("post")], once))).toEqual([
    ...Array(3).fill(expect.stringContaining("not on the app's own origins")),
    expect.stringContaining("expected 200, saw 302"),
    "passed",
    expect.stringMatching(/^error.*no service "post" \(it has: mail\)/),
  ]);
  expect(visits).toBe(0);
});

test("a body past the limit is refused, whether it is endless or compressed", async () => {
  const target = await startTarget(({ url }, response) => {
    if (url === "/packed")
      return response.setHeader("content-encoding", "gzip").end(gzipSync(Buffer.alloc(11 * 2 ** 20)));
    const pour = () => response.write(Buffer.alloc(2 ** 20));
    response.on("drain", pour);
    pour();
  });
  const checks = ["/endless", "/packed"].map((path) => ({ guard: true, steps: [request(path, { $: 1 })] }));
  expect(verdicts(await runChecks(target, checks))).toEqual(Array(2).fill(expect.stringContaining("past the limit")));
});

test("retry repeats a request until it holds", async () => {
  let calls = 0;
  const target = await startTarget((_, response) => response.end(String(++calls)));
  expect(verdicts(await runChecks(target, [[request("/", { $: 3 }, { retry: true })]]))).toEqual(["passed"]);
});

test("parallel requests are all under way at once, and a failure is never excused", async () => {
  const waiting = [];
  let rounds = 0;
  const target = await startTarget((_, response) => {
    if (waiting.push(response) < 3) return;
    const statuses = rounds++ === 0 ? [201, 201, 409] : [409, 201, 400];
    for (const held of waiting.splice(0)) held.writeHead(statuses.pop()).end();
  });
  const requests = ["ann", "bob", "cy"].map((as) => ({ do: "request", as, method: "POST", path: "/seat" }));
  const checks = [[{ do: "parallel", requests, statuses: [{ gte: 400 }, 400, 201] }]];
  expect(verdicts(await runChecks(target, checks))).toEqual([expect.stringMatching(/^failed.*saw \[201,201,409\]/)]);
  expect(verdicts(await runChecks(target, checks))).toEqual(["passed"]);
});

test("expectNoErrors counts a 5xx answer in a check that has no page", async () => {
  const checks = [404, 503].map((status) => [request(`/?status=${status}`), { do: "expectNoErrors" }]);
  expect(verdicts(await runChecks(await startTarget(echo), checks))).toEqual([
    "passed",
    expect.stringContaining("GET /?status=503 answered 503"),
  ]);
});

test("a body can be any bytes, and a text can be long without being typed out", async () => {
  const hex = async (request, response) => response.end(Buffer.concat(await request.toArray()).toString("hex"));
  const bytes = { do: "request", method: "PUT", path: "/", body: "AP+A\nAQ==", encoding: "base64" };
  expect(verdicts(await runChecks(await startTarget(hex), [[{ ...bytes, expect: { text: "00ff8001" } }]]))).toEqual([
    "passed",
  ]);

  const long = { "$.json.a": { length: 201, matches: "^({{unique}}){25}{{unique:1}}$" }, "$.json.b": "{{unique}}!" };
  const steps = [request("/", long, { method: "POST", json: { a: "{{unique:201}}", b: "{{unique:8}}!" } })];
  expect(verdicts(await runChecks(await startTarget(echo), [steps]))).toEqual(["passed"]);
});

test("a failure quotes the answer on one line, with its spaces as they were", async () => {
  const target = await startTarget((_, response) => response.end('{\n  "name": "a  b"\n}'));
  const [{ feedback }] = await runChecks(target, [[request("/", { "$.name": "a b" })]], once);
  expect(feedback).toContain('The answer was 200 { "name": "a  b" }');
});
