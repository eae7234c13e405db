// A whole run with model-written replies, performed again from its recording: a full-stack app with accounts, in two
// sprints. It installs real packages and takes minutes; with QUICK=1 it stops at the generator's first self-check.
// README.md says where the replies came from.
import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { runHarness } from "sparloop";
import { replay } from "sparloop/testing";
import { tempFolder } from "../shared/files";
import { narrate } from "../shared/narrate";
import { RECORDED_VERDICTS, verdictsOf } from "./verdicts";

const { QUICK } = process.env;
const agent = replay(fileURLToPath(new URL("shadowboard.jsonl", import.meta.url)));
const early = new AbortController();

export const result = await runHarness({
  prompt:
    "A tool library for a neighbourhood, where members with accounts list tools and borrow them from each other. " +
    "Owners approve requests, and everyone can see what is due back when.",
  workspace: await tempFolder("shadowboard"),
  agent,
  limits: { sprints: 2 },
  app: {
    install: "npm install && npm run build --if-present",
    start: "npm start",
    test: "npm test",
    database: "$DATA_DIR/app.db",
    // The judge typed dates that were near on the day of the recording. The app's spec lets this variable set the day.
    env: { TODAY: "2026-12-25" },
  },
  signal: early.signal,
  onEvent(event) {
    narrate(event);
    if (event.type !== "tool.returned" || event.name !== "run_checks") return;
    console.log(`  The generator checks its work: ${event.text.split("\n", 1)}`);
    if (QUICK === "1") early.abort();
  },
});

if (!early.signal.aborted) {
  await agent.assertFinished();
  assert.deepEqual(verdictsOf(result), RECORDED_VERDICTS);
  console.log("Every verdict is the recorded one.");
}
console.log(`The app is in ${result.workdir}`);
