// A feature for a repository that has a red test and uncommitted work. The run ends with a branch to review.
import { runHarness } from "sparloop";
import { code } from "sparloop/evaluators";
import { narrate } from "../shared/narrate";
import { scriptedModel } from "./model";
import { git, makeRepository } from "./repository";

export const repository = await makeRepository();
export const agent = scriptedModel();

export const result = await runHarness({
  prompt: "Add CSV export",
  workspace: repository,
  agent,
  evaluators: [code()],
  onEvent: narrate,
});

console.log(`\nYour checkout, ${repository}, is as you left it:\n${git(repository, "status", "--short", "--branch")}`);
console.log(`The branch ${result.branch} holds:\n${git(repository, "diff", "--stat", `HEAD...${result.branch}`)}`);
