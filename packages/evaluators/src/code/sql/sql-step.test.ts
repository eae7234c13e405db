import { existsSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import Database from "libsql";
import pg from "pg";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { postgresBin, startPostgres } from "../../../test/postgres";
import { folderWith, lacking } from "../../../test/project";
import { startTarget } from "../../../test/target";
import { createChecker } from "../../checks/checker";
import { code } from "../code";

const checker = createChecker([code()]);
const SEED = `CREATE TABLE notes (id integer, title text); INSERT INTO notes VALUES (1, 'Soup'), (2, 'It''s; -- odd')`;
const ENDLESS = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n)";

async function open(database: string, isolation = "none", dataDir?: string) {
  const target = await startTarget(undefined, { app: { database, ...(dataDir && { env: { DATA_DIR: dataDir } }) } });
  const session = checker.open({ ...target, shell: { ...target.shell, isolation } });
  return (query: string, fields = {}) => session.run({ do: "sql", query, ...fields });
}

/** The writer stays open, so the rows are only in the write-ahead log. */
function liveSqlite() {
  const folder = folderWith();
  const file = join(folder, "app #1?.db");
  const writer = new Database(file);
  writer.exec(`PRAGMA journal_mode = WAL; ${SEED}`);
  onTestFinished(() => void writer.close());
  return { folder, file, writer };
}

function behavesAsADatabase(database: () => string, placeholder: string) {
  test("matches rows, with parameters bound", async () => {
    const sql = await open(database());
    const query = `SELECT id, (SELECT count(*) FROM notes) AS total FROM notes WHERE title = ${placeholder};`;
    const found = await sql(query, { params: ["It's; -- odd"], expect: { json: { $: [{ id: 2, total: 2 }] } } });
    expect([found.failure, found.observed]).toEqual([undefined, '1 row: [{"id":2,"total":2}]']);
    const none = await sql(query, { params: ["' OR 1=1 --"], expect: { json: { $: { length: 1 } } } });
    expect(none.failure).toContain("0 rows");
  });

  test("a saved value stays text in a later query", async () => {
    const sql = await open(database());
    await sql("SELECT id, title FROM notes WHERE id = 2", { save: { id: "$[0].id", title: "$[0].title" } });
    const query = "SELECT id FROM notes WHERE title = '{{title}}' AND title = {{title}} AND id = {{id}}";
    expect((await sql(query, { expect: { json: { $: [{ id: 2 }] } } })).failure).toBeUndefined();
  });

  test("a missing table or column is the app's failure, and a bad query is not", async () => {
    const sql = await open(database());
    expect((await sql("SELECT * FROM recipes")).failure).toContain("recipes");
    expect((await sql("SELECT colour FROM notes")).failure).toContain("colour");
    await expect(sql("SELECT * FORM notes")).rejects.toThrow("syntax error");
  });

  test("changes nothing", async () => {
    const sql = await open(database());
    for (const query of ["DELETE FROM notes", "SELECT 1; COMMIT; DELETE FROM notes", "VACUUM INTO 'copy.db'"]) {
      await expect(sql(query)).rejects.toThrow("only reads");
    }
    await expect(sql("WITH x AS (SELECT 1) DELETE FROM notes RETURNING id")).rejects.toThrow(/read-?only/);
    expect((await sql("SELECT id FROM notes")).observed).toContain("2 rows");
  });

  test("ends a runaway query and a flood of rows", async () => {
    const sql = await open(database());
    expect((await sql(`${ENDLESS} SELECT count(*) FROM n`, { timeoutMs: 300 })).failure).toContain("limit of 300 ms");
    const flood = await sql(`${ENDLESS} SELECT '${"x".repeat(5000)}' AS text FROM n`, { timeoutMs: 60_000 });
    expect(flood.failure).toContain("limit of 5 MB");
  });
}

test("functions that reach files, and so the source, are refused", async () => {
  const sql = await open(liveSqlite().file);
  for (const call of [
    "pg_read_file('a')",
    `"pg_ls_dir" ('.')`,
    "readFile/**/('a')",
    "writefile('a', '')",
    "* FROM fsdir",
  ]) {
    await expect(sql(`SELECT ${call}`)).rejects.toThrow("no other files");
  }
  expect((await sql("SELECT 'readFile' AS error")).observed).toBe('1 row: [{"error":"readFile"}]');
});

