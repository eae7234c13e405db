import { imageMeta } from "image-meta";
import { beforeAll, expect, test } from "vitest";
import { runChecks, verdicts } from "../../test/checking";
import { pages, startTarget } from "../../test/target";
import { api } from "../api";
import { createChecker } from "../checks/checker";
import { browser } from ".";
import { pageOf } from "./page-session";

beforeAll(() => browser().prepare({}));

const goto = (path = "/", as = undefined) => ({ do: "goto", path, as });
const click = (name) => ({ do: "click", target: { role: "button", name } });
const out = (text) => ({ do: "expect", target: { css: "output" }, text });
const allPass = async (target, checks, options) =>
  expect(verdicts(await runChecks(target, checks, options))).toEqual(checks.map(() => "passed"));

/** The failure of each step, taken in turn on one page. */
async function failures(html, steps) {
  const session = createChecker([browser()]).open(await startTarget(pages({ "/": html })));
  await session.run(goto());
  const seen = [];
  for (const step of steps)
    seen.push(
      (await session.run({ timeoutMs: 0, ...step }).catch((error) => ({ failure: `error: ${error.message}` }))).failure,
    );
  await session.close();
  return seen;
}

test("every action reaches the page", async () => {
  const html = `<output>-</output><script>say = (text) => { document.querySelector("output").textContent = text }</script>
    <button ondblclick="say('twice')" oncontextmenu="say('right')">Hit</button> <i onmouseenter="say('over')">Tip</i>
    <button onclick="say(confirm('Sure?'))">Delete</button>
    <input placeholder="Name" onkeydown="say(event.key + this.value)">
    <label>Size <select onchange="say(this.value)"><option>-<option value="l">Large<option value="s">Small</select></label>
    <label><input type="checkbox" onclick="setTimeout(() => { this.checked = true }, 150); return false">Late</label>
    <label>Photo <input type="file" hidden onchange="const [f] = files; f.text().then((t) => say([f.name, f.type, t]))"></label>
    <p draggable="true">Card</p><p data-testid="bin" ondragover="return false" ondrop="say('dropped')">Bin</p>
    <canvas width="100" height="100" style="display:block" onclick="say(Math.round(event.offsetX / 10))"></canvas>
    <script>if (!document.createElement("canvas").getContext("webgl")) throw new Error("no WebGL")</script>
    <a href="/next?a=1#b">Next</a><style>@media (max-width: 400px) { a { color: red } }</style>`;
  await allPass(await startTarget(pages({ "/": html, "/next": "Next" })), [
    [
      goto(),
      ...[{ ...click("Hit"), count: 2 }, out("twice"), { ...click("Hit"), button: "right" }, out("right")],
      ...[{ do: "hover", target: { text: "Tip" } }, out("over"), click("Delete"), out("true")],
      { do: "fill", target: { placeholder: "name" }, value: "{{unique}}" },
      ...[{ do: "press", key: "Enter" }, out("Enter{{unique}}")],
      { do: "expect", target: { role: "textbox" }, value: "{{unique}}", focused: true, enabled: true },
      ...[{ do: "select", target: { label: "Size" }, value: "Large" }, out("l")],
      ...[{ do: "select", target: { label: "Size" }, value: "s" }, out("s")],
      { do: "check", target: { label: "Late" } },
      {
        do: "expect",
        target: { label: "Late" },
        checked: true,
        attribute: { type: "checkbox", id: { exists: false } },
      },
      ...[{ do: "upload", target: { label: "Photo" }, name: "a.csv", content: "é" }, out("a.csv,text/csv,é")],
      ...[{ do: "drag", target: { text: "Card" }, to: { testId: "bin" } }, out("dropped")],
      ...[{ do: "click", target: { css: "canvas" }, position: { x: 30, y: 5 } }, out(3)],
      { do: "viewport", width: 375, height: 812 },
      { do: "expect", target: { role: "link" }, css: { color: "rgb(255, 0, 0)" } },
      { do: "click", target: { role: "link" } },
      { do: "expectUrl", path: "/next?a=1#b" },
      ...[{ do: "back" }, { do: "reload" }, out("-"), { do: "expectNoErrors" }],
    ],
  ]);
});

