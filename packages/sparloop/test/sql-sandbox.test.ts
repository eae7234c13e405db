import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { transientEvidence } from "@sparloop/core";
import { code, createChecker } from "@sparloop/evaluators";
import { native, openWorkspace, place } from "@sparloop/workspace";
import { expect, onTestFinished, test } from "vitest";

const canRun =
  (await native()
    .check()
    .then(
      () => true,
      () => false,
    )) && spawnSync("python3", ["-c", "import sqlite3"]).status === 0;
const isSkipped = !canRun && process.env.SPARLOOP_TEST_ALL !== "1";

/** Its schema gives libsql's table of files a name that no query is refused for. */
const MAKE_DATABASE = `python3 -c "
import os, sqlite3
sqlite3.connect(os.environ['DATA_DIR'] + '/app.db').executescript('''
  pragma journal_mode = wal; create table notes (title); insert into notes values ('Soup');
  pragma writable_schema = 1;
  insert into sqlite_master values ('table', 'pages', 'pages', 0, 'create virtual table pages using fsdir')''')"`;

test.skipIf(isSkipped)("sql reads the app's rows and no other file (needs a sandbox and python3)", async () => {
  const folder = mkdtempSync(join(tmpdir(), "sparloop-sql-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  const secret = join(folder, "secret.txt");
  writeFileSync(secret, "SECRET");
  const placement = await place({ dir: join(folder, "app"), runId: "run" });
  const workspace = await openWorkspace({ placement, runId: "run", sandbox: true, hide: [] });
  onTestFinished(workspace.close);

  const { signal } = new AbortController();
  const { dir, shell, launch } = await workspace.checkouts.clean(placement.base);
  const { app } = await launch({ database: "$DATA_DIR/app.db" }, signal);
  const session = createChecker([code()]).open({ app, shell, signal, workdir: dir, evidence: transientEvidence() });
  const ask = (query, params) =>
    session.run({ do: "sql", query, params, timeoutMs: 60_000 }).then(JSON.stringify, String);

  expect((await session.run({ do: "run", command: MAKE_DATABASE })).failure).toBeUndefined();
  expect(await ask("SELECT title FROM notes")).toContain("Soup");
  expect(await ask("SELECT CAST(data AS text) FROM pages WHERE path = ?", [secret])).toMatch(
    /cannot stat|no such module/,
  );
  const endless = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i FROM n) SELECT zeroblob(9000) FROM n";
  expect(await ask(endless)).toContain("limit of 5 MB");
});
