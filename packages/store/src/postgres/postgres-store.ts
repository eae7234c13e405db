import { SparloopError, type Store } from "@sparloop/core";
import type { Client, Pool } from "pg";
import { checkFileName, checkRunId, parseEntry, storing } from "../rules";
import { HOLDER, type LeaseSession, openLeaseSession } from "./lease-session";
import { migrate } from "./schema";

const ADVICE = "Check that PostgreSQL is up, that the URL is right and that its user may write, then resume.";
const POOL_SIZE = 4;
const CONNECT_MS = 30_000;

/** The options of {@link postgresStore}. */
export interface PostgresStoreOptions {
  /** Such as `postgres://user:password@host/database`. It must not lead to a pooler in transaction mode. */
  url: string;
}

/** A {@link Store} with connections to close. */
export interface PostgresStore extends Store {
  /** Gives up every lease and closes the connections. Idle ones do not keep the process alive, so a script need not call it. */
  close(): Promise<void>;
}

interface Database {
  pool: Pool;
  newClient(): Client;
}

/** A store in PostgreSQL, which several machines can share. It needs the package `pg`, and connects on first use. */
export function postgresStore(options: PostgresStoreOptions): PostgresStore {
  const url = options?.url;
  if (typeof url !== "string" || !/^postgres(ql)?:\/\//.test(url)) {
    throw new SparloopError("misuse", 'postgresStore needs a URL, as in { url: "postgres://user@host/database" }.');
  }
  let database: Promise<Database> | undefined;
  let session: Promise<LeaseSession | undefined> = Promise.resolve(undefined);
  let closed = false;

  function using<Result>(what: string, work: (database: Database) => Promise<Result>): Promise<Result> {
    return storing(`${what} in PostgreSQL`, ADVICE, async () => {
      if (closed) throw new SparloopError("misuse", "This postgresStore was closed. Make a new one.");
      database ??= connect(url).catch((error: unknown) => {
        database = undefined;
        throw error;
      });
      return work(await database);
    });
  }

  function liveSession({ newClient }: Database): Promise<LeaseSession> {
    const live = session.then((current) => (current && !current.lost() ? current : openLeaseSession(newClient())));
    session = live.catch(() => undefined);
    return live;
  }

  return {
    async lease(runId) {
      checkRunId(runId);
      const lease = await using(`take run "${runId}"`, async (database) => (await liveSession(database)).lease(runId));
      return {
        append: (expectedSeq, entry) =>
          storing(`append to run "${runId}" in PostgreSQL`, ADVICE, () => lease.append(expectedSeq, entry)),
        release: () => storing(`release run "${runId}" in PostgreSQL`, ADVICE, lease.release),
      };
    },

    async isLeased(runId) {
      checkRunId(runId);
      const { rows } = await using(`look for the driver of run "${runId}"`, ({ pool }) => pool.query(HOLDER, [runId]));
      return rows.length > 0;
    },

    async revision(runId) {
      checkRunId(runId);
      const { rows } = await using(`read run "${runId}"`, ({ pool }) =>
        pool.query("select length from sparloop_runs where id = $1", [runId]),
      );
      return String(rows[0]?.length ?? 0);
    },

    async read(runId) {
      checkRunId(runId);
      const { rows } = await using(`read run "${runId}"`, ({ pool }) =>
        pool.query("select seq, entry from sparloop_entries where run_id = $1 order by seq", [runId]),
      );
      return rows.map((row, seq) => parseEntry(row.entry, seq, `sparloop_entries, run "${runId}", seq ${row.seq}`));
    },

    async list() {
      const { rows } = await using("list the runs", ({ pool }) =>
        pool.query("select id from sparloop_runs where length > 0"),
      );
      return rows.map((row) => row.id).sort();
    },

    async put(runId, name, data) {
      checkFileName(runId, name);
      await using(`write ${name} of run "${runId}"`, ({ pool }) =>
        pool.query(
          `insert into sparloop_files (run_id, name, data) values ($1, $2, $3)
           on conflict (run_id, name) do update set data = excluded.data`,
          [runId, name, data],
        ),
      );
    },

    async get(runId, name) {
      checkFileName(runId, name);
      const { rows } = await using(`read ${name} of run "${runId}"`, ({ pool }) =>
        pool.query("select data from sparloop_files where run_id = $1 and name = $2", [runId, name]),
      );
      return rows[0]?.data;
    },

    async close() {
      if (closed) return;
      closed = true;
      const connected = await database?.catch(() => undefined);
      await (await session)?.close();
      await connected?.pool.end();
    },
  };
}

async function connect(url: string): Promise<Database> {
  const { default: pg } = await import("pg").catch((cause: unknown) => {
    throw new SparloopError("misuse", 'postgresStore needs the package "pg". Install it: npm install pg', { cause });
  });
  const config = { connectionString: url, connectionTimeoutMillis: CONNECT_MS, keepAlive: true };
  const pool = new pg.Pool({ ...config, max: POOL_SIZE, allowExitOnIdle: true });
  // The pool replaces an idle connection that breaks, and an error event with no listener would end the process.
  pool.on("error", () => {});
  await migrate(pool).catch(async (error: unknown) => {
    await pool.end();
    throw error;
  });
  return { pool, newClient: () => new pg.Client(config) };
}
