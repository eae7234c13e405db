import { type CheckTarget, messageOf, SparloopError } from "@sparloop/core";
import type { Client, QueryConfig } from "pg";
import { type Answer, MAX_RESULT_BYTES, type Query, TOO_LARGE, tooSlow } from "./query";

/** Tells a PostgreSQL URL from the path of a SQLite file. */
export const POSTGRES_SCHEME = /^postgres(?:ql)?:\/\//;

/** A missing table, column, schema or database, a database that is starting or stopping, or none at all. */
const APP_FAULTS = new Set(["42P01", "42703", "3F000", "3D000", "57P01", "57P03", "ECONNREFUSED", "ENOENT"]);
const QUERY_CANCELED = "57014";
const [BYTEA, INT8, DATE, TIMESTAMP, NUMERIC] = [17, 20, 1082, 1114, 1700];

/** Whether an app's `database` setting is PostgreSQL: a URL, or the word that asks for a server of its own. */
export function namesPostgres(database = ""): boolean {
  return database === "postgres" || POSTGRES_SCHEME.test(database);
}

/** Loads the optional `pg` package, or says how to get it. */
export async function loadPg(): Promise<typeof import("pg").default> {
  try {
    return (await import("pg")).default;
  } catch (cause) {
    throw new SparloopError("misuse", "sql steps on PostgreSQL need the pg package. Run: npm install pg", { cause });
  }
}

/** Runs a query on the app's PostgreSQL database, in a read-only transaction that is never committed. */
export async function queryPostgres(url: string, query: Query, target: CheckTarget): Promise<Answer> {
  const confined = target.shell.isolation === "sandbox";
  const options = [...new URLSearchParams(url.slice(url.indexOf("?") + 1)).keys()];
  if (confined && options.some((option) => /ssl(cert|key|rootcert)/.test(option.replace(/\s/g, "")))) {
    return { failure: "the database URL names a certificate file, which is not read for an app in a sandbox." };
  }
  const client = await createClient(url, query.timeoutMs);
  // Left without a password, pg would offer the user's own PGPASSWORD or ~/.pgpass to a server that the app chose.
  if (confined && !/^[^@/]*:[^@]+@/.test(url.replace(POSTGRES_SCHEME, "")) && !options.includes("password")) {
    Object.assign(client, { password: () => target.app.env.PGPASSWORD ?? "" });
  }

  let received = 0;
  const deadline = AbortSignal.timeout(query.timeoutMs + 2000);
  const ended = AbortSignal.any([query.signal, deadline]);
  const hangUp = (): void => void client.connection.stream.destroy();
  ended.addEventListener("abort", hangUp);
  try {
    await client.connect();
    client.connection.stream.on("data", (chunk: Buffer) => {
      received += chunk.length;
      if (received > MAX_RESULT_BYTES) hangUp();
    });
    await client.query(`BEGIN READ ONLY; SET LOCAL statement_timeout = ${query.timeoutMs}`);
    // The extended protocol takes one statement only, so "COMMIT; DELETE ..." cannot leave the transaction.
    const { rows } = await client.query({
      text: query.text,
      values: query.params,
      queryMode: "extended",
    } as QueryConfig);
    return received > MAX_RESULT_BYTES ? TOO_LARGE : { rows: JSON.parse(JSON.stringify(rows)) };
  } catch (error) {
    query.signal.throwIfAborted();
    const { code = "" } = error as { code?: string };
    if (received > MAX_RESULT_BYTES) return TOO_LARGE;
    if (code === QUERY_CANCELED || deadline.aborted) return tooSlow(query);
    if (APP_FAULTS.has(code)) return { failure: `the database could not answer: ${messageOf(error) || code}` };
    throw new SparloopError(
      "misuse",
      `PostgreSQL refused the query: ${messageOf(error)}. A sql step takes one statement that only reads, on the database that app.database names.`,
    );
  } finally {
    ended.removeEventListener("abort", hangUp);
    await client.end();
  }
}

async function createClient(url: string, timeoutMs: number): Promise<Client> {
  const pg = await loadPg();
  const client = new pg.Client({
    connectionString: url,
    connectionTimeoutMillis: timeoutMs,
  });
  // The same check should hold on SQLite and PostgreSQL, and in every time zone: count(*) is a number, a date is text.
  client.setTypeParser(INT8, (text) => (Number.isSafeInteger(Number(text)) ? Number(text) : text));
  client.setTypeParser(NUMERIC, Number);
  client.setTypeParser(DATE, String);
  client.setTypeParser(TIMESTAMP, String);
  client.setTypeParser(BYTEA, (text) => text.replace(/^\\x/, ""));
  // A lost connection also rejects the query, which reports it.
  client.on("error", () => {});
  return client;
}
