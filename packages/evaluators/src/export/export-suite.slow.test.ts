import { execFile } from "node:child_process";
import { mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test, vi } from "vitest";
import { runChecks, verdicts } from "../../test/checking";
import { postgresBin, startPostgres } from "../../test/postgres";
import { folderWith, lacking, writeFiles } from "../../test/project";
import { SHELF_APP, SHELF_PAGE } from "../../test/shelf-app";
import { pages, startTarget } from "../../test/target";
import { api } from "../api";
import { browser } from "../browser";
import { findBrowser } from "../browser/find-browser";
import { createChecker } from "../checks/checker";
import { code } from "../code/code";
import { standInSteps } from "../stand-ins/steps";
import { exportSuite } from "./export-suite";

const checker = createChecker([browser(), api(), code()]);
const INSTALLED = fileURLToPath(new URL("../../node_modules", import.meta.url));
// biome-ignore lint/suspicious/noTemplateCurlyInString: it must stay text in the generated code.
const ODD = "a&b=c `${process.exit(9)}` \"'); \\ */ $(x) [1]+";
const APP = {
  start: "node server.cjs",
  program: "node copy.cjs",
  env: { DB: "$DATA_DIR/app.db" },
  database: "$DATA_DIR/app.db",
};

const criterion = (id, steps, flags = {}) => ({
  id,
  description: `${id} ${ODD}\n\u2028`,
  checks: [{ steps, ...flags }],
});
const said = (text) => ({ do: "expect", target: { css: "#said" }, text });
const post = (title) => ({ do: "request", method: "POST", path: "/api/notes", json: { title } });
const flows = { "sign in": [{ do: "goto", path: "/login?name={{name}}" }] };

