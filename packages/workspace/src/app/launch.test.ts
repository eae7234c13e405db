import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, symlinkSync } from "node:fs";
import { createServer } from "node:http";
import { networkInterfaces } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { getJson, needs, needsSandbox, open, SERVER, signal, tempDir, textOf, writeFiles } from "../../test/fixtures";
import { openFolder } from "../folder";
import { HAS_POSTGRES } from "./postgres";
import { externalApp } from "./unlaunched";

const start = "node server.js";
const folder = (files = {}) => openFolder(writeFiles(tempDir(), { "server.js": SERVER, ...files }));

async function launch(checkout, config) {
  const { app, failure } = await checkout.launch(config, signal);
  expect(failure).toBeUndefined();
  onTestFinished(() => app.stop());
  return app;
}

test.for([true, false])(
  "a restart keeps the port and lets the app save, with sandbox: %s",
  async (sandbox, context) => {
    needsSandbox(context, sandbox);
    const workspace = await open({ sandbox });
    const saving = `process.on("SIGTERM", () => setTimeout(() => { fs.appendFileSync(file, "x"); process.exit(); }, 50))`;
    const checkout = await workspace.checkout(await workspace.commit({ "server.js": SERVER + saving }));
    const [app, other] = await Promise.all([1, 2].map(() => launch(checkout, { start: `${start}; true` })));
    await getJson(`${app.url}/visit`);
    expect((await getJson(other.url)).visits).toBe(0);
    expect(await app.restart("keep")).toBeUndefined();
    expect((await getJson(app.url)).visits).toBe(2);
    await app.restart("empty");
    expect([(await getJson(app.url)).visits, app.crash()]).toEqual([0, undefined]);

    await getJson(`${app.url}/crash`).catch(() => {});
    await expect.poll(app.crash, { timeout: 30_000 }).toContain("exited with code");
    expect(app.logs()).toContain("listening");
  },
);

test("services are told of each other, and variables are filled in", async () => {
  const app = await launch(folder(), {
    services: { api: { start, ready: "/health", env: { OWN: "$PORT" } }, web: { start, ready: "tcp" } },
    env: { FILE: "$DATA_DIR/x", PRICE: "$5", PORT: "1" },
    database: "$DATA_DIR/app.db",
  });
  const { env } = await getJson(app.services.api);
  expect(app.url).toBe(app.services.web);
  expect(env).toMatchObject({ WEB_URL: app.url, OWN: env.API_PORT, FILE: `${env.DATA_DIR}/x`, PRICE: "$5" });
  expect(app.database).toBe(`${env.DATA_DIR}/app.db`);
  await app.stop();
  expect(existsSync(env.DATA_DIR)).toBe(false);
});

test.for(["localhost", "0.0.0.0", "::1"])("an app may listen on %s", async (BIND, context) => {
  const addresses = Object.values(networkInterfaces()).flat();
  if (BIND === "::1" && !addresses.some(({ address }) => address === BIND)) context.skip("this machine has no IPv6");
  expect((await getJson((await launch(folder(), { start, env: { BIND } })).url)).visits).toBe(0);
});

test.for([
  [{ install: "echo no such package; exit 2", start }, /install command .* code 2.\nno such package/],
  [{ start: "echo broken >&2; exit 1" }, /exited with code 1 before it was up.\nbroken/],
  [{ start: "sleep 300", readySeconds: 0.2 }, /not up after 0.2 s: it does not listen on \$PORT/],
  [{ start, ready: "/missing", readySeconds: 3 }, /was not up after 3 s/],
])("what does not come up is a failure with its logs: %j", async ([config, expected]) => {
  expect((await folder().launch(config, signal)).failure).toMatch(expected);
});

test("a port that was in use for a moment is not held against the app, but one that it takes twice itself is", async () => {
  const refused = "{ echo 'listen EADDRINUSE' >&2; touch tried; exit 1; }";
  const app = await launch(folder(), { start: `[ -f tried ] || ${refused}; ${start}` });
  expect((await getJson(app.url)).visits).toBe(0);
  expect((await folder().launch({ start: refused }, signal)).failure).toContain("EADDRINUSE");
});

