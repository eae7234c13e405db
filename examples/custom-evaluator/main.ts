// An evaluator of your own. Its criterion joins the contract, and its feedback goes to the generator.
import { defineEvaluator, runHarness } from "sparloop";
import { api } from "sparloop/evaluators";
import { tempFolder } from "../shared/files";
import { app, contract } from "../shared/guestbook";
import { narrate } from "../shared/narrate";
import { scriptedModel } from "./model";

const safeHeaders = defineEvaluator({
  name: "safe-headers",
  criteria: [{ id: "content-policy", description: "The front page has a Content-Security-Policy." }],
  async evaluate({ app, signal }) {
    const { headers } = await fetch(`${app.url}/`, { method: "HEAD", signal });
    const passed = headers.has("content-security-policy");
    return [{ id: "content-policy", passed, feedback: passed ? "" : "GET / sends no Content-Security-Policy header." }];
  },
});

export const agent = scriptedModel();

export const result = await runHarness({
  prompt: "A guestbook",
  workspace: await tempFolder("guestbook"),
  agent,
  evaluators: [api(), safeHeaders],
  app,
  contract,
  onEvent: narrate,
});
