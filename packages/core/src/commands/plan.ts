import { z } from "zod";
import { type AppConfig, appConfigSchema, combineApps, hasServer } from "../app";
import { refusing } from "../drafting/refusing";
import { specProblems, specSchema } from "../drafting/spec-schema";
import { ask } from "../driver/ask";
import type { RunContext } from "../driver/context";
import { standInsOf } from "../evaluator";
import { fixesCommands, planPrompt, planSystem } from "../prompts/plan";
import type { JournalEvent } from "../run/events";
import { briefOf } from "../run/messages";
import type { RunSettings } from "../run/settings";
import { recall } from "./remembering";

const planSchema = specSchema.extend({
  stack: z.string().optional().describe("The name of a stack, if any are on offer."),
  app: appConfigSchema
    .optional()
    .describe("Commands, where no stack fits. With a stack, only what differs from it, such as `standIns`."),
});

/** A spec that the user gave is not rewritten, so the planner is not asked for its text. */
const divisionSchema = planSchema.omit({ text: true });

type Plan = z.infer<typeof divisionSchema> & { text?: string };

/** Has the planner write the spec, or divide the user's own. */
export async function plan(context: RunContext): Promise<JournalEvent> {
  const { workspace, memory } = context;
  const state = context.journal.state();
  const { settings, placement, spec: earlier, planFeedback } = state;
  const existing = (await workspace.history.files(placement.base)).length > 0;
  const schema: z.ZodType<Plan> = settings.spec === undefined ? planSchema : divisionSchema;
  const answer = await ask(context, "planner", {
    step: "plan",
    system: planSystem(settings.skills),
    prompt: planPrompt({
      settings: { ...settings, prompt: briefOf(state) },
      existing,
      standIns: standInsOf(context.evaluators),
      earlier,
      feedback: planFeedback,
      memory: await recall(context, settings.prompt),
    }),
    tools: existing ? [...workspace.checkouts.working.readTools, ...(memory?.tools ?? [])] : [],
    output: refusing(schema, (one) => [...specProblems(one, settings.limits.sprints), ...appProblems(one, settings)]),
    workdir: existing ? placement.workdir : undefined,
  });
  const { title, features, sprints, pages } = answer;
  const spec = { title, text: settings.spec ?? answer.text ?? "", features, sprints, pages };
  return { type: "plan.written", spec, app: appOf(answer, settings), stack: answer.stack };
}

function appOf({ stack, app }: Plan, settings: RunSettings): AppConfig {
  if (fixesCommands(settings)) return combineApps({ standIns: app?.standIns }, settings.app);
  return combineApps(settings.stacks.find(({ name }) => name === stack)?.app, app, settings.app);
}

function appProblems(answer: Plan, settings: RunSettings): string[] {
  const names = settings.stacks.map(({ name }) => name);
  const app = appOf(answer, settings);
  if (!fixesCommands(settings) && answer.stack !== undefined && !names.includes(answer.stack)) {
    return [`There is no stack "${answer.stack}". Choose from: ${names.join(", ")}.`];
  }
  if (settings.stackIsChosen && answer.stack === undefined)
    return [`The user chose the stack "${names[0]}". Give it as \`stack\`.`];
  if (answer.pages && !hasServer(app))
    return ["A product with pages needs a server: choose a `stack`, give `app.start`, or set `pages` to false."];
  if (settings.judged && !fixesCommands(settings) && !hasServer(app) && !app.program) {
    return ["The judge needs a way to run a product with no server: give `app.program`."];
  }
  const { error } = appConfigSchema.safeParse(app);
  return error ? [z.prettifyError(error)] : [];
}