const KEPT = criterion("kept", [
  { ...post("{{unique}}"), expect: { status: 201 }, save: { id: "$.id" } },
  { do: "restartApp" },
  { do: "request", path: "/api/notes?q={{unique}}", expect: { json: { "$[0].id": "{{id}}" } } },
]);
const PRIVATE = criterion(
  "private",
  [
    { do: "use", flow: "sign in", with: { name: "ann{{unique}}" } },
    { do: "fill", target: { label: "Title" }, value: "Soup {{unique}}" },
    { do: "click", target: { role: "button", name: "Save" } },
    { do: "request", path: "/api/notes?q={{unique}}", expect: { json: { $: { length: 1 } } } },
    { do: "use", flow: "sign in", as: "bob", with: { name: "bob{{unique}}" } },
    { do: "expect", as: "bob", target: { text: "Soup {{unique}}" }, visible: false, timeoutMs: 1000 },
  ],
  { as: "ann" },
);
const RACE = criterion("race", [
  { do: "parallel", requests: [post("{{unique}}"), post("{{unique}}")], statuses: [409, 201] },
]);
const PAGE = criterion("page", [
  { do: "goto", path: "/" },
  { do: "viewport", width: 800, height: 900 },
  { do: "click", target: { text: "Save all" } },
  said("true"),
  { do: "select", target: { label: "Colour" }, value: "Red" },
  { do: "expect", target: { role: "combobox" }, value: "r", enabled: true },
  { do: "check", target: { label: "Pin" } },
  { do: "expect", target: { role: "checkbox" }, checked: true, focused: true },
  { do: "press", key: "Space" },
  { do: "expect", target: { role: "checkbox" }, checked: false },
  { do: "upload", target: { label: "Import" }, name: "a.txt", content: "$\\{{literal}} {{unique}}" },
  said({ matches: "^\\$.{2}literal.{2} {{unique}}$" }),
  { do: "hover", target: { text: "Card" } },
  { do: "expect", target: { css: "p", nth: 0 }, attribute: { title: "seen" }, css: { fontWeight: 400 } },
  { do: "click", target: { text: "Card" }, count: 2 },
  said("twice"),
  { do: "drag", target: { text: "Card" }, to: { testId: "bin" } },
  said("dropped"),
  { do: "scroll", target: { text: "Card" } },
  { do: "expect", target: { text: "Card" }, inViewport: true },
  { do: "screenshot", name: "done" },
  { do: "click", target: { role: "link", name: "About" } },
  { do: "expectUrl", path: "/about" },
  { do: "back" },
  { do: "reload" },
  { do: "expect", target: { role: "button", within: { css: "form" } }, texts: ["Save"] },
  {
    do: "request",
    path: "/login?name=x",
    expect: { status: 303, headers: { location: "/" } },
    saveHeaders: { to: "location" },
  },
  { do: "expectUrl", path: "{{to}}" },
  { do: "expectNoErrors" },
]);
const DEVICE = criterion("device", [
  { do: "clock", time: "2030-01-31T23:59", timeZone: "Asia/Tokyo" },
  { do: "goto", path: "/?on=2031-03-04" },
  { do: "clock", advanceMs: 60_000 },
  { do: "expect", target: { css: "time" }, text: { matches: "Feb 01 2030 00:.*GMT\\+0900" } },
  { do: "save", variable: "day", matches: "on=(.*)" },
  { do: "clock", time: "{{day}}T12:00" },
  { do: "expect", target: { css: "time" }, text: { contains: "Mar 04 2031 12:00" } },
  { do: "media", colorScheme: "dark" },
  { do: "media", reducedMotion: true },
  { do: "expect", target: { role: "heading" }, css: { color: "rgb(255, 0, 0)" } },
  { do: "download", target: { text: "Export" }, expect: { name: "notes.csv", text: "a,b\n1,2" } },
  { do: "upload", target: { label: "Photo" }, name: "a.png", content: "AP+A", encoding: "base64" },
  said("0,255,128"),
  { do: "click", target: { text: "Copy" } },
  said("copied"),
  ...[
    { do: "offline", path: "/api/" },
    { do: "click", target: { role: "button", name: "Save" } },
    said("lost, online: true"),
  ],
  ...[{ do: "offline" }, { do: "click", target: { role: "button", name: "Save" } }, said("lost, online: false")],
  { do: "offline", offline: false },
  { do: "fill", target: { label: "Title" }, value: "{{unique:201}}" },
  { do: "save", variable: "title", target: { label: "Title" } },
  { do: "expect", target: { label: "Title" }, value: { equals: "{{title}}", length: 201, matches: "^{{unique:9}}" } },
  {
    do: "request",
    method: "POST",
    path: "/api/notes",
    body: "eyJ0aXRsZSI6IjEifQ==",
    encoding: "base64",
    expect: { status: { oneOf: ["200", "201"] }, json: { "$.title": "1" } },
  },
]);
const TEXT = criterion(
  "text",
  [
    { ...post("{{item.title}}"), save: { title: "$.title", note: "$" } },
    {
      do: "request",
      path: "/api/notes?q={{title}}",
      expect: { json: { "$[0]": "{{note}}", "$[?@.title == '{{title}}']": { length: 1 } } },
    },
    { do: "goto", path: "/" },
    { do: "expect", target: { css: 'li[data-title="{{title}}"]' }, text: { matches: "^{{title}}$" } },
    {
      do: "sql",
      query: "SELECT count(*) AS n FROM notes WHERE title = '{{title}}' AND title = {{title}} AND title = ?",
      params: ["{{title}}"],
      expect: { json: { $: [{ n: 1 }] } },
    },
    {
      do: "run",
      command: `printf %s "{{title}}" {{title}}; cat`,
      stdin: ODD,
      expect: { stdout: `{{title}}{{title}}${ODD}` },
    },
    {
      do: "invoke",
      files: { "in.txt": "{{title}}" },
      args: ["in.txt", "out.txt"],
      expect: { files: { "out.txt": "{{title}}" } },
    },
  ],
  { fresh: true, each: [{ title: ODD }, { title: ODD }] },
);

/** Exports a contract beside the app, with only the packages that its manifest asks for, and runs it. */
async function play(contract, options, env = {}, flags = []) {
  const files = await exportSuite(contract, options);
  const suite = join(folderWith(SHELF_APP), "e2e");
  writeFiles(suite, files);
  mkdirSync(join(suite, "node_modules/@playwright"), { recursive: true });
  for (const name of Object.keys(JSON.parse(files["package.json"]).devDependencies)) {
    symlinkSync(join(INSTALLED, name), join(suite, "node_modules", name));
  }
  const needsBrowser = checker.opensPages(contract);
  const { PATH, HOME } = process.env;
  const run = { cwd: suite, env: { PATH, HOME, BROWSER_PATH: needsBrowser ? await findBrowser() : "/none", ...env } };
  const { failed, report } = await new Promise((done) => {
    const args = [join(INSTALLED, "@playwright/test/cli.js"), "test", "--reporter=json", "--trace=off", ...flags];
    execFile(process.execPath, args, run, (error, stdout) => done({ failed: !!error, report: JSON.parse(stdout) }));
  });
  expect(report.errors).toEqual([]);
  const outcomes = report.suites.flatMap(({ file, suites }) =>
    suites[0].specs.map(
      ({ tests: [{ status, results }] }) =>
        `${file}: ${status === "unexpected" ? results.at(-1).error.message : status}`,
    ),
  );
  return { failed, outcomes };
}

