import { readFileSync } from "node:fs";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { CheckTarget, Gap } from "@sparloop/core";
import { createChecker, defaultEvaluators } from "@sparloop/evaluators";
import { openFolder } from "@sparloop/workspace";
import { type CorpusApp, corpus, type Fault, materialize } from "../corpus/corpus";

/** A fault that was written to pass every visible check, by a model that had not seen the hidden ones. */
export interface SubtleFault extends Fault {
  /**
   * The one gap that counts as pointing at it, with `*` for an id. It is given only where doing what that gap asks,
   * with ordinary values, shows the fault.
   */
  gap?: Pick<Gap, "kind" | "subject">;
}

/** An app of the corpus, with one set of subtle faults. */
export interface Subject extends CorpusApp {
  /** Names its files under faults/ and results/. */
  set: string;
  /** Its faults were written after the judge's prompt, so they cannot have shaped it. */
  heldOut: boolean;
  faults: SubtleFault[];
}

/** The faults are frozen. One is dropped if it fails a visible check, and none is ever changed. */
export const subjects: Subject[] = corpus
  .filter(({ name }) => ["tickets", "notes", "kanban"].includes(name))
  .flatMap((app) =>
    [false, true].map((heldOut) => {
      const set = heldOut ? `${app.name}-held-out` : app.name;
      const faults = JSON.parse(readFileSync(new URL(`faults/${set}.json`, import.meta.url), "utf8"));
      return { ...app, set, heldOut, faults };
    }),
  );

/** The evaluators that all of these measurements use. */
export const evaluators = defaultEvaluators();

/** Their checker. */
export const checker = createChecker(evaluators);

/** Works in a temporary copy of an app that has all of these faults. */
export async function withCopy<Value>(
  subject: Subject,
  faults: Fault[],
  work: (dir: string) => Promise<Value>,
): Promise<Value> {
  const dir = await mkdtemp(join(tmpdir(), "sparloop-subtle-"));
  try {
    await materialize(subject, undefined, dir);
    for (const { id, file, find, replace } of faults) {
      const parts = (await readFile(join(dir, file), "utf8")).split(find);
      if (parts.length !== 2) throw new Error(`Fault "${id}" matches ${parts.length - 1} places in ${file}.`);
      await writeFile(join(dir, file), parts.join(replace));
    }
    return await work(dir);
  } finally {
    await rm(dir, { recursive: true });
  }
}

/** Works on such a copy while it runs. */
export function withApp<Value>(
  subject: Subject,
  faults: Fault[],
  work: (target: CheckTarget) => Promise<Value>,
): Promise<Value> {
  return withCopy(subject, faults, async (workdir) => {
    const { signal } = new AbortController();
    const folder = openFolder(workdir);
    const { app, failure } = await folder.launch(subject.app, signal);
    if (!app) throw new Error(failure);
    return work({ app, workdir, shell: folder.shell, signal }).finally(() => app.stop());
  });
}
