import { z } from "zod";
import type { Conversation } from "../agent";
import { appConfigSchema } from "../app";
import { attachmentNotes } from "../attachments";
import { manualFor } from "../contract/needs";
import { ask } from "../driver/ask";
import type { RunContext } from "../driver/context";
import { getFile, putFile } from "../driver/run-files";
import { SparloopError } from "../errors";
import { standInsOf } from "../evaluator";
import { feedbackFor, type VisibleContract, visibleContract } from "../firewall";
import { agentNotes } from "../project/agent-notes";
import { inView, searchTools } from "../project/in-view";
import { type Briefing, buildPrompt, buildSystem, followUpPrompt } from "../prompts/build";
import { renderFeedback } from "../prompts/feedback";
import { outsideForGenerator } from "../prompts/stand-ins";
import type { JournalEvent } from "../run/events";
import { specOf } from "../run/messages";
import { activeContract, describeScope, rubricOf, skillsOf } from "../run/scope";
import { currentRound, currentSprint, type RunState, roundBefore } from "../run/state";
import { selfCheckTools } from "../self-check/self-check-tools";
import { clip, wellFormed } from "../text";
import { recall } from "./remembering";

const MAX_HANDOFF = 12_000;

const buildSchema = z.object({
  summary: z
    .string()
    .describe(
      "What you changed, and what is left. It becomes the commit message, so start with one short line in the imperative.",
    ),
  disputes: z
    .array(
      z.object({
        id: z.string().describe('The id of a criterion, the path of a protected file, or "app".'),
        reason: z.string().describe("Why the spec needs it changed."),
        app: z
          .looseObject({})
          .pipe(appConfigSchema)
          .optional()
          .describe('With the id "app": the whole new set of commands.'),
      }),
    )
    .default([]),
  fixes: z.array(z.object({ id: z.string(), fix: z.string() })).optional(),
});

/** Has the generator work on the app for one round. */
export async function build(context: RunContext): Promise<JournalEvent> {
  const { workspace, checker, memory } = context;
  const state = context.journal.state();
  const { sprint } = currentSprint(state);
  const { round } = currentRound(state);
  const contract = visibleContract(state, activeContract(state));
  const briefing = await brief(context, state, contract);
  await workspace.workbench.writeNotes({
    ...(await attachmentNotes(context)),
    "spec.md": briefing.spec,
    "contract.json": JSON.stringify(contract, null, 2),
    "feedback.md": briefing.feedback
      ? renderFeedback(briefing.feedback, checker.steps)
      : "No round has been evaluated yet.",
  });

  let told = state.messages.length;
  async function takeMessages(): Promise<string[]> {
    const news = context.journal.state().messages.slice(told);
    told += news.length;
    return news;
  }

  let kept: unknown;
  const conversation: Conversation = {
    earlier: await earlierConversation(context, state, briefing),
    keep(value) {
      kept = value;
    },
  };
  const answer = await ask(context, "generator", {
    step: "build",
    system: buildSystem({ skills: skillsOf(state), manual: manualFor(checker, state) }),
    prompt: buildPrompt(briefing),
    tools: [
      ...workspace.workbench.tools(state.app),
      ...selfCheckTools(context, contract),
      ...searchTools(state, checker.steps),
      ...(memory?.tools ?? []),
      ...context.tools,
    ],
    output: buildSchema,
    conversation,
    takeMessages,
    workdir: state.placement.workdir,
    shell: workspace.checkouts.working.shell,
  })
    .catch((error: unknown) => {
      // Running out of turns is the generator's own doing. Its work is evaluated as it stands.
      if (SparloopError.is(error, "turn-limit")) return { summary: "The build used all of its turns.", disputes: [] };
      throw error;
    })
    .finally(() => workspace.workbench.endProcesses());

  const keeps = kept !== undefined && state.settings.context === "continue";
  const name = keeps
    ? await putFile(context, `conversations/${sprint}-${round}.json`, JSON.stringify(kept))
    : undefined;
  return { type: "round.built", sprint, round, ...answer, ...(told > 0 && { told }), conversation: name };
}

async function brief(context: RunContext, state: RunState, contract: VisibleContract): Promise<Briefing> {
  const { settings } = state;
  const current = currentRound(state);
  const { sprint, inherited } = currentSprint(state);
  const changed = state.amendments.filter((one) => one.sprint === sprint && one.upheld).map(({ id }) => id);
  const earlier = inherited.filter((id) => !changed.includes(id));
  const scope = describeScope(state);
  const feedback = feedbackFor(state, current);
  const handoff = await context.workspace.workbench.readHandoff();
  const topics = [settings.prompt, scope, ...(feedback?.failures.map(({ description }) => description) ?? [])];
  return {
    brief: settings.prompt,
    spec: specOf(state),
    scope,
    app: state.app,
    guidance: settings.stacks.find(({ name }) => name === state.stack)?.guidance,
    outside: outsideForGenerator(state.app, standInsOf(context.evaluators)),
    protect: settings.protect,
    rubric: rubricOf(state).map(({ id, description }) => ({ id, description })),
    contract: inView(state, contract, earlier),
    kinds: context.checker.steps,
    earlier,
    notes: await agentNotes(context.workspace),
    round: current.round,
    rounds: Math.max(settings.limits.rounds, current.round),
    messages: state.messages.slice(roundBefore(state, current.round)?.briefed ?? 0),
    pivot: current.pivot,
    interrupted: current.interrupted,
    leftOut: roundBefore(state, current.round)?.leftOut,
    feedback,
    handoff: handoff && clip(handoff, MAX_HANDOFF),
    memory: await recall(context, topics.join("\n")),
  };
}

/** A pivot always starts clean, since the old conversation is the old direction. */
async function earlierConversation(
  context: RunContext,
  state: RunState,
  briefing: Briefing,
): Promise<Conversation["earlier"]> {
  const { rounds, reopened } = currentSprint(state);
  // A sprint that was given more rounds goes on from its best, whose files the last conversation may not know.
  const name = reopened?.rounds === rounds.length - 1 ? undefined : rounds.at(-2)?.conversation;
  const bytes = name && !briefing.pivot ? await getFile(context, name) : undefined;
  return bytes && { state: JSON.parse(new TextDecoder().decode(bytes)), prompt: wellFormed(followUpPrompt(briefing)) };
}
