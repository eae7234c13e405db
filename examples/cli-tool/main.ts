// A command-line tool, with no server. The judge runs it through `invoke`, without its source, and finds a bug that
// the checks missed.
import { runHarness } from "sparloop";
import { code, judge } from "sparloop/evaluators";
import { tempFolder } from "../shared/files";
import { narrate } from "../shared/narrate";
import { scriptedModel } from "./model";

export const agent = scriptedModel();

export const result = await runHarness({
  prompt: "A command that prints the median of the numbers on its standard input",
  workspace: await tempFolder("median"),
  mode: "single",
  stack: "node-cli",
  agent,
  evaluators: [code(), judge()],
  onEvent: narrate,
});

console.log(`Try it: seq 5 | node ${result.workdir}/bin/cli.js`);
