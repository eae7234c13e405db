import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, it } from "vitest";
import { corpus, materialize } from "../corpus/corpus";

const scratch = await mkdtemp(join(tmpdir(), "sparloop-corpus-"));
afterAll(() => rm(scratch, { recursive: true }));

describe.each(corpus)("$name", (app) => {
  it("has faults with distinct ids, each of which changes exactly one place", async () => {
    const clean = join(scratch, app.name, "clean");
    await materialize(app, undefined, clean);
    for (const fault of app.faults) {
      const dir = join(scratch, app.name, fault.id);
      await materialize(app, fault, dir);
      const [before, after] = await Promise.all([clean, dir].map((root) => readFile(join(root, fault.file), "utf8")));
      expect(after, fault.id).not.toBe(before);
      expect(after, fault.id).toBe(before.replace(fault.find, () => fault.replace));
    }
    expect(new Set(app.faults.map((fault) => fault.id)).size).toBe(app.faults.length);
  });

  it("refuses a patch that matches nowhere, or in several places", async () => {
    for (const find of ["no such text", " "]) {
      await expect(materialize(app, { ...app.faults[0], find }, join(scratch, "bad"))).rejects.toThrow(/exactly one/);
    }
  });
});
