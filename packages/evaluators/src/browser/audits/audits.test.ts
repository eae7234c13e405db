import type { RequestListener } from "node:http";
import type { AuditContext, AuditReport, Contract } from "@sparloop/core";
import { imageMeta } from "image-meta";
import { afterAll, expect, test } from "vitest";
import { contractOf, runChecks, verdicts } from "../../../test/checking";
import { pages, startTarget } from "../../../test/target";
import { holdChromium } from "../chromium";
import { browserAudits } from "./index";
import { pathsOf } from "./paths";
import { stable } from "./problems";

const chromium = holdChromium();
afterAll(() => chromium.release());

const html = (body: string) => `<html lang="en"><title>Test</title><main>${body}</main></html>`;
const visiting = (...paths: string[]): Contract => ({
  criteria: [{ id: "a", description: "a", checks: [{ steps: paths.map((path) => ({ do: "goto", path })) }] }],
});

async function audit(handler: RequestListener, contract = visiting()) {
  const target = await startTarget(handler);
  const context: AuditContext = { ...target, contract, pages: true };
  const audits = browserAudits(() => chromium.newContext());
  const reports = await Promise.all(audits.map(async (one) => [one.id, await one.run(context)]));
  return { target, reports: Object.fromEntries(reports) as Record<string, AuditReport> };
}
const keys = (report?: AuditReport) => report?.problems.map(({ key }) => key).sort();

test("page errors and failed requests gate, and the rest informs", () => {
  const gates = browserAudits(() => chromium.newContext()).filter((one) => one.gates);
  expect(gates.map(({ id }) => id)).toEqual(["page-errors", "failed-requests"]);
});

test("a sound app raises no alarm for refusals, missing records, a favicon, a download or a box that scrolls", async () => {
  const requested: string[] = [];
  const home = html(`<link rel="icon" href="/favicon.svg"><h1>Home</h1><img alt="avatar" src="/status/403">
    <div tabindex="0" style="overflow-x:auto"><p style="width:3000px">wide</p></div>
    <script>
      for (const status of [401, 403, 404]) fetch("/status/" + status);
      const stop = new AbortController(); fetch("/slow", { signal: stop.signal }).catch(() => {}); stop.abort();
      new EventSource("/events"); console.error("only a log line");
    </script>`);
  const rest: RequestListener = ({ url = "" }, response) => {
    if (url === "/events") return void response.writeHead(200, { "content-type": "text/event-stream" }).write("\n");
    if (url === "/export") return void response.writeHead(200, { "content-disposition": "attachment" }).end("a,b");
    if (url !== "/slow") response.writeHead(Number(url.split("/status/")[1] ?? 404)).end("no");
  };
  const serve = pages({ "/": home }, rest);
  const { reports, target } = await audit(
    (request, response) => {
      requested.push(request.url ?? "");
      serve(request, response);
    },
    visiting("/status/401", "/nowhere", "/export"),
  );

  expect(reports.overflow?.summary).toMatch(
    /^Visited, signed out: \/ \(\/status\/40\d answered 40\d\), \/status\/401 \(no page\)/,
  );
  expect(Object.values(reports).flatMap(({ problems }) => problems)).toEqual([]);
  expect(requested.filter((url) => url === "/")).toHaveLength(1);
  const shots = await Promise.all((reports.overflow?.evidence ?? []).map(target.evidence.load));
  expect(shots.map((shot) => imageMeta(shot as Uint8Array))).toMatchObject([
    { width: 1440, height: 900 },
    { width: 768, height: 1024 },
    { width: 375, height: 812 },
  ]);
});

test("each fault is found by its audit, under a key with no port or id in it", async () => {
  const stranger = await startTarget((_, response) => response.writeHead(500).end());
  const broken = html(`<link rel="stylesheet" href="/fallback.css"><script src="/assets/main-Bx7_k2Qa.js"></script>
    <img src="/logo.png"><img alt="" src="${stranger.app.url}/pixel.gif"><div id="banner" style="width:600px">wide</div>
    <script>
      fetch("/api/items/42"); fetch("/cut").catch(() => {});
      setTimeout(() => Promise.reject(new RangeError("no row " + Date.now())), 20);
    </script>`);
  const { reports } = await audit(
    pages({ "/": html("<h1>Fine</h1>"), "/shop": broken, "/fallback.css": "index" }, (request, response) => {
      if (request.url === "/cut") request.socket.destroy();
      else response.writeHead(/^\/(api|report)/.test(request.url ?? "") ? 500 : 404).end("no");
    }),
    visiting("/shop", "/report"),
  );

  expect(keys(reports["page-errors"])).toEqual(["RangeError: no row #"]);
  expect(keys(reports["failed-requests"])).toEqual([
    "GET /api/items/#",
    "GET /assets/main.js",
    "GET /cut",
    "GET /fallback.css",
    "GET /logo.png",
    "GET /report",
  ]);
  expect(keys(reports.accessibility)).toEqual(["/shop image-alt"]);
  expect(reports.overflow?.problems).toEqual([
    { key: "/shop at 375x812", message: "/shop at 375x812 scrolls sideways by 233 px, because of div#banner" },
  ]);
  expect(keys(reports["other-hosts"])).toEqual(["127.0.0.1"]);
});

