// Lists the gaps that the model-written contracts leave in the corpus's apps, and what the search costs.
// Usage: tsx error-rate/gaps.ts [APP...]
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { isChecked, wordGap } from "@sparloop/core";
import { verify } from "@sparloop/sparloop";
import { corpus, materialize } from "../corpus/corpus";
import { contractOf } from "./contracts";

process.setSourceMapsEnabled(false);

const names = process.argv.slice(2);
for (const subject of corpus.filter(({ name }) => names.length === 0 || names.includes(name))) {
  const dir = await mkdtemp(join(tmpdir(), "sparloop-corpus-"));
  await materialize(subject, undefined, dir);
  const whole = contractOf(subject);
  const contract = { ...whole, criteria: whole.criteria.filter(isChecked) };
  const began = performance.now();
  let checked = began;
  const onCheck = (): void => {
    checked = performance.now();
  };
  const { status, gaps = [] } = await verify({ contract, dir, app: subject.app, gaps: true, onCheck });
  const ratio = (performance.now() - checked) / (checked - began);
  console.log(
    `${subject.name}: ${status}, ${gaps.length} gaps, found in ${ratio.toFixed(1)} times the time of the checks`,
  );
  for (const gap of gaps) console.log(`  ${wordGap(gap)}`);
  await rm(dir, { recursive: true });
}
