import { readFileSync } from "node:fs";
import type { Contract } from "@sparloop/core";
import type { CorpusApp } from "../corpus/corpus";

/** Where an app's model-written contract is kept. */
export function contractFile({ name }: CorpusApp): URL {
  return new URL(`contracts/${name}.json`, import.meta.url);
}

/** An app's model-written contract. */
export function contractOf(app: CorpusApp): Contract {
  return JSON.parse(readFileSync(contractFile(app), "utf8"));
}