test("a members' page is not said to have been seen when it led to the sign-in", async () => {
  const site = pages({ "/": html("Hi"), "/signin": html("Sign in") }, (_, response) =>
    response.writeHead(302, { location: "/signin" }).end(),
  );
  const { reports } = await audit(site, visiting("/account"));
  expect(reports.accessibility?.summary).toBe("Visited, signed out: /, /account (led to /signin)");
});

test("a redirect to another host is noted and not followed", async () => {
  let followed = false;
  const stranger = await startTarget((_, response) => {
    followed = true;
    response.end();
  });
  const { reports } = await audit((_, response) => response.writeHead(302, { location: stranger.app.url }).end());
  expect(keys(reports["other-hosts"])).toEqual(["127.0.0.1"]);
  expect(keys(reports["failed-requests"])).toEqual([]);
  expect(followed).toBe(false);
});

test("a server that is gone is no pass", async () => {
  const target = await startTarget(pages({}));
  await target.app.stop();
  const failedRequests = browserAudits(() => chromium.newContext()).find(({ id }) => id === "failed-requests");
  expect(keys(await failedRequests?.run({ ...target, contract: visiting(), pages: true }))).toEqual(["GET /"]);
});

test("no audit applies, and no browser opens, without pages or without a server", async () => {
  const contexts = [
    { ...(await startTarget(pages({}))), contract: visiting(), pages: false },
    { ...(await startTarget()), contract: visiting(), pages: true },
  ];
  for (const one of browserAudits(() => Promise.reject(new Error("opened")))) {
    for (const context of contexts) expect(await one.run(context)).toBeUndefined();
  }
});

test("only a few literal paths of visible checks and flows are visited", () => {
  const contract = visiting("/?q=1", "/items/{{id}}", "//elsewhere.invalid/", "/a", "/a?page=2");
  contract.criteria[0]?.checks?.push({ hidden: true, steps: [{ do: "goto", path: "/secret" }] });
  contract.flows = { tour: ["/#/b", "/c", "/d"].map((path) => ({ do: "goto", path })) };
  expect(pathsOf(contract)).toEqual(["/", "/a", "/#/b", "/c"]);
});

test("a key is the same over ports, builds and ids, and differs between faults", () => {
  expect(stable("Failed: http://127.0.0.1:4001/assets/index-Bx7_k2Qa.js?t=1")).toBe(
    stable("Failed: http://localhost:5002/assets/index-9ZZfe-01.js?t=22"),
  );
  expect(stable("/items/0b9f6c1e-8a55-4c1e-9d0a-1f2e3d4c5b6a")).toBe(stable("/items/7"));
  expect(stable("/img/hero-portrait.png")).not.toBe(stable("/img/hero-backdrop.png"));
});

test("what checks meet on a signed-in page counts, unless they provoke it, and that page is inspected", async () => {
  const account =
    html(`<img src="data:,"><p style="width:900px">wide</p><button onclick="fetch('/api/pay')">Pay</button>
    <button onclick="fetch('/api/sync')">Sync</button><script>fetch("/api/orders/7");
    onresize = () => fetch("/api/late"); null.name</script>`);
  const target = await startTarget(({ url = "", headers }, response) => {
    if (url === "/signin") return void response.writeHead(204, { "set-cookie": "user=ann" }).end();
    if (url.startsWith("/api")) return void response.writeHead(503).end();
    response.writeHead(200, { "content-type": "text/html" }).end(headers.cookie ? account : html("Sign in"));
  });
  const signIn = [
    { do: "request", method: "POST", path: "/signin" },
    { do: "goto", path: "/v2/account/7" },
  ];
  const click = (name: string) => ({ do: "click", target: { role: "button", name } });
  const checks = [
    [...signIn, click("Pay"), { do: "expectNoErrors", except: ["/api/pay", "/api/orders", "TypeError"] }],
    [...signIn, { do: "offline", path: "/sync" }, click("Sync"), { do: "expectUrl", path: "/v2/account/7" }],
    [{ do: "request", path: "/api/health", expect: { status: 503 } }],
    [{ do: "request", path: "/api/{{unique}}", expect: { status: { gte: 400 } } }],
  ];
  expect(verdicts(await runChecks(target, checks))).toEqual(checks.map(() => "passed"));

  const context: AuditContext = { ...target, contract: contractOf(checks), pages: true };
  const found = [];
  for (const one of browserAudits(() => chromium.newContext())) found.push(await one.run(context));
  expect(found[3].summary).toContain("By the steps of checks: /v2/account/:id");
  expect(found[3].evidence.at(-1).label).toBe("/v2/account/:id at 375x812");
  expect(found.map(keys)).toEqual([
    ["TypeError: Cannot read properties of null (reading 'name')"],
    ["GET /api/late", "GET /api/orders/#", "GET /api/{{unique}}"],
    ["/v#/account/# image-alt"],
    ["/v#/account/# at 375x812", "/v#/account/# at 768x1024"],
    [],
  ]);
});
