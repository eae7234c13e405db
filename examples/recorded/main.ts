// A whole run with model-written replies, performed again from its recording. It installs real packages and takes
// minutes; with QUICK=1 it stops at the generator's first self-check. README.md says where the replies came from.
import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { runHarness } from "sparloop";
import { replay } from "sparloop/testing";
import { tempFolder } from "../shared/files";
import { narrate } from "../shared/narrate";

const { QUICK } = process.env;
const agent = replay(fileURLToPath(new URL("spare-leaf.jsonl", import.meta.url)));
const early = new AbortController();

export const result = await runHarness({
  prompt: "A noticeboard where neighbours give away or swap houseplants, and can search for the ones they want.",
  workspace: await tempFolder("spare-leaf"),
  mode: "single",
  agent,
  signal: early.signal,
  onEvent(event) {
    narrate(event);
    if (event.type !== "tool.returned" || event.name !== "run_checks") return;
    console.log(`  The generator checks its work: ${event.text.split("\n", 1)}`);
    if (QUICK === "1") early.abort();
  },
});

if (!early.signal.aborted) {
  assert.equal(result.status, "passed");
  await agent.assertFinished();
}
console.log(`The app is in ${result.workdir}`);
