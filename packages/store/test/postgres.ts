import { randomBytes } from "node:crypto";
import pg from "pg";
import { postgresBin } from "../../../test/postgres";

export { startPostgres } from "../../../test/postgres";

/** Why tests that need PostgreSQL are skipped, if they are. With SPARLOOP_TEST_ALL=1 they never are. */
export const postgresSkipReason =
  postgresBin || process.env.SPARLOOP_TEST_ALL === "1"
    ? undefined
    : "PostgreSQL is not installed (apt install postgresql)";

/** Runs SQL on a connection of its own, and resolves to the rows. */
export async function sql(url: string, text: string) {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(text).finally(() => client.end())).rows;
}

/** Makes an empty database on the server of `url`, and resolves to its URL. */
export async function createDatabase(url: string): Promise<string> {
  const name = `test_${randomBytes(4).toString("hex")}`;
  await sql(url, `create database ${name}`);
  return new URL(name, url).href;
}
