import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { getJson, needsSandbox, open, SERVER, signal, tempDir, writeFiles } from "../../test/fixtures";
import { openFolder } from "../folder";
import { checkoutCommit } from "../workspace";

const start = "node server.js";
const seed = 'printf xx >> "$DATA_DIR/visits"';
const folder = () => openFolder(writeFiles(tempDir(), { "server.js": SERVER }));
const visits = async ({ url }) => (await getJson(url)).visits;

test("empty data is seeded before the app starts, and data that is kept is not", async () => {
  const { app } = await folder().launch({ seed, start: `test -s "$DATA_DIR/visits" && ${start}` }, signal);
  onTestFinished(() => app.stop());
  await getJson(`${app.url}/visit`);
  await app.restart("keep");
  expect(await visits(app)).toBe(3);
  await app.restart("empty");
  expect(await visits(app)).toBe(2);
});

test("a service that the seed names is up for it, and the others wait", async (context) => {
  needsSandbox(context);
  const workspace = await open({ sandbox: true });
  const checkout = await workspace.checkout(await workspace.commit({ "server.js": SERVER }));
  const seed = `node -e 'fetch(process.env.API_URL + "/visit")'`;
  const services = { api: { start }, web: { start: `test -s "$DATA_DIR/visits" && ${start}` } };
  const { app } = await checkout.launch({ seed, services }, signal);
  onTestFinished(() => app.stop());
  expect(await visits(app)).toBe(1);
});

test("a seed never runs on a database that was there before", async () => {
  const checkout = folder();
  const { failure } = await checkout.launch({ seed: "touch ran", start, database: "dev.db" }, signal);
  expect([failure, existsSync(join(checkout.dir, "ran"))]).toEqual([expect.stringContaining("start empty"), false]);
});

test("a data folder that lasts is seeded once, and a seed that fails leaves it empty", async () => {
  const { placement, commit } = await open();
  const dataDir = tempDir();
  const where = { placement, runId: "run", sandbox: false, hide: [], dataDir };
  const checkout = await checkoutCommit({ ...where, commit: await commit({ "server.js": SERVER }) });
  onTestFinished(checkout.close);
  const { failure } = await checkout.launch({ seed: `${seed}; echo No table; exit 3`, start }, signal);
  expect([failure, readdirSync(dataDir)]).toEqual([expect.stringMatching(/seed command.*code 3.\nNo table/), []]);
  for (const _ of [1, 2]) {
    const { app } = await checkout.launch({ seed, start }, signal);
    expect(await visits(app).finally(app.stop)).toBe(2);
  }
});
