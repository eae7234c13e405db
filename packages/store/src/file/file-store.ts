import { readdir, readFile, stat, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { inTurn, type Lease, RUN_ID, SparloopError, type Store } from "@sparloop/core";
import { ifMissing, replaceFile } from "@sparloop/system";
import { checkFileName, checkRunId, JOURNAL_FILE, leaseLost, serialize, storing } from "../rules";
import { openJournal, readJournal } from "./journal-file";
import { isLocked, takeLock } from "./lock";

const LEASE_FOLDER = ".lease";
const READ_ADVICE = "Check that you may read it.";
const WRITE_ADVICE = "Check that the disk has room and that you may write there, then resume.";

/**
 * A store in a folder: `<dir>/<runId>/journal.jsonl`, with the run's files beside it.
 * The folder is made when something is first written.
 */
export function fileStore(dir: string): Store {
  if (typeof dir !== "string" || dir === "") {
    throw new SparloopError("misuse", 'fileStore needs the path of a folder, as in fileStore("./runs").');
  }
  const root = resolve(dir);

  return {
    dir: root,

    async lease(runId) {
      checkRunId(runId);
      const folder = join(root, runId);
      return storing(`take the run in ${folder}`, WRITE_ADVICE, () => leaseFolder(folder, runId));
    },

    async isLeased(runId) {
      checkRunId(runId);
      const folder = join(root, runId, LEASE_FOLDER);
      return storing(`read ${folder}`, READ_ADVICE, () => isLocked(folder));
    },

    async revision(runId) {
      checkRunId(runId);
      const path = join(root, runId, JOURNAL_FILE);
      const file = await storing(`read ${path}`, READ_ADVICE, () => stat(path).catch(ifMissing));
      return `${file?.size} ${file?.mtimeMs}`;
    },

    async read(runId) {
      checkRunId(runId);
      const path = join(root, runId, JOURNAL_FILE);
      return storing(`read ${path}`, READ_ADVICE, async () => (await readJournal(path)).entries);
    },

    list() {
      return storing(`list the runs in ${root}`, READ_ADVICE, async () => {
        const names = ((await readdir(root).catch(ifMissing)) ?? []).filter((name) => RUN_ID.test(name));
        const journals = await Promise.all(names.map((name) => stat(join(root, name, JOURNAL_FILE)).catch(ifMissing)));
        return names.filter((_, index) => journals[index]?.size).sort();
      });
    },

    async put(runId, name, data) {
      checkFileName(runId, name);
      const path = join(root, runId, name);
      await storing(`write ${path}`, WRITE_ADVICE, () => replaceFile(path, data));
    },

    async get(runId, name) {
      checkFileName(runId, name);
      const path = join(root, runId, name);
      return storing(`read ${path}`, READ_ADVICE, () => readFile(path).catch(ifMissing));
    },
  };
}

async function leaseFolder(folder: string, runId: string): Promise<Lease> {
  const path = join(folder, JOURNAL_FILE);
  const lock = await takeLock(join(folder, LEASE_FOLDER), runId);
  // A journal holds hidden checks, and a generator can read whatever was committed.
  const journal = await writeFile(join(folder, ".gitignore"), "*\n")
    .then(() => openJournal(path))
    .catch(async (error: unknown) => {
      await lock.release();
      throw error;
    });

  // One thing at a time, so that no append overtakes another, or is still being written after the release.
  const queue = inTurn();
  const write = (what: string, work: () => Promise<void>): Promise<void> =>
    queue(() => storing(what, WRITE_ADVICE, work));

  return {
    append: (expectedSeq, entry) =>
      write(`append to ${path}`, async () => {
        if (!(await lock.held())) throw leaseLost(runId, "its lease was released or taken over");
        if (journal.length() !== expectedSeq) {
          throw leaseLost(runId, `its journal has ${journal.length()} entries, not ${expectedSeq}`);
        }
        const written = await journal.append(serialize(expectedSeq, entry));
        if (!written) throw leaseLost(runId, `something else has changed ${path}`);
      }),
    release: () => write(`release the run in ${folder}`, lock.release),
  };
}
