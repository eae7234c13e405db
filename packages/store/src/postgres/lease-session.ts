import { setTimeout as sleep } from "node:timers/promises";
import { inTurn, type Lease } from "@sparloop/core";
import type { Client, QueryResult } from "pg";
import { alreadyLeased, leaseLost, serialize } from "../rules";

/** The server takes a moment to see that a killed holder's connection has closed. */
const RETRY_PAUSES_MS = [20, 80, 200, 400];

/** With these the server drops a holder whose machine has vanished within half a minute, and never one that is only idle. */
const SESSION_SETTINGS = `
  set tcp_keepalives_idle = 15; set tcp_keepalives_interval = 5; set tcp_keepalives_count = 3;
  select set_config(name, '0', false) from pg_settings where name = 'idle_session_timeout'`;

/** The table's own number keeps these locks apart from those of other programs and other schemas. */
const LOCK = "'sparloop_runs'::regclass::oid::integer, lock_key";

/** Gives a row while some connection holds the lease of run `$1`. */
export const HOLDER = `
  select 1 from pg_locks join sparloop_runs on objid = lock_key::oid
  where id = $1 and locktype = 'advisory' and granted and objsubid = 2 and classid = 'sparloop_runs'::regclass::oid
    and database = (select oid from pg_database where datname = current_database())`;

const APPEND = `
  with run as (update sparloop_runs set length = length + 1 where id = $1 and length = $2 returning id)
  insert into sparloop_entries (run_id, seq, entry) select id, $2, $3 from run`;

/** The one connection that holds all of a store's leases. */
export interface LeaseSession {
  lease(runId: string): Promise<Lease>;
  /** True once the connection has ended, and every lease with it. */
  lost(): boolean;
  close(): Promise<void>;
}

/**
 * Connects a client and takes leases on it, as advisory locks, which the server frees when the connection ends.
 * Appends go over the same connection, so whoever has lost a lock has also lost the means to write.
 */
export async function openLeaseSession(client: Client): Promise<LeaseSession> {
  const socket = client as Client & { ref(): void; unref(): void };
  // A connection may take the same advisory lock twice, so rivals within it are told apart here.
  const held = new Set<string>();
  const queue = inTurn();
  let lost = false;

  const markLost = (): void => {
    lost = true;
  };
  client.on("error", markLost).on("end", markLost);

  /** One statement at a time, and the process is kept alive only while one is under way. */
  function query(text: string, values?: unknown[]): Promise<QueryResult> {
    return queue(() => {
      socket.ref();
      return client.query(text, values).finally(() => lost || socket.unref());
    });
  }

  async function lock(runId: string): Promise<void> {
    await query("insert into sparloop_runs (id) values ($1) on conflict do nothing", [runId]);
    for (const pause of [0, ...RETRY_PAUSES_MS]) {
      await sleep(pause);
      const { rows } = await query(`select pg_try_advisory_lock(${LOCK}) as taken from sparloop_runs where id = $1`, [
        runId,
      ]);
      if (rows[0]?.taken) return;
    }
    throw alreadyLeased(runId, "another process");
  }

  function leaseOf(runId: string): Lease {
    let released = false;
    return {
      async append(expectedSeq, entry) {
        if (released) throw leaseLost(runId, "its lease was released");
        if (lost) throw leaseLost(runId, "its lease ended with the connection to the database");
        const { rowCount } = await query(APPEND, [runId, expectedSeq, serialize(expectedSeq, entry)]);
        if (rowCount !== 1) throw leaseLost(runId, `its journal does not have ${expectedSeq} entries`);
      },

      async release() {
        if (released) return;
        released = true;
        const unlocked = query(`select pg_advisory_unlock(${LOCK}) from sparloop_runs where id = $1`, [runId]);
        held.delete(runId);
        await unlocked.catch((error: unknown) => {
          if (!lost) throw error;
        });
      },
    };
  }

  async function close(): Promise<void> {
    await queue(async () => markLost());
    socket.ref();
    await client.end();
  }

  await client.connect();
  await query(SESSION_SETTINGS).catch(async (error: unknown) => {
    await close();
    throw error;
  });

  return {
    async lease(runId) {
      if (held.has(runId)) throw alreadyLeased(runId, "this process");
      held.add(runId);
      await lock(runId).catch((error: unknown) => {
        held.delete(runId);
        throw error;
      });
      return leaseOf(runId);
    },
    lost: () => lost,
    close,
  };
}
