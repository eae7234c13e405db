import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { type ErrorCode, type JournalEntry, type Lease, messageOf, SparloopError, type Store } from "@sparloop/core";

/** What a case is given: a store whose leases are released afterwards, and ids that no other case uses. */
interface Subject {
  store: Omit<Store, "dir">;
  id: string;
  otherId: string;
}

const AWKWARD_TEXT = "NUL \0, breaks \n\r\u2028, quotes '\"\\ $1, é 日本語 🙂, half a pair \ud83d";

const entry = (seq: number, message = `entry ${seq}`): JournalEntry => ({
  type: "command.failed",
  command: "build",
  message,
  seq,
  at: 1_700_000_000_000 + seq,
});

function refused(promise: Promise<unknown>, code: ErrorCode, what: string): Promise<void> {
  return promise.then(
    () => assert.fail(`${what} should be refused`),
    (error: unknown) =>
      assert.ok(
        SparloopError.is(error, code),
        `${what} should be refused by a SparloopError with the code "${code}", not by: ${messageOf(error)}`,
      ),
  );
}

async function bytesOf(store: Subject["store"], runId: string, name: string): Promise<Uint8Array | undefined> {
  const data = await store.get(runId, name);
  return data && new Uint8Array(data);
}

const CASES: Record<string, (subject: Subject) => Promise<void>> = {
  async "an unknown run has an empty journal and no files"({ store, id }) {
    assert.deepEqual(await store.read(id), []);
    assert.equal(await store.get(id, "evidence/1.png"), undefined);
  },

  async "entries are read back in order, while the run is leased and after"({ store, id }) {
    const entries = Array.from({ length: 12 }, (_, seq) => entry(seq));
    const lease = await store.lease(id);
    for (const next of entries) await lease.append(next.seq, next);
    assert.deepEqual(await store.read(id), entries);
    await lease.release();
    assert.deepEqual(await store.read(id), entries);
  },

  async "any text survives, and so does a large entry"({ store, id }) {
    const entries = [entry(0, AWKWARD_TEXT), entry(1, "é".repeat(500_000))];
    const lease = await store.lease(id);
    for (const next of entries) await lease.append(next.seq, next);
    assert.deepEqual(await store.read(id), entries);
  },

  async "changing an object does not change the journal"({ store, id }) {
    const written = entry(0);
    await (await store.lease(id)).append(0, written);
    written.at = 1;
    for (const read of await store.read(id)) read.at = 2;
    assert.deepEqual(await store.read(id), [entry(0)]);
  },

  async "an append behind or ahead of the journal writes nothing"({ store, id }) {
    const lease = await store.lease(id);
    await lease.append(0, entry(0));
    await refused(lease.append(0, entry(0, "stale")), "leased", "an append behind the journal");
    await refused(lease.append(2, entry(2)), "leased", "an append ahead of the journal");
    assert.deepEqual(await store.read(id), [entry(0)]);
  },

  async "of several appends at one place, one is written"({ store, id }) {
    const lease = await store.lease(id);
    const rivals = ["a", "b", "c", "d"].map((message) => entry(0, message));
    const outcomes = await Promise.allSettled(rivals.map((rival) => lease.append(0, rival)));
    const accepted = rivals.filter((_, index) => outcomes[index]?.status === "fulfilled");
    assert.equal(accepted.length, 1);
    assert.deepEqual(await store.read(id), accepted);
  },

  async "a leased run is refused to a second driver, and the first carries on"({ store, id }) {
    const lease = await store.lease(id);
    await refused(store.lease(id), "leased", "a second lease");
    await lease.append(0, entry(0));
  },

  async "of several drivers that ask at once, one gets the run"({ store, id }) {
    const outcomes = await Promise.allSettled(Array.from({ length: 6 }, () => store.lease(id)));
    assert.equal(outcomes.filter(({ status }) => status === "fulfilled").length, 1);
  },

  async "a released run can be continued, and only by its new holder"({ store, id }) {
    const first = await store.lease(id);
    await first.append(0, entry(0));
    await first.release();
    await refused(first.append(1, entry(1, "late")), "leased", "an append after the release");
    const second = await store.lease(id);
    await refused(first.append(1, entry(1, "late")), "leased", "an append by the earlier holder");
    await second.append(1, entry(1));
    assert.deepEqual(await store.read(id), [entry(0), entry(1)]);
  },

  async "releasing again does not free the next holder's lease"({ store, id }) {
    const first = await store.lease(id);
    await first.release();
    const second = await store.lease(id);
    await first.release();
    await refused(store.lease(id), "leased", "a lease beside the new holder's");
    await second.append(0, entry(0));
  },

  async "isLeased, if the store has it, is true from a lease to its release"({ store, id, otherId }) {
    if (!store.isLeased) return;
    assert.equal(await store.isLeased(id), false);
    const lease = await store.lease(id);
    assert.deepEqual([await store.isLeased(id), await store.isLeased(otherId)], [true, false]);
    await lease.release();
    assert.equal(await store.isLeased(id), false);
  },

  async "revision, if the store has it, changes with every append"({ store, id }) {
    if (!store.revision) return;
    const lease = await store.lease(id);
    const seen = new Set([await store.revision(id)]);
    for (const seq of [0, 1, 2]) {
      await lease.append(seq, entry(seq));
      seen.add(await store.revision(id));
    }
    assert.equal(seen.size, 4);
  },

  async "thirty runs can be held and written at once"({ store, id }) {
    const ids = Array.from({ length: 30 }, (_, index) => `${id}-${index}`);
    const leases = await Promise.all(ids.map((runId) => store.lease(runId)));
    await Promise.all(leases.map((lease, index) => lease.append(0, entry(0, ids[index]))));
    for (const runId of ids) assert.deepEqual(await store.read(runId), [entry(0, runId)]);
  },

  async "a run is listed once it has a journal, and only once"({ store, id, otherId }) {
    const lease = await store.lease(id);
    await lease.append(0, entry(0));
    await lease.append(1, entry(1));
    await store.lease(otherId);
    await store.put(otherId, "note.txt", Uint8Array.of(1));
    const listed = (await store.list()).filter((runId) => runId === id || runId === otherId);
    assert.deepEqual(listed, [id]);
  },

  async "files keep every byte, and may be empty"({ store, id }) {
    const data = Uint8Array.from({ length: 100_000 }, (_, index) => index % 256).subarray(3);
    await store.put(id, "evidence/3/l'été 1.png", data);
    await store.put(id, "empty", new Uint8Array());
    // With deepEqual, Node 24 would run out of memory in describing the difference.
    const kept = await bytesOf(store, id, "evidence/3/l'été 1.png");
    assert.ok(isDeepStrictEqual(kept, data), `${data.length} bytes were put, and ${kept?.length} others came back`);
    assert.deepEqual(await bytesOf(store, id, "empty"), new Uint8Array());
  },

  async "a file replaces the one of its name, in its own run only"({ store, id, otherId }) {
    await store.put(id, "a/b", Uint8Array.of(1, 2, 3));
    await store.put(otherId, "a/b", Uint8Array.of(4));
    await store.put(id, "a/b", Uint8Array.of(5));
    assert.deepEqual(await bytesOf(store, id, "a/b"), Uint8Array.of(5));
    assert.deepEqual(await bytesOf(store, otherId, "a/b"), Uint8Array.of(4));
  },

  async "changing a buffer does not change the file"({ store, id }) {
    const data = Buffer.from([1, 2]);
    await store.put(id, "file", data);
    data.fill(8);
    (await store.get(id, "file"))?.fill(9);
    assert.deepEqual(await bytesOf(store, id, "file"), Uint8Array.of(1, 2));
  },

  async "ids and names that could leave a run are refused"({ store, id, otherId }) {
    for (const bad of ["", `${id}/../${otherId}`, `${id}/part`, `.${id}`]) {
      await refused(store.lease(bad), "misuse", `a lease of "${bad}"`);
      await refused(store.read(bad), "misuse", `a read of "${bad}"`);
      await refused(store.put(bad, "file", Uint8Array.of(1)), "misuse", `a put in "${bad}"`);
    }
    for (const bad of ["", `../${otherId}/file`, `a/../../${otherId}/file`]) {
      await refused(store.put(id, bad, Uint8Array.of(1)), "misuse", `a put of "${bad}"`);
      await refused(store.get(id, bad), "misuse", `a get of "${bad}"`);
    }
  },
};

/**
 * The cases that every {@link Store} must pass, for any test framework: `run` rejects if its case fails.
 * `create` is called once for each case. It may give the same store each time, and the store need not be empty.
 */
export function storeConformance(create: () => Store | Promise<Store>): { name: string; run(): Promise<void> }[] {
  return Object.entries(CASES).map(([name, check]) => ({
    name,
    async run() {
      const tested = await create();
      const leases: Lease[] = [];
      const store: Subject["store"] = {
        async lease(runId) {
          const lease = await tested.lease(runId);
          leases.push(lease);
          return lease;
        },
        isLeased: tested.isLeased?.bind(tested),
        revision: tested.revision?.bind(tested),
        read: async (runId) => tested.read(runId),
        list: async () => tested.list(),
        put: async (runId, file, data) => tested.put(runId, file, data),
        get: async (runId, file) => tested.get(runId, file),
      };
      try {
        await check({ store, id: `conformance-${randomUUID()}`, otherId: `conformance-${randomUUID()}` });
      } finally {
        await Promise.all(leases.map((lease) => lease.release()));
      }
    },
  }));
}
