import { readFile } from "node:fs/promises";
import { afterAll, beforeAll, beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { entry, startDriver } from "../../test/drivers";
import { createDatabase, postgresSkipReason, sql, startPostgres } from "../../test/postgres";
import { storeConformance } from "../conformance";
import { postgresStore } from "./postgres-store";

test("a missing or wrong URL is refused at once", () => {
  expect(() => postgresStore({ url: undefined as never })).toThrow("needs a URL");
  expect(() => postgresStore({ url: "./runs" })).toThrow("needs a URL");
});

describe("on a real server", () => {
  let server: Awaited<ReturnType<typeof startPostgres>>;
  beforeAll(async () => {
    if (!postgresSkipReason) server = await startPostgres();
  });
  beforeEach(({ skip }) => skip(postgresSkipReason !== undefined, postgresSkipReason));
  afterAll(() => server?.stop());

  function open(url = server.url) {
    const store = postgresStore({ url });
    onTestFinished(store.close);
    return store;
  }

  for (const { name, run } of storeConformance(open)) test(name, run);

  test("workers that start together on an empty database make the tables once", async () => {
    const url = await createDatabase(server.url);
    await Promise.all(Array.from({ length: 8 }, () => open(url).list()));
    expect(await sql(url, "select version from sparloop_schema")).toEqual([{ version: 1 }]);
  });

  test("the first format is still read and continued, also by a user who may only read; a newer one is refused", async () => {
    const url = await createDatabase(server.url);
    await sql(url, await readFile(new URL("../../test/frozen/postgres-1.sql", import.meta.url), "utf8"));
    await (await open(url).lease("run-1")).append(1, entry(1));
    await sql(url, "create user reader; grant select on all tables in schema public to reader");
    const reader = open(url.replace("postgres@", "reader@"));
    expect(await reader.read("run-1")).toEqual([entry(0), entry(1)]);
    expect(new TextDecoder().decode(await reader.get("run-1", "evidence/1.txt"))).toBe("seen");
    await expect(reader.put("run-1", "file", Uint8Array.of(1))).rejects.toMatchObject({ code: "store" });

    await sql(url, "insert into sparloop_schema values (99)");
    await expect(open(url).list()).rejects.toThrow(/version 99.*Upgrade/);
  });

  test("a live process keeps its run, and after SIGKILL it is taken with every acknowledged entry", async () => {
    const [store, driver] = [open(), await startDriver(server.url)];
    expect(await driver.ask("lease killed")).toBe("ok");
    await expect(store.lease("killed")).rejects.toMatchObject({ code: "leased" });
    const acknowledged = Number(await driver.ask("flood 0 1000"));
    await driver.kill();
    const lease = await vi.waitFor(() => store.lease("killed"), 60_000);
    const { length } = await store.read("killed");
    expect(length).toBeGreaterThan(acknowledged);
    await lease.append(length, entry(length));
  });

  test("a holder whose connection was cut cannot append, and its store can lease again", async () => {
    const url = await createDatabase(server.url);
    const store = open(url);
    const lease = await store.lease("cut");
    await sql(
      url,
      "select pg_terminate_backend(pid, 60000) from pg_stat_activity where datname = current_database() and pid <> pg_backend_pid()",
    );
    await vi.waitFor(() => expect(lease.append(0, entry(0))).rejects.toMatchObject({ code: "leased" }), 60_000);
    const next = await store.lease("cut");
    await lease.release();
    await next.append(0, entry(0, "new"));
    expect(await store.read("cut")).toEqual([entry(0, "new")]);
  });

  test("more leases than the server has connections leave room to read and write", async () => {
    const store = open();
    const ids = Array.from({ length: 200 }, (_, index) => `many-${index}`);
    const leases = await Promise.all(ids.map((id) => store.lease(id)));
    await Promise.all(leases.map((lease) => lease.append(0, entry(0))));
    expect(await Promise.all(ids.map((id) => store.read(id)))).toEqual(ids.map(() => [entry(0)]));
  });

  test("a process that holds a lease and has nothing left to do exits", async () => {
    const driver = await startDriver(server.url);
    expect(await driver.ask("lease idle")).toBe("ok");
    expect(await driver.ask("append 0 1")).toBe("ok");
    driver.endInput();
    expect(await driver.exited).toEqual([0, null]);
  });

  test("close gives up the leases, and the store is of no use afterwards", async () => {
    const store = open();
    const lease = await store.lease("closed");
    await store.close();
    await expect(lease.append(0, entry(0))).rejects.toMatchObject({ code: "leased" });
    await lease.release();
    await expect(store.list()).rejects.toThrow("was closed");
    await (await open().lease("closed")).append(0, entry(0));
  });

  test("a missing row is reported as damage", async () => {
    const store = open();
    const lease = await store.lease("gap");
    for (const seq of [0, 1, 2]) await lease.append(seq, entry(seq));
    await sql(server.url, "delete from sparloop_entries where run_id = 'gap' and seq = 1");
    await expect(store.read("gap")).rejects.toThrow(/run "gap".*expected seq 1, found 2/);
  });

  test("a failure to connect names its cause without the password, and is not remembered", async () => {
    const store = open(server.url.replace("postgres@", "postgres:hunter2@").replace(/postgres$/, "later"));
    const error = await store.list().catch((thrown) => thrown);
    expect(error).toMatchObject({ code: "store", message: expect.stringContaining('"later" does not exist') });
    expect(error.message).not.toContain("hunter2");
    await sql(server.url, "create database later");
    expect(await store.list()).toEqual([]);
  });
});
