// House rules for every role, and a system prompt of your own for one step.
import { runHarness } from "sparloop";
import { api } from "sparloop/evaluators";
import { fakeAgent } from "sparloop/testing";
import { tempFolder, writeFolder } from "../shared/files";
import { app, contract, GUESTBOOK } from "../shared/guestbook";

export const agent = fakeAgent({
  async build({ system }, call) {
    console.log(`The generator's system prompt ends:\n\n${system.slice(-200)}`);
    await writeFolder(call, GUESTBOOK);
    return { summary: "The guestbook is done." };
  },
});

export const result = await runHarness({
  prompt: "A guestbook",
  workspace: await tempFolder("guestbook"),
  agent,
  evaluators: [api()],
  app,
  contract,
  instructions: "Use British spelling.",
  prompts: { build: (standard) => `${standard}\n\nNever add a dependency.` },
});
