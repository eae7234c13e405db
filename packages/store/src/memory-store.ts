import type { Store } from "@sparloop/core";
import { alreadyLeased, checkFileName, checkRunId, leaseLost, serialize } from "./rules";

/** A store that lasts as long as the object does. Give the same one to a second run to resume. */
export function memoryStore(): Store {
  // Entries are kept as JSON, so that what is read back is what a durable store would give.
  const journals = new Map<string, string[]>();
  const files = new Map<string, Uint8Array>();
  const holders = new Map<string, symbol>();

  return {
    async lease(runId) {
      checkRunId(runId);
      if (holders.has(runId)) throw alreadyLeased(runId, "this process");
      const holder = Symbol(runId);
      holders.set(runId, holder);
      return {
        async append(expectedSeq, entry) {
          const lines = journals.get(runId) ?? [];
          if (holders.get(runId) !== holder) throw leaseLost(runId, "its lease was released");
          if (lines.length !== expectedSeq) {
            throw leaseLost(runId, `its journal has ${lines.length} entries, not ${expectedSeq}`);
          }
          lines.push(serialize(expectedSeq, entry));
          journals.set(runId, lines);
        },
        async release() {
          if (holders.get(runId) === holder) holders.delete(runId);
        },
      };
    },

    async isLeased(runId) {
      checkRunId(runId);
      return holders.has(runId);
    },

    async revision(runId) {
      checkRunId(runId);
      return String(journals.get(runId)?.length ?? 0);
    },

    async read(runId) {
      checkRunId(runId);
      return (journals.get(runId) ?? []).map((line) => JSON.parse(line));
    },

    async list() {
      return [...journals.keys()].sort();
    },

    async put(runId, name, data) {
      checkFileName(runId, name);
      files.set(`${runId}/${name}`, new Uint8Array(data));
    },

    async get(runId, name) {
      checkFileName(runId, name);
      return files.get(`${runId}/${name}`)?.slice();
    },
  };
}
