import { readFileSync } from "node:fs";
import { cp, readFile, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { type AppConfig, SparloopError } from "@sparloop/core";
import type { Fault } from "./fault";
import { faults as kanbanFaults } from "./kanban/faults";
import { faults as notesFaults } from "./notes/faults";
import { faults as ticketsFaults } from "./tickets/faults";
import { faults as todosFaults } from "./todos/faults";

export type { Fault, FaultKind } from "./fault";

/** An app that meets its spec, and the faults that can be seeded in it. */
export interface CorpusApp {
  name: string;
  /** Markdown. It is all that the author of a contract may see. */
  spec: string;
  /** Whether people use it through web pages. */
  pages: boolean;
  app: AppConfig;
  faults: Fault[];
  /** The folders whose contents, laid over each other, are the app. */
  sources: string[];
}

const here = dirname(fileURLToPath(import.meta.url));
const todomvc = dirname(createRequire(import.meta.url).resolve("todomvc/package.json"));
const node: AppConfig = { start: "node server.mjs" };

function filesOf(name: string, ...borrowed: string[]): Pick<CorpusApp, "name" | "spec" | "sources"> {
  const spec = readFileSync(join(here, name, "spec.md"), "utf8");
  return { name, spec, sources: [...borrowed, join(here, name, "app")] };
}

/** The fault corpus. It is frozen: when a fault is missed, mend prompts and steps, never the corpus. */
export const corpus: CorpusApp[] = [
  { ...filesOf("todos", join(todomvc, "examples/backbone")), pages: true, app: node, faults: todosFaults },
  {
    ...filesOf("notes"),
    pages: true,
    app: { start: "python3 server.py", database: "$DATA_DIR/notes.db" },
    faults: notesFaults,
  },
  { ...filesOf("tickets"), pages: false, app: node, faults: ticketsFaults },
  { ...filesOf("kanban"), pages: true, app: node, faults: kanbanFaults },
];

/** Writes the app into `dir`, clean or with one fault. It needs no install. */
export async function materialize(app: CorpusApp, fault: Fault | undefined, dir: string): Promise<void> {
  for (const source of app.sources) await cp(source, dir, { recursive: true });
  if (!fault) return;
  const path = join(dir, fault.file);
  const parts = (await readFile(path, "utf8")).split(fault.find);
  if (parts.length !== 2) {
    throw new SparloopError(
      "misuse",
      `Fault "${fault.id}" matches ${parts.length - 1} places in ${app.name}/${fault.file}. Make it match exactly one.`,
    );
  }
  await writeFile(path, parts.join(fault.replace));
}
