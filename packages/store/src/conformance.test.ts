import type { Lease, Store } from "@sparloop/core";
import { expect, test } from "vitest";
import { storeConformance } from "./conformance";
import { memoryStore } from "./memory-store";

const withLease = (store: Store, change: (lease: Lease, runId: string) => Partial<Lease>): Partial<Store> => ({
  async lease(runId) {
    const lease = await store.lease(runId);
    return { ...lease, ...change(lease, runId) };
  },
});

const FAULTS: [string, RegExp, (store: Store) => Partial<Store>][] = [
  [
    "gives a run to anyone",
    /second driver/,
    (store) => {
      const leases: Record<string, Promise<Lease>> = {};
      return { lease: (runId) => (leases[runId] ??= store.lease(runId)) };
    },
  ],
  [
    "ignores expectedSeq",
    /behind or ahead/,
    (store) =>
      withLease(store, (lease, runId) => ({
        async append(_, entry) {
          const seq = (await store.read(runId)).length;
          await lease.append(seq, { ...entry, seq });
        },
      })),
  ],
  ["never releases", /released run/, (store) => withLease(store, () => ({ release: async () => {} }))],
  [
    "drops NUL characters",
    /any text/,
    (store) =>
      withLease(store, (lease) => ({
        append: (seq, entry) => lease.append(seq, JSON.parse(JSON.stringify(entry).replaceAll("\\u0000", ""))),
      })),
  ],
  ["reads out of order", /in order/, (store) => ({ read: async (runId) => (await store.read(runId)).reverse() })],
  [
    "keeps files as text",
    /every byte/,
    (store) => ({ put: (runId, name, data) => store.put(runId, name, Buffer.from(Buffer.from(data).toString())) }),
  ],
  [
    "accepts any name",
    /could leave/,
    (store) => ({ put: (runId, name, data) => store.put(runId, name.replaceAll("../", ""), data) }),
  ],
  [
    "throws plain errors",
    /second driver/,
    (store) => ({ lease: (runId) => store.lease(runId).catch(() => Promise.reject(new Error("busy"))) }),
  ],
  ["sees no driver", /isLeased/, () => ({ isLeased: async () => false })],
  ["never changes its revision", /revision/, () => ({ revision: async () => "1" })],
  ["lists nothing", /listed/, () => ({ list: async () => [] })],
];

test.each(FAULTS)("a store that %s fails the case that is about it", async (_, expected, breakStore) => {
  const failed: string[] = [];
  const create = () => {
    const store = memoryStore();
    return { ...store, ...breakStore(store) };
  };
  for (const { name, run } of storeConformance(create)) await run().catch(() => failed.push(name));
  expect(failed).toContainEqual(expect.stringMatching(expected));
  expect(failed).not.toContainEqual(expect.stringContaining("an unknown run"));
});
