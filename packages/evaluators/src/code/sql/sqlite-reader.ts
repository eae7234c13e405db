/**
 * A program for `node -e`: it reads `{ file, text, params, libsql }`, and prints a line `{ row }` for each row, or ends
 * with `{ error }` or `{ missingDriver }`.
 *
 * It is a process of its own because SQLite's calls block, and only a signal ends a runaway query.
 */
export const SQLITE_READER = String.raw`
const { readFileSync } = require("node:fs");
const { pathToFileURL } = require("node:url");
const { file, text, params, libsql } = JSON.parse(readFileSync(0, "utf8"));

function print(line) {
  return new Promise((written) => process.stdout.write(JSON.stringify(line, toJson) + "\n", written));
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
  for (const row of driver.rows(statement, values)) await print({ row });
  // node:sqlite finalizes a statement that nothing refers to, even while it is being iterated.
  return statement;
}

try {
  read(loadDriver()).catch((error) => print({ error: error.message }));
} catch (error) {
  print({ missingDriver: error.message.split("\n")[0] });
}
`;
