// A React, FastAPI and SQLite app, built over two sprints. The second breaks what the first delivered, and a check
// from the first catches it. It installs real packages, so it needs npm and python3.
import { runHarness } from "sparloop";
import { api, browser, code } from "sparloop/evaluators";
import { tempFolder } from "../shared/files";
import { narrate } from "../shared/narrate";
import { scriptedModel } from "./model";

export const agent = scriptedModel(); // With a key: anthropic(), from "sparloop/agents".

export const result = await runHarness({
  prompt: "A reading list, on which books can be marked as finished",
  workspace: await tempFolder("reading-list"),
  stack: "react-fastapi",
  agent,
  // With no judge(), checks and audits alone decide.
  evaluators: [browser(), api(), code()],
  onEvent: narrate,
});

console.log(`The app is in ${result.workdir}`);
