/**
 * A program for `node -e`: it reads `{ file, text, params, libsql, deadlineMs }` and prints a row a line, or writes
 * `{ error }` or `{ missingDriver }` as the last line of its standard error.
 *
 * It is a process of its own because SQLite's calls block and only a signal ends a runaway query. Its watchdog thread
 * sends that signal if the harness is no longer there to do so.
 */
export const SQLITE_READER = String.raw`
const { readFileSync } = require("node:fs");
const { pathToFileURL } = require("node:url");
const { Worker } = require("node:worker_threads");
const { file, text, params, libsql, deadlineMs } = JSON.parse(readFileSync(0, "utf8"));
new Worker('setTimeout(() => process.kill(process.pid, "SIGKILL"), ' + deadlineMs + ")", { eval: true }).unref();

function fail(report) {
  console.error("\n" + JSON.stringify(report));
  process.exitCode = 1;
}

function loadDriver() {
  const builtIn = process.getBuiltinModule("node:sqlite");
  if (builtIn?.StatementSync.prototype.iterate) {
    return {
      open: () => new builtIn.DatabaseSync(file, { readOnly: true }),
      rows: (statement, values) => (statement.setReadBigInts(true), statement.iterate(...values)),
    };
  }
  const Database = require(libsql ?? "libsql");
  return {
    open: () => new Database(pathToFileURL(file).href + "?mode=ro"),
    rows: (statement, values) => statement.safeIntegers(true).iterate(values),
  };
}

function toJson(key) {
  const value = this[key];
  if (typeof value === "bigint") return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
  if (value instanceof ArrayBuffer || value instanceof Uint8Array) return Buffer.from(value).toString("hex");
  return value;
}

async function read(driver) {
  const database = driver.open();
  database.exec("PRAGMA busy_timeout = 5000; PRAGMA query_only = 1; PRAGMA hard_heap_limit = 256000000");
  const values = params.map((value) => (typeof value === "boolean" || Number.isSafeInteger(value) ? BigInt(value) : value));
  const statement = database.prepare(text);
  for (const row of driver.rows(statement, values)) {
    await new Promise((written) => process.stdout.write(JSON.stringify(row, toJson) + "\n", written));
  }
  // node:sqlite finalizes a statement that nothing refers to, even while it is being iterated.
  return statement;
}

try {
  read(loadDriver()).catch((error) => fail({ error: error.message }));
} catch (error) {
  fail({ missingDriver: error.message.split("\n")[0] });
}
`;
