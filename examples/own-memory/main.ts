// A memory of your own: here, a list that every project of a team shares.
import { type ProjectMemory, runHarness } from "sparloop";
import { api } from "sparloop/evaluators";
import { scriptedModel } from "../events/model";
import { tempFolder } from "../shared/files";
import { app, contract } from "../shared/guestbook";

export const lessons = ["Our apps have no cookie banner."];

const memory: ProjectMemory = {
  recall: async () => lessons.join("\n"),
  async rememberFix({ criterion, summary }) {
    lessons.push(`"${criterion}" once failed. ${summary}`);
  },
};

export const agent = scriptedModel();

export const result = await runHarness({
  prompt: "A guestbook",
  workspace: await tempFolder("guestbook"),
  agent,
  evaluators: [api()],
  app,
  contract,
  memory,
});

console.log(lessons.join("\n"));