test("a stranger's server on the port is neither graded nor killed", async () => {
  const checkout = folder();
  const launching = launch(checkout, { start: `[ -f port ] || { echo $PORT > p; mv p port; sleep 300; }; ${start}` });
  await expect.poll(() => existsSync(join(checkout.dir, "port")), { timeout: 30_000 }).toBe(true);
  const port = Number(textOf(checkout.dir, "port"));
  let requests = 0;
  const stranger = createServer((_, response) => response.end(String(++requests))).listen(port, "127.0.0.1");
  onTestFinished(() => void stranger.close());
  expect(new URL((await launching).url).port).not.toBe(String(port));
  expect(await getJson(`http://127.0.0.1:${port}`)).toBe(1);
});

test("without a network of its own, an app that ignores its port fails long before its time is up", async () => {
  const checkout = folder({ "server.js": SERVER.replace("process.env.PORT", "0") });
  const { failure } = await checkout.launch({ start, readySeconds: 3000 }, signal);
  expect(failure).toMatch(/does not listen on \$PORT \(\d+\), but on \d+/);
});

test("a server that exits when its input closes stays up", async () => {
  const checkout = folder({
    "server.js": `process.stdin.on("end", process.exit).resume(); setTimeout(() => {${SERVER}}, 100)`,
  });
  expect((await getJson((await launch(checkout, { start })).url)).visits).toBe(0);
});

test("an abort ends a launch", async () => {
  const launching = folder().launch({ start: "sleep 300" }, AbortSignal.timeout(100));
  await expect(launching).rejects.toMatchObject({ name: "TimeoutError" });
});

test("a database that is not the app's own is refused, and so is one that becomes a link", async () => {
  const working = await (await open()).draft();
  const outside = writeFiles(tempDir(), { "app.db": "" });
  for (const database of [`${outside}/app.db`, "postgres://localhost/shop"]) {
    expect((await working.launch({ database }, signal)).failure).toContain("not its own");
  }
  const app = await launch(working, { database: "$DATA_DIR/app.db" });
  expect(app.url).toBeUndefined();
  symlinkSync(`${outside}/app.db`, app.database);
  expect(app.database).toBeUndefined();
});

test.for([true, false])("each instance gets an empty PostgreSQL, with sandbox: %s", async (sandbox, context) => {
  needsSandbox(context, sandbox);
  const installed = spawnSync("sh", ["-c", HAS_POSTGRES]).status === 0;
  needs(context, installed, "PostgreSQL is not installed");
  const workspace = await open({ sandbox });
  const checkout = await workspace.checkout(await workspace.commit({ "server.js": SERVER }));
  const app = await launch(checkout, { start, database: "postgres" });
  const sql = async (query) =>
    (await checkout.shell.run(`psql -qtA $DATABASE_URL -c "${query}"`, { env: app.env })).stdout;
  const tables = "select count(*) from pg_tables where tablename = 'notes'";
  expect((await getJson(app.url)).env.DATABASE_URL).toBe(app.database);
  await sql("create table notes (id int)");
  expect(await app.restart("keep")).toBeUndefined();
  expect(await sql(tables)).toBe("1\n");
  expect(await app.restart("empty")).toBeUndefined();
  expect(await sql(tables)).toBe("0\n");
});

test("a folder is verified as it is, and an outside app is only pointed at", async () => {
  const checkout = folder();
  expect((await getJson((await launch(checkout, { start })).url)).env.HOME).toBe(process.env.HOME);
  expect(readdirSync(checkout.dir)).toEqual(["server.js"]);
  expect(externalApp("http://localhost:3000/", {}).url).toBe("http://localhost:3000");
  expect(() => externalApp("localhost:3000", {})).toThrow(/not an HTTP address/);
});

test("an outside app's database has its variables filled in, and stays relative to the folder", () => {
  const databaseOf = (database, env = {}) => externalApp("http://localhost:3000", { database, env }).database;
  expect(databaseOf("data/app.db")).toBe("data/app.db");
  expect(databaseOf("$SHOP_DATA/app.db", { SHOP_DATA: "$HOME/shop" })).toBe(`${process.env.HOME}/shop/app.db`);
  expect(databaseOf("postgres", { DATABASE_URL: "postgres://a:p$ss@db/a" })).toBe("postgres://a:p$ss@db/a");
});

test("the blank app answers 200 to everything", async () => {
  const app = await (await open()).blankApp({});
  expect((await fetch(`${app.url}/any`, { method: "POST", body: "x" })).status).toBe(200);
});
