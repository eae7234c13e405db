import type { Query } from "./query";

/** What both drivers' databases can do. */
interface Database {
  exec(statements: string): void;
  prepare(text: string): {
    setReadBigInts(on: true): void;
    safeIntegers(on: true): void;
    iterate(...values: unknown[]): Iterable<unknown>;
  };
}

/**
 * A program of its own, because SQLite's calls block, and only a signal ends a runaway query. It reads
 * `{ file, text, params, libsql }`, and prints a line `{ row }` for each row, or ends with `{ error }` or
 * `{ missingDriver }`. It resolves to the statement, since node:sqlite finalizes one that nothing refers to, even while
 * it is being iterated.
 */
export async function readSqlite(): Promise<unknown> {
  const input = process.getBuiltinModule("node:fs").readFileSync(0, "utf8");
  const { file, text, params, libsql }: Query & { file: string; libsql?: string } = JSON.parse(input);
  const load = process.getBuiltinModule("node:module").createRequire(file);

  function toJson(this: Record<string, unknown>, key: string): unknown {
    const value = this[key];
    if (typeof value === "bigint") return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
    const bytes = value instanceof ArrayBuffer ? new Uint8Array(value) : value;
    return bytes instanceof Uint8Array ? Buffer.from(bytes).toString("hex") : value;
  }
  const print = (line: object): Promise<unknown> =>
    new Promise((written) => process.stdout.write(`${JSON.stringify(line, toJson)}\n`, written));

  const builtIn = process.getBuiltinModule("node:sqlite") && load("node:sqlite");
  const isBuiltIn = Boolean(builtIn?.StatementSync.prototype.iterate);
  let Driver: new (name: string, options: object) => Database;
  try {
    Driver = isBuiltIn ? builtIn.DatabaseSync : load(libsql ?? "libsql");
  } catch (error) {
    return print({ missingDriver: (error as Error).message.split("\n")[0] });
  }
  try {
    const url = `${process.getBuiltinModule("node:url").pathToFileURL(file).href}?mode=ro`;
    const database = isBuiltIn ? new Driver(file, { readOnly: true }) : new Driver(url, {});
    database.exec("PRAGMA busy_timeout = 5000; PRAGMA query_only = 1; PRAGMA hard_heap_limit = 256000000");
    const isWhole = (value: unknown): value is number => typeof value === "boolean" || Number.isSafeInteger(value);
    const values = params.map((value) => (isWhole(value) ? BigInt(value) : value));
    const statement = database.prepare(text);
    statement[isBuiltIn ? "setReadBigInts" : "safeIntegers"](true);
    for (const row of isBuiltIn ? statement.iterate(...values) : statement.iterate(values)) await print({ row });
    return statement;
  } catch (error) {
    return print({ error: (error as Error).message });
  }
}
