import { readdir } from "node:fs/promises";
import { SparloopError } from "@sparloop/core";
import { ifMissing } from "@sparloop/system";
import type { Files } from "./files";

/** Adds to a folder's `README.md`. An empty folder is left alone, and so is a README that is no plain file of its own. */
export async function extendReadme(files: Files, more: (readme: string) => string): Promise<void> {
  const names = (await readdir(files.dir).catch(ifMissing)) ?? [];
  if (names.every((name) => name.startsWith("."))) return;
  const added = more((await files.read("README.md").then(String, ifRefused)) ?? "");
  if (added) await files.append("README.md", added).catch(ifRefused);
}

function ifRefused(error: unknown): undefined {
  if (error instanceof SparloopError) return undefined;
  throw error;
}
