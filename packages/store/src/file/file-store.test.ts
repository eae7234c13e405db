import { execFileSync } from "node:child_process";
import { appendFile, cp, mkdir, mkdtemp, readdir, readFile, rm, utimes, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { entry, startDriver } from "../../test/drivers";
import { storeConformance } from "../conformance";
import { fileStore } from "./file-store";
import { thisProcess } from "./holder";

let dir: string;
beforeEach(async () => {
  dir = await mkdtemp(join(tmpdir(), "sparloop-store-"));
});
afterEach(() => rm(dir, { recursive: true, force: true }));

const line = (seq: number) => `${JSON.stringify(entry(seq))}\n`;
const journal = () => join(dir, "run", "journal.jsonl");

async function plant(name: string, content: string | Uint8Array) {
  await mkdir(join(dir, "run", name, ".."), { recursive: true });
  await writeFile(join(dir, "run", name), content);
}

describe("conformance", () => {
  for (const { name, run } of storeConformance(() => fileStore(dir))) test(name, run);
});

describe("the folder", () => {
  test("is not touched by making the store or by reading", async () => {
    const store = fileStore(join(dir, "runs"));
    await Promise.all([store.list(), store.read("run"), store.get("run", "file")]);
    expect(await readdir(dir)).toEqual([]);
  });

  test.each(["journal.jsonl", "Journal.JSONL/x", ".lease/9/holder.json", "/file", "a\\b", "a//b", "a\0"])(
    "cannot be given a file named %j",
    async (name) => {
      await expect(fileStore(dir).put("run", name, Uint8Array.of(1))).rejects.toMatchObject({ code: "misuse" });
      expect(await readdir(dir)).toEqual([]);
    },
  );

  test("of a run is ignored by git, so that hidden checks reach no commit that a generator can read", async () => {
    const store = fileStore(dir);
    await (await store.lease("run")).append(0, entry(0));
    await store.put("run", "evidence/1.txt", Uint8Array.of(1));
    await writeFile(join(dir, "mine.txt"), "");
    const git = (...args) => execFileSync("git", args, { cwd: dir, encoding: "utf8", stdio: "pipe" });
    git("init");
    expect(git("status", "--porcelain")).toBe("?? mine.txt\n");
  });

  test("that cannot be written gives a store error with its path", async () => {
    await writeFile(join(dir, "file"), "");
    const store = fileStore(join(dir, "file"));
    const error = { code: "store", message: expect.stringContaining(join(dir, "file")) };
    await expect(store.lease("run")).rejects.toMatchObject(error);
    await expect(store.put("run", "a", Uint8Array.of(1))).rejects.toMatchObject(error);
  });

  test("of the first format is still read, and its holder on another host is respected until it falls silent", async () => {
    await cp(new URL("../../test/frozen", import.meta.url), dir, { recursive: true });
    const store = fileStore(dir);
    expect(await store.list()).toEqual(["run-1"]);
    expect(await store.read("run-1")).toEqual([entry(0), entry(1)]);
    expect(new TextDecoder().decode(await store.get("run-1", "evidence/1.txt"))).toBe("seen");
    await expect(store.lease("run-1")).rejects.toThrow("process 7 on builder");
    await utimes(join(dir, "run-1/.lease/1/holder.json"), 0, 0);
    await (await store.lease("run-1")).append(2, entry(2));
  });
});

describe("the journal", () => {
  test("torn at any byte reads as its whole entries, and is cut only by the next append", async () => {
    const last = Buffer.from(JSON.stringify(entry(1, "é🙂")));
    const store = fileStore(dir);
    for (let length = 1; length < last.length; length += 2) {
      const torn = Buffer.concat([Buffer.from(line(0)), last.subarray(0, length)]);
      await plant("journal.jsonl", torn);
      const lease = await store.lease("run");
      expect(await store.read("run")).toEqual([entry(0)]);
      expect(await readFile(journal())).toEqual(torn);
      await lease.append(1, entry(1));
      await lease.release();
      expect(await readFile(journal(), "utf8")).toBe(line(0) + line(1));
    }
  });

  test("saved by an editor, with a BOM, CRLF and no last line break, loses nothing", async () => {
    await plant("journal.jsonl", `\uFEFF${line(0).trim()}\r\n\r\n${line(1).trim()}`);
    const store = fileStore(dir);
    await (await store.lease("run")).append(2, entry(2));
    expect(await store.read("run")).toEqual([entry(0), entry(1), entry(2)]);
  });

  test.each([
    ["not JSON", `${line(0)}{"type":\n${line(2)}`],
    ["not JSON", `${line(0)}garbage\n`],
    ["has no type", `${line(0)}null\n`],
    ["expected seq 1, found 2", line(0) + line(2)],
    ["expected seq 1, found 0", line(0) + line(0).trim()],
  ])("with damage (%s) is reported by file and line, and left as it is", async (cause, text) => {
    await plant("journal.jsonl", text);
    const store = fileStore(dir);
    for (const attempt of [store.read, store.lease, store.lease]) {
      const error = await attempt("run").catch((thrown) => thrown);
      expect(error.code).toBe("store");
      expect(error.message).toContain(`${journal()}:2: `);
      expect(error.message).toContain(cause);
    }
    expect(await readFile(journal(), "utf8")).toBe(text);
  });

  test("that something else has written to is not appended to", async () => {
    const lease = await fileStore(dir).lease("run");
    await lease.append(0, entry(0));
    await appendFile(journal(), line(1));
    await expect(lease.append(1, entry(1, "mine"))).rejects.toMatchObject({ code: "leased" });
    expect(await readFile(journal(), "utf8")).toBe(line(0) + line(1));
  });

  test("refuses an entry that would read back as damage", async () => {
    await expect((await fileStore(dir).lease("run")).append(0, entry(5))).rejects.toMatchObject({ code: "misuse" });
  });

  test("with 10,000 entries is read whole", async () => {
    await plant("journal.jsonl", Array.from({ length: 10_000 }, (_, seq) => line(seq)).join(""));
    expect((await fileStore(dir).read("run")).at(-1)).toEqual(entry(9999));
  });

  test("that runs out of room in mid-line gives a store error, and stays sound", async () => {
    const driver = await startDriver(dir, 'ulimit -f 2048; exec "$@"');
    await driver.ask("lease run");
    expect(await driver.ask("append 0 5000000")).toMatch(/^store: Could not append to .*journal\.jsonl: EFBIG/);
    expect(await fileStore(dir).read("run")).toEqual([]);
    expect(await driver.ask("append 0 1")).toBe("ok");
    expect(await fileStore(dir).read("run")).toEqual([entry(0, "é")]);
  });
});

describe("the lease", () => {
  test("is refused while its process lives, and after each SIGKILL is taken with every acknowledged entry", async () => {
    const store = fileStore(dir);
    let length = 0;
    for (const driver of await Promise.all([1, 2, 3].map(() => startDriver(dir)))) {
      expect(await driver.ask("lease run")).toBe("ok");
      let acknowledged = await driver.ask(`flood ${length} 300000`);
      await expect(store.lease("run")).rejects.toThrow(`process ${driver.pid}`);
      const killed = driver.kill();
      for (let next = await driver.next(); next; next = await driver.next()) acknowledged = next;
      await killed;
      length = (await store.read("run")).length;
      expect(length).toBeGreaterThan(Number(acknowledged));
    }
  });

  test("of a dead process goes to exactly one of the processes that race for it", async () => {
    const [dead, ...takers] = await Promise.all([startDriver(dir), startDriver(dir), startDriver(dir)]);
    const ids = Array.from({ length: 15 }, (_, index) => `run-${index}`);
    for (const id of ids) await dead.ask(`lease ${id}`);
    await dead.kill();
    for (const id of ids) {
      const answers = await Promise.all(takers.map((taker) => taker.ask(`lease ${id}`)));
      expect(answers.map((answer) => answer?.split(":")[0]).sort()).toEqual(["leased", "ok"]);
    }
  });

  test.runIf(process.platform === "linux")("of a zombie is taken over", async () => {
    const driver = await startDriver(dir, 'exec 3<&0; "$@" <&3 & exec sleep 170');
    expect(await driver.ask("lease run")).toBe("ok");
    process.kill(driver.pid, "SIGKILL");
    // A zombie whose other threads have gone too: until then it could still be writing.
    const zombie = /State:\tZ.*Threads:\t1\n/s;
    await vi.waitFor(async () => expect(await readFile(`/proc/${driver.pid}/status`, "utf8")).toMatch(zombie), 60_000);
    await (await fileStore(dir).lease("run")).append(0, entry(0));
  });

  test("is taken over when its pid now belongs to another process", async () => {
    await plant(".lease/1/holder.json", JSON.stringify({ ...thisProcess(), started: "earlier" }));
    await (await fileStore(dir).lease("run")).append(0, entry(0));
  });

  test("is refused to a second store object in the same process", async () => {
    await fileStore(dir).lease("run");
    await expect(fileStore(dir).lease("run")).rejects.toMatchObject({ code: "leased" });
  });

  test("that was taken over cannot append, and its release leaves the new holder alone", async () => {
    const store = fileStore(dir);
    const first = await store.lease("run");
    await plant(".lease/1/holder.json", JSON.stringify({ ...thisProcess(), started: "earlier" }));
    const second = await store.lease("run");
    await expect(first.append(0, entry(0))).rejects.toMatchObject({ code: "leased" });
    await first.release();
    await expect(store.lease("run")).rejects.toMatchObject({ code: "leased" });
    await second.append(0, entry(0));
  });
});
