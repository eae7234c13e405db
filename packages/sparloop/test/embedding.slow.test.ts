import { once } from "node:events";
import { readdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { fakeAgent } from "@sparloop/agents";
import { fileStore, memoryStore } from "@sparloop/store";
import { expect, onTestFinished, test } from "vitest";
import { followRun, listRuns, readRun, runHarness, serveApp } from "../src/entries/index";
import { builds, heldBuild, notesRun, scratch } from "./notes-app";

async function all(events) {
  const found = [];
  for await (const event of events) found.push(event);
  return found;
}

/** A store with only the methods that every store must have. */
function plainStore() {
  const { lease, read, list, put, get } = memoryStore();
  return { lease, read, list, put, get };
}

test.each([
  ["the default store", () => undefined],
  ["a store with none of the optional methods", plainStore],
])("in %s, a run is listed as running, and can be followed from any entry to its end", async (_, makeStore) => {
  const build = heldBuild(builds({}));
  const options = notesRun({ agent: fakeAgent({ build }), store: makeStore(), runId: "one" });
  const run = { workspace: options.workspace, store: options.store, runId: "one" };
  const place = { workspace: run.workspace, store: run.store };
  expect(await listRuns(place)).toEqual([]);
  const ended = runHarness(options);
  await Promise.race([build.reached, ended]);
  expect(await listRuns(place)).toMatchObject([{ runId: "one", status: "running" }]);
  const following = [followRun(run), followRun({ ...run, from: 3 }), followRun({ ...run, audience: "customer" })].map(
    all,
  );
  expect(await all(followRun({ ...run, signal: AbortSignal.abort() }))).toEqual([]);
  build.release();
  await ended;
  const [whole, later, customers] = await Promise.all(following);
  expect(whole.map(({ seq }) => seq)).toEqual([...whole.keys()]);
  expect(whole.at(-1)).toMatchObject({ type: "run.ended", status: "passed", runId: "one" });
  expect(later).toEqual(whole.slice(3));
  expect(customers.at(-1)).toMatchObject({ type: "run.ended", status: "passed" });
  expect(JSON.stringify(customers)).not.toMatch(/restartApp|sparloop-test-/);
  expect(await readRun(run)).toMatchObject({ status: "passed" });
});

test("a run whose driver has gone is not running, and a damaged run hides no other", async () => {
  const [source, store] = [memoryStore(), fileStore(scratch())];
  await runHarness(notesRun({ agent: fakeAgent({ build: builds({}) }), store: source, runId: "one" }));
  const entries = (await source.read("one")).slice(0, 4);
  for (const runId of ["one", "two"]) {
    const lease = await store.lease(runId);
    for (const entry of entries) await lease.append(entry.seq, entry);
    await lease.release();
  }
  writeFileSync(join(store.dir, "two", "journal.jsonl"), "not JSON\n");
  const skipped = [];
  expect(await listRuns({ store, onError: (_, runId) => skipped.push(runId) })).toMatchObject([
    { runId: "one", status: "stopped", reason: "unfinished" },
  ]);
  expect(skipped).toEqual(["two"]);
  await expect(listRuns({ store })).rejects.toThrow("damaged");
  expect(await all(followRun({ store, runId: "one" }))).toHaveLength(4);
  await expect(all(followRun({ store, runId: "three" }))).rejects.toThrow('There is no run "three"');
});

test.each(["false", { name: "mine" }])("an app is not served with the sandbox %j", async (sandbox) => {
  await expect(serveApp({ workspace: scratch(), runId: "one", sandbox })).rejects.toMatchObject({
    code: "misuse",
    message: expect.stringMatching(/sandbox.*true, false or a sandbox/s),
  });
});

test("a served app keeps its data in dataDir, takes a given port, and says why it cannot start", async () => {
  const options = notesRun({ agent: fakeAgent({ build: builds({ source: "throw Error('no such table')" }, {}) }) });
  const { runId, sprints } = await runHarness(options);
  const run = { workspace: options.workspace, runId };
  const dataDir = join(scratch(), "new", "data");
  const notesAt = async ({ url }) => (await fetch(`${url}/notes`)).json();

  const first = await serveApp({ ...run, dataDir });
  onTestFinished(first.stop);
  await fetch(`${first.url}/notes`, { method: "POST", body: '{ "text": "milk" }' });
  await first.stop();
  expect([await first.ended, readdirSync(dataDir)]).toEqual([undefined, ["notes.json"]]);
  await expect(notesAt(first)).rejects.toThrow();

  const other = createServer().listen(0, "127.0.0.1");
  await once(other, "listening");
  const { port } = other.address();
  await expect(serveApp({ ...run, port })).rejects.toThrow(`Port ${port} is in use`);
  await once(other.close(), "close");
  const [second, blank] = await Promise.all([serveApp({ ...run, dataDir, port }), serveApp(run)]);
  onTestFinished(() => Promise.all([second.stop(), blank.stop()]));
  expect([second.url, await notesAt(second), await notesAt(blank)]).toEqual([
    `http://127.0.0.1:${port}`,
    [{ text: "milk" }],
    [],
  ]);

  await expect(serveApp({ ...run, dataDir, commit: sprints[0].rounds[0].commit })).rejects.toMatchObject({
    code: "app",
    message: expect.stringContaining("no such table"),
  });
  expect(readdirSync(dataDir)).toEqual(["notes.json"]);
});