test("targets match what is rendered, the one exact match breaks a tie, and failures say what is there", async () => {
  const html = `<button>Save draft</button><button>Save</button><button hidden>Secret</button><button disabled>Pay</button>
    <ul><li><b>Milk</b> <button>Drop</button><li><b>Milk   shake</b> <button>Drop</button><li hidden>Tea</ul>`;
  const drop = { role: "button", name: "Drop" };
  const expectOf = (target, more) => ({ do: "expect", target, ...more });
  expect(
    await failures(html, [
      expectOf({ role: "button", name: "Save" }, { text: "Save", count: 2 }),
      expectOf({ css: "li" }, { texts: ["Milk Drop", "Milk shake Drop"] }),
      expectOf({ css: "b", nth: -1 }, { text: "Milk shake" }),
      expectOf({ text: "milk", exact: true }, { count: 0, timeoutMs: 5000 }),
      { do: "click", target: { ...drop, within: { role: "listitem", hasText: "Milk" } }, timeoutMs: 5000 },
      { do: "click", target: drop },
      click("Secret"),
      click("Safe draft"),
      { ...click("Pay"), timeoutMs: 3000 },
      expectOf({ text: "Milk" }, { visible: false }),
      expectOf({ text: "shake" }, { css: { colour: { not: "red" } } }),
      expectOf({ css: "li[" }, { visible: false }),
    ]),
  ).toEqual([
    ...Array(5).fill(undefined),
    'expected one button "Drop", saw 2: 0: button "Drop"; 1: button "Drop"',
    expect.stringContaining("1 would match but is not rendered"),
    expect.stringContaining('Nearest on the page: button "Save draft"'),
    expect.stringContaining("element is not enabled"),
    expect.stringContaining('expected text "Milk" not to be visible, saw 2'),
    expect.stringContaining("saw nothing"),
    expect.stringMatching(/^error: .*li\[/),
  ]);
});

test("the next step waits for an action's requests, but not for streams", async () => {
  const saved = new Set();
  const html = `<script>new EventSource("/stream"); fetch("/stream")</script>
    <button onclick="fetch('/slow').then(() => fetch('/save' + location.search, { method: 'POST' }))">Save</button>`;
  const target = await startTarget(
    pages({ "/": html }, ({ url }, response) => {
      const [path, key] = url.split("?");
      if (path === "/stream")
        return response.writeHead(200, { "content-type": "text/event-stream" }).write("data: 1\n\n");
      if (path === "/saved") return response.end(String(saved.has(key)));
      setTimeout(() => response.end(String(saved.add(key).size)), 300);
    }),
  );
  await allPass(target, [
    [goto("/?{{unique}}"), click("Save"), { do: "request", path: "/saved?{{unique}}", expect: { text: "true" } }],
  ]);
});

test("a style that is denied is read once the page has settled", async () => {
  const html = '<p>Due</p><script>setTimeout(() => { document.body.style.color = "red" }, 1000)</script>';
  const notRed = { do: "expect", target: { text: "Due" }, css: { color: { not: "rgb(255, 0, 0)" } }, timeoutMs: 1500 };
  const results = await runChecks(await startTarget(pages({ "/": html })), [[goto("/"), notRed]], { provingRed: true });
  expect(results).toMatchObject([{ status: "failed" }]);
});

test("an absence counts only on a page that has settled, and a long poll does not keep it from settling", async () => {
  const show = 'document.body.append("Secret")';
  const html = {
    "/timer": `<body><script>setTimeout(() => fetch("/slow").then(() => ${show}), 500)</script>`,
    "/late": `<body><script>fetch("/slower").then(() => ${show})</script>`,
    "/stuck": '<p>Loading…</p><script>fetch("/never")</script>',
    "/polls":
      '<p>Hello</p><script>fetch("/updates"); setInterval(() => { document.body.title = Date.now() }, 20)</script>',
  };
  const target = await startTarget(
    pages(
      html,
      ({ url }, response) => url.startsWith("/slow") && setTimeout(() => response.end(), url === "/slow" ? 700 : 6000),
    ),
  );
  const checks = Object.keys(html).map((path) => [
    goto(path),
    { do: "expect", target: { text: "Secret" }, visible: false, timeoutMs: 2500 },
  ]);
  const nowhere = [{ do: "expect", target: { text: "Secret" }, count: 0 }];
  expect(verdicts(await runChecks(target, [...checks, nowhere], { provingRed: true }))).toEqual([
    expect.stringContaining("not to be visible, saw 1"),
    expect.stringContaining("not to be visible, saw 1"),
    expect.stringContaining("has not settled"),
    "passed",
    expect.stringContaining("no page is open"),
  ]);
});

test("a form whose answer takes longer than an action may is waited for, as a page is", async () => {
  const html = '<form method="post" action="/slow"><button>Send</button></form>';
  const target = await startTarget(
    pages({ "/": html }, (_, response) =>
      setTimeout(() => response.writeHead(200, { "content-type": "text/html" }).end("<output>Sent</output>"), 3500),
    ),
  );
  const [result] = await runChecks(target, [[goto(), { ...click("Send"), timeoutMs: 3000 }, out("Sent")]]);
  expect([result.status, result.firstFailure]).toEqual(["passed", undefined]);
});

test("a box that leaves its list when ticked counts as ticked, and one that ignores the click does not", async () => {
  const box = (onclick) => `<label><input type="checkbox" onclick="${onclick}">Item</label>`;
  const tick = (nth) => ({ do: "check", target: { role: "checkbox", nth }, timeoutMs: 3000 });
  const leaves = box("parentNode.remove()");
  expect(await failures(leaves + box("return false"), [tick(0), tick(undefined)])).toEqual([
    undefined,
    "it was clicked, but is still not checked",
  ]);
});

test("a user's page and requests share cookies both ways, and users share none", async () => {
  const target = await startTarget(({ url, headers }, response) => {
    const cookie = decodeURIComponent(url.split("?")[1] ?? "");
    response.writeHead(200, { "content-type": "text/html", ...(cookie && { "set-cookie": cookie }) });
    response.end(`<output>${(headers.cookie ?? "none").split("; ").sort()}</output>`);
  });
  const request = (path, text) => ({ do: "request", path, expect: text && { text: { contains: `>${text}<` } } });
  await allPass(target, [
    [
      ...[request("/?a=1;HttpOnly;Secure"), goto("/?b=2"), out("a=1"), request("/?c=3;Max-Age=60", "a=1,b=2")],
      ...[{ do: "restartApp" }, request("/?a=;Max-Age=0"), goto(), out("b=2,c=3")],
      ...[goto("/", "bob"), { ...out("none"), as: "bob" }],
    ],
  ]);
});

test("a page that saves on a timer passes as flaky", async () => {
  const html = `<output></output><button onclick="setTimeout(() => { localStorage.saved = 'yes' }, 2000)">Save</button>
    <script>document.querySelector("output").textContent = localStorage.saved ?? "no"</script>`;
  const results = await runChecks(await startTarget(pages({ "/": html })), [
    [goto(), click("Save"), { do: "reload" }, out("yes")],
  ]);
  expect(verdicts(results)).toEqual(["flaky"]);
});

test("a failure comes with the page's errors, the app's log and evidence that a model can take", async () => {
  const html = `<div style="height:12000px"><button onclick="console.error('no luck'); fetch('/api'); null.x">Save</button></div>`;
  const boot = ({ log }) =>
    pages({ "/": html }, (_, response) => {
      log("no such table: items");
      response.writeHead(500).end();
    });
  const target = await startTarget(undefined, { boot });
  const [{ feedback, evidence }] = await runChecks(target, [[goto(), click("Save"), { do: "expectNoErrors" }]]);
  expect(feedback).toMatch(/^step 3 \(expectNoErrors\): .*uncaught TypeError.*no luck.*GET \/api: 500.*no such table/s);
  expect(evidence.map(({ kind }) => kind)).toEqual(["screenshot", "tree", "trace"]);
  const [picture, tree, zip] = await Promise.all(
    evidence.map(async (item) => Buffer.from(await target.evidence.load(item))),
  );
  expect(imageMeta(picture)).toMatchObject({ type: "jpg", width: 1280, height: 2000 });
  expect(String(tree)).toContain('button "Save"');
  expect(zip.includes("trace.trace")).toBe(true);
});

test.each(["record", "block"])(
  "a page never leaves the app, and its requests to other hosts: %s",
  async (otherHosts) => {
    const asked = [];
    const { url: stranger } = (await startTarget(({ url }, response) => response.end(String(asked.push(url))))).app;
    const html = `<script src="${stranger}/script"></script><a href="${stranger}/link">Away</a><output>home</output>`;
    const target = await startTarget(
      pages({ "/": html }, (_, response) => response.writeHead(302, { location: `${stranger}/moved` }).end()),
    );
    const session = createChecker([browser({ otherHosts }), api()]).open(target);
    await session.run(goto());
    expect((await session.run({ do: "click", target: { role: "link" } })).observed).toContain("kept from leaving");
    expect((await session.run(out("home"))).failure).toBeUndefined();
    expect((await session.run(goto("/redirect"))).failure).toContain("own origins");
    await expect(session.run(goto(stranger))).rejects.toThrow("own origins");
    expect((await pageOf(session.context(""))).otherHosts).toContain(`${stranger}/script`);
    expect(asked).toEqual(otherHosts === "block" ? [] : ["/script"]);
    await session.close();
  },
);