test("every kind of step passes on a working app, and odd text stays text", async () => {
  const contract = { flows, criteria: [DEVICE, KEPT, PAGE, PRIVATE, RACE, TEXT] };
  expect(checker.parse(contract).problems).toBeUndefined();
  const used = JSON.stringify(contract).match(/(?<="do":")\w+/g);
  const unused = Object.keys(checker.steps).filter((name) => !used.includes(name));
  expect(unused).toEqual(Object.keys(standInSteps));

  const { failed, outcomes } = await play(contract, { app: APP });
  expect(outcomes).toEqual(
    ["device", "kept", "page", "private", "race", "text", "text"].map((id) => `${id}.e2e.js: expected`),
  );
  expect(failed).toBe(false);
});

test("the steps that set a page's surroundings and move files mean the same to the checker", async () => {
  const target = await startTarget(pages({ "/": SHELF_PAGE }, (request, response) => request.pipe(response)));
  expect(verdicts(await runChecks(target, DEVICE.checks))).toEqual(["passed"]);
});

test("fails on a broken app: lost data, a leak that shows late, and a race that shows once", async () => {
  const { failed, outcomes } = await play(
    { flows, criteria: [KEPT, PRIVATE, RACE] },
    { app: APP },
    { FAULTS: "forgets leaks races" },
  );
  expect(outcomes).toEqual([
    expect.stringContaining("$[0].id: expected 1, saw nothing"),
    expect.stringMatching(/expected text "Soup \w+" not to be visible/),
    expect.stringContaining("expected [409,201] in any order, saw [201,201]"),
  ]);
  expect(failed).toBe(true);
});

test("tests a running app at BASE_URL with no browser, and shows what it cannot run as skipped", async () => {
  const { app } = await startTarget((_, response) => response.end("pong"));
  const ping = { do: "request", path: "/", expect: { text: "pong" } };
  const criteria = [
    { id: "look", description: "It looks good." },
    criterion("mail", [{ do: "use", flow: "mail" }]),
    criterion("../Ping", [ping]),
    criterion("ping", [{ do: "restartApp" }, ping]),
  ];
  expect(await play({ flows: { mail: [{ do: "inbox" }] }, criteria }, {}, { BASE_URL: app.url })).toEqual({
    failed: false,
    outcomes: ["look.e2e.js: skipped", "mail.e2e.js: skipped", "ping-2.e2e.js: skipped", "ping.e2e.js: expected"],
  });
});

test("passes and fails where the checker does, at the edges of steps", async () => {
  const html = `<p>Order #</p><button disabled>Pay</button><a href="/slow">Next</a><output>-</output>
    <input type="checkbox" onchange="fetch('/refuse').then(() => { this.checked = false })">
    <b onclick="fetch('/to%20do').catch(() => { document.querySelector('output').append('lost') })">Load</b>`;
  const fading = "<p>Due</p><script>setTimeout(() => { document.body.style.opacity = 0.5 }, 1000)</script>";
  const { app } = await startTarget(
    pages({ "/": html, "/fading": fading }, ({ url, headers }, response) => {
      if (url === "/refuse") return setTimeout(() => response.writeHead(409).end(), 300);
      if (url === "/slow") return setTimeout(() => response.end(), 1500);
      if (url.startsWith("/notes/")) return response.writeHead(404).end();
      response.end(`\ufeff${JSON.stringify({ name: Buffer.from(headers.name ?? "", "latin1").toString() })}`);
    }),
  );
  const goto = { do: "goto", path: "/" };
  const gone = (path) => ({ do: "request", path, expect: { status: 404 } });
  const cases = {
    bytes: [{ do: "request", path: "/me", headers: { name: "日本" }, expect: { json: { "$.name": "日本" } } }],
    field: [{ do: "request", path: "/me", save: { note: "$" } }, gone("/notes/{{note.id}}")],
    group: [goto, { do: "save", variable: "id", target: { css: "p" }, matches: "#(\\d+)?", timeoutMs: 0 }],
    offline: [
      ...[goto, { do: "offline", path: "/to do" }, { do: "click", target: { text: "Load" } }],
      { do: "expect", target: { css: "output" }, text: "-lost" },
    ],
    refused: [goto, { do: "check", target: { role: "checkbox" }, timeoutMs: 0 }],
    slow: [goto, { do: "click", target: { text: "Next" }, timeoutMs: 0 }, { do: "expectUrl", path: "/slow" }],
    style: [
      { do: "goto", path: "/fading" },
      { do: "expect", target: { css: "body" }, css: { opacity: { not: 0.5 } } },
    ],
    timeout: [goto, { do: "click", target: { text: "Pay" }, timeoutMs: 1001 }],
  };
  const criteria = Object.entries(cases).map(([id, steps]) => criterion(id, steps));
  expect((await play({ criteria }, {}, { BASE_URL: app.url }, ["--retries=0"])).outcomes).toEqual([
    "bytes.e2e.js: expected",
    expect.stringContaining('has no field "id"'),
    expect.stringContaining('to save as "id"'),
    "offline.e2e.js: expected",
    expect.stringContaining("is still not checked"),
    "slow.e2e.js: expected",
    expect.stringContaining('saw "0.5"'),
    expect.stringContaining("gave up after 1001 ms"),
  ]);
});

test("starts each service on a port of its own, and seeds it", async () => {
  const services = { api: { start: "node server.cjs", ready: "/about", env: { DB: ":memory:" } } };
  const start = `node -e 'require("http").createServer((_, r) => r.end(process.env.API_URL)).listen(process.env.PORT)'`;
  const steps = [
    { do: "request", path: "/", expect: { text: { matches: "^http://" } } },
    { do: "request", service: "api", path: "/api/notes", expect: { json: { $: [] } } },
    { do: "run", command: 'test -f "$DATA_DIR/seeded"' },
  ];
  const seed = `node -e 'fetch(process.env.API_URL)' && touch "$DATA_DIR/seeded"`;
  const { outcomes } = await play({ criteria: [criterion("both", steps)] }, { app: { start, services, seed } });
  expect(outcomes).toEqual(["both.e2e.js: expected"]);
});

test.skipIf(lacking(postgresBin))("reads the PostgreSQL database that it is given (needs its server)", async () => {
  const { url, stop } = await startPostgres();
  onTestFinished(stop);
  const steps = [
    { do: "sql", query: "SELECT count(*) AS n WHERE $1 = 1", params: [1], expect: { json: { $: [{ n: 1 }] } } },
    { do: "run", command: "echo $DATABASE_URL", expect: { stdout: url } },
  ];
  const criteria = [criterion("fresh", steps, { fresh: true }), criterion("rows", steps)];
  const { outcomes } = await play({ criteria }, { app: { database: "postgres" } }, { APP_DATABASE: url });
  expect(outcomes).toEqual(["fresh.e2e.js: skipped", "rows.e2e.js: expected"]);
});

test("reads as one call a step, and holds no more of the harness than its steps", async () => {
  const files = await exportSuite(
    { flows, criteria: [{ ...PRIVATE, description: "Notes are private." }] },
    { app: APP },
  );
  expect(files["private.e2e.js"]).toMatchInlineSnapshot(`
    "import { test } from "./support.js";

    test.describe("private: Notes are private.", () => {
      test("check 1", async ({ as }) => {
        await as("ann").use("sign in", { with: { name: "ann{{unique}}" } });
        await as("ann").fill({ label: "Title" }, { value: "Soup {{unique}}" });
        await as("ann").click({ role: "button", name: "Save" });
        await as("ann").request("/api/notes?q={{unique}}", { expect: { json: { $: { length: 1 } } } });
        await as("bob").use("sign in", { with: { name: "bob{{unique}}" } });
        await as("bob").expect({ text: "Soup {{unique}}" }, { visible: false, timeoutMs: 1000 });
      });
    });
    "
  `);
  expect(files["support.js"]).not.toMatch(/from "@?sparloop|^\/\/ .*\/(run|judge|audits)\/|__esm/m);
});

test("a key from the environment is written as its variable", async () => {
  vi.stubEnv("SHOP_KEY", "sk-4f9a27c1e8b3");
  onTestFinished(() => vi.unstubAllEnvs());
  const files = await exportSuite({ criteria: [] }, { app: { ...APP, env: { PAYMENTS: process.env.SHOP_KEY } } });
  expect(files["playwright.config.js"]).toContain('"$SHOP_KEY"');
  expect(Object.values(files).join()).not.toContain("sk-4f9a27c1e8b3");
});
