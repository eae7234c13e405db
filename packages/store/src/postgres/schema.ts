import { SparloopError } from "@sparloop/core";
import type { Pool, PoolClient } from "pg";

/** The statements that lead to each version of the tables, from 1. A released one is never edited. */
const MIGRATIONS = [
  `create table sparloop_runs (
     id text primary key,
     lock_key integer generated always as identity,
     length integer not null default 0
   );
   -- An entry is text because jsonb cannot hold a NUL character.
   create table sparloop_entries (
     run_id text not null references sparloop_runs on delete cascade,
     seq integer not null,
     entry text not null,
     primary key (run_id, seq)
   );
   create table sparloop_files (
     run_id text not null,
     name text not null,
     data bytea not null,
     primary key (run_id, name)
   );`,
];

/** Brings the tables up to date. Where they already are, it only reads, so a read-only user can make reports. */
export async function migrate(pool: Pool): Promise<void> {
  const client = await pool.connect();
  // The statement in flight rejects too, and an error event with no listener would end the process.
  client.on("error", () => {});
  try {
    if ((await versionOf(client)) === MIGRATIONS.length) return;
    // "if not exists" is not safe against a concurrent creator, so workers take turns.
    await client.query("select pg_advisory_lock(hashtext('sparloop_schema'))");
    await client.query("begin");
    await client.query("create table if not exists sparloop_schema (version integer primary key)");
    for (let version = await versionOf(client); version < MIGRATIONS.length; version++) {
      await client.query(`${MIGRATIONS[version]} insert into sparloop_schema values (${version + 1})`);
    }
    await client.query("commit");
  } finally {
    // Closing the connection frees the lock and undoes a migration that failed halfway.
    client.release(true);
  }
}

async function versionOf(client: PoolClient): Promise<number> {
  const found = await client.query("select to_regclass('sparloop_schema') as name");
  if (!found.rows[0].name) return 0;
  const { rows } = await client.query("select coalesce(max(version), 0) as version from sparloop_schema");
  const version: number = rows[0].version;
  if (version <= MIGRATIONS.length) return version;
  throw new SparloopError(
    "store",
    `The database has version ${version} of Sparloop's tables, and this release knows up to ${MIGRATIONS.length}. Upgrade sparloop.`,
  );
}