describe("on SQLite", () => {
  behavesAsADatabase(() => liveSqlite().file, "?");

  test("sees what the app has committed, and nothing else", async () => {
    const { file, writer } = liveSqlite();
    const sql = await open(file);
    writer.exec("BEGIN IMMEDIATE; INSERT INTO notes VALUES (9007199254740993, x'cafe')");
    expect((await sql("SELECT * FROM notes WHERE id > ?", { params: [2] })).observed).toBe("0 rows: []");
    writer.exec("COMMIT");
    expect((await sql("SELECT * FROM notes WHERE id > 2")).observed).toContain(
      '{"id":"9007199254740993","title":"cafe"}',
    );
  });

  test("a file that is missing, or is no database, is the app's failure", async () => {
    const file = join(folderWith(), "app.db");
    const sql = await open(file);
    expect((await sql("SELECT 1")).failure).toContain("has not made its database");
    expect(existsSync(file)).toBe(false);
    writeFileSync(file, "not a database, but long enough to have a header".repeat(9));
    expect((await sql("SELECT * FROM notes")).failure).toContain("not a database");
  });

  test("a variable that is not set is named, and is not the app's failure", async () => {
    await expect((await open("$SHOP_DATA/app.db"))("SELECT 1")).rejects.toThrow("$SHOP_DATA, which is not set");
  });

  test("in a sandbox, only a file in the app's own folders is read", async () => {
    const { file, folder } = liveSqlite();
    const dataDir = folderWith();
    symlinkSync(file, join(dataDir, "link.db"));
    for (const database of [file, join(dataDir, "link.db")]) {
      const sql = await open(database, "sandbox", dataDir);
      expect((await sql("SELECT * FROM notes")).failure).toContain("leads outside");
    }
    expect(readdirSync(dataDir)).toEqual(["link.db"]);
    expect((await (await open(file, "sandbox", folder))("SELECT * FROM notes")).observed).toContain("Soup");
  });
});

describe.skipIf(lacking(postgresBin))("on PostgreSQL (needs its server installed)", () => {
  let server: Awaited<ReturnType<typeof startPostgres>>;
  beforeAll(async () => {
    server = await startPostgres();
    const client = new pg.Client(server.url);
    await client.connect();
    await client.query(SEED);
    await client.end();
  });
  afterAll(() => server?.stop());

  behavesAsADatabase(() => server.url, "$1");

  test("a second statement that is hidden in odd quotes does not run", async () => {
    const sql = await open(server.url);
    await expect(sql("SELECT $$'$$; COMMIT; DELETE FROM notes; --'")).rejects.toThrow("multiple commands");
    expect((await sql("SELECT count(*), 1.5 AS price, DATE '2026-01-02' AS day FROM notes")).observed).toBe(
      '1 row: [{"count":2,"price":1.5,"day":"2026-01-02"}]',
    );
  });

  test("a database that is not there is the app's failure", async () => {
    const sql = await open(server.url.replace(/postgres$/, "shop"));
    expect((await sql("SELECT 1")).failure).toContain('"shop" does not exist');
  });
});

test("in a sandbox, a server that the app chose gets neither the user's password nor their certificates", async () => {
  let heard = "";
  const askForPassword = Buffer.from([82, 0, 0, 0, 8, 0, 0, 0, 3]);
  const server = createServer((socket) => {
    socket
      .on("error", () => {})
      .once("data", () => {
        socket.write(askForPassword);
        socket.once("data", (answer) => {
          heard += answer;
          socket.destroy();
        });
      });
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  vi.stubEnv("PGPASSWORD", "made-up");
  onTestFinished(() => {
    server.close();
    vi.unstubAllEnvs();
  });
  const url = `postgres://app@127.0.0.1:${server.address().port}/app`;

  await expect((await open(url, "sandbox"))("SELECT 1")).rejects.toThrow();
  expect(heard).not.toContain("made-up");
  expect((await (await open(`${url}?sslkey=key.pem`, "sandbox"))("SELECT 1")).failure).toContain("certificate");
  await expect((await open(url))("SELECT 1")).rejects.toThrow();
  expect(heard).toContain("made-up");
});
