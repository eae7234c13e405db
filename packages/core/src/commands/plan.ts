import { z } from "zod";
import { type AppConfig, appConfigSchema, combineApps, hasServer } from "../app";
import { manualFor } from "../contract/needs";
import { editDraft } from "../drafting/draft-editor";
import { allowsSmallChange, type Plan, planSchema, revisionOf } from "../drafting/plan-schema";
import { refusing } from "../drafting/refusing";
import { specProblems } from "../drafting/spec-schema";
import { ask } from "../driver/ask";
import type { RunContext } from "../driver/context";
import { messageOf } from "../errors";
import { standInsOf } from "../evaluator";
import { agentNotes } from "../project/agent-notes";
import { searchTools } from "../project/in-view";
import { followUpForPlanner } from "../prompts/follow-up";
import { DESCRIBING } from "../prompts/learn";
import { fixesCommands, keepsCommands, planPrompt, planSystem } from "../prompts/plan";
import { apply } from "../run/apply";
import type { JournalEvent } from "../run/events";
import { briefOf } from "../run/messages";
import { MODES } from "../run/modes";
import type { RunSettings } from "../run/settings";
import type { RunState } from "../run/state";
import { tryAppTool } from "../self-check/try-app";
import { recall } from "./remembering";

type Written = Extract<JournalEvent, { type: "plan.written" }>;

/** Has the planner write the spec or a change to it, or divide the user's own. */
export async function plan(context: RunContext): Promise<JournalEvent> {
  const { workspace, memory, checker } = context;
  const state = context.journal.state();
  const { settings, placement, spec: earlier, planFeedback } = state;
  const existing = (await workspace.history.files(placement.base)).length > 0;
  const manual = allowsSmallChange(settings)
    ? manualFor(checker, { ...state, spec: settings.project?.spec })
    : undefined;
  const answer = await ask(context, "planner", {
    step: "plan",
    system: MODES[settings.mode].learns ? DESCRIBING : planSystem(settings.skills),
    prompt: planPrompt({
      settings: { ...settings, prompt: briefOf(state) },
      existing,
      notes: await agentNotes(workspace),
      followUp: followUpForPlanner(state, checker.steps, manual),
      standIns: standInsOf(context.evaluators),
      earlier,
      feedback: planFeedback,
      memory: await recall(context, settings.prompt),
    }),
    tools: [
      ...(existing ? [...workspace.checkouts.working.readTools, ...(memory?.tools ?? [])] : []),
      ...(existing && !fixesCommands(settings) && !keepsCommands(settings) ? [tryAppTool(context)] : []),
      ...searchTools(state, checker.steps),
    ],
    output: refusing(planSchema(settings, checker.steps), (one) => read(context, one).problems),
    workdir: existing ? placement.workdir : undefined,
  });
  return read(context, answer).event;
}

/** The event that an answer amounts to, and why it cannot be taken yet. */
function read(context: RunContext, answer: Plan): { event: Written; problems: string[] } {
  const { settings } = context.journal.state();
  const { project } = settings;
  const { title, features, sprints, pages } = answer;
  const spec = { title, text: settings.spec ?? answer.text ?? "", features, sprints, pages };
  const [revision, unrevised = []] = project ? revisionOf(answer, project.spec) : [];
  const stack = keepsCommands(settings) ? project?.stack : answer.stack;
  const event: Written = { type: "plan.written", spec, app: appOf(answer, settings), stack, revision };
  const problems = [...specProblems(answer, settings.limits.sprints), ...appProblems(answer, settings), ...unrevised];
  return problems.length > 0 || !answer.criteria?.length ? { event, problems } : withContract(context, event, answer);
}

/** A small change's criteria are held to the rules for any others, as they would be once its sprint had started. */
function withContract(context: RunContext, event: Written, answer: Plan): ReturnType<typeof read> {
  if (answer.sprints.length > 1) return { event, problems: ["A change with `criteria` is small, and has one sprint."] };
  const started: JournalEvent = { type: "sprint.started", sprint: 1, title: "", integration: false, base: "" };
  const after = (before: RunState, one: JournalEvent): RunState => apply(before, { ...one, seq: 0, at: 0 });
  const state = [event, started].reduce(after, context.journal.state());
  const editor = editDraft({
    ...context,
    state,
    start: { contract: state.contract, reasons: [] },
    author: "evaluator",
  });
  try {
    if (answer.interface) editor.extendInterface(answer.interface);
    for (const criterion of answer.criteria ?? []) editor.put(criterion);
  } catch (error) {
    return { event, problems: [messageOf(error)] };
  }
  return { event: { ...event, contract: editor.draft().contract }, problems: editor.gaps() };
}

function appOf({ stack, app }: Plan, settings: RunSettings): AppConfig {
  const inherited = settings.project?.app;
  if (fixesCommands(settings)) return combineApps(inherited, { standIns: app?.standIns }, settings.app);
  const chosen = keepsCommands(settings) ? undefined : settings.stacks.find(({ name }) => name === stack);
  return combineApps(inherited, chosen?.app, app, settings.app);
}

function appProblems(answer: Plan, settings: RunSettings): string[] {
  const names = settings.stacks.map(({ name }) => name);
  const app = appOf(answer, settings);
  const choosesStack = !fixesCommands(settings) && !keepsCommands(settings);
  if (choosesStack && answer.stack !== undefined && !names.includes(answer.stack)) {
    return [`There is no stack "${answer.stack}". Choose from: ${names.join(", ")}.`];
  }
  if (choosesStack && settings.stackIsChosen && answer.stack === undefined)
    return [`The user chose the stack "${names[0]}". Give it as \`stack\`.`];
  if (answer.pages && !hasServer(app))
    return ["A product with pages needs a server: choose a `stack`, give `app.start`, or set `pages` to false."];
  if (settings.judged && !fixesCommands(settings) && !hasServer(app) && !app.program) {
    return ["The judge needs a way to run a product with no server: give `app.program`."];
  }
  const { error } = appConfigSchema.safeParse(app);
  return error ? [z.prettifyError(error)] : [];
}
