// What a person says to a run. A message changes the brief: every later prompt has it, the evaluator turns it into
// checks, and a sprint can end only on a round that was built with it.

import { specFor } from "../project/product-spec";
import type { UsersOwn } from "../prompts/precedence";
import { bullets, paragraphs } from "../text";
import type { JournalEvent } from "./events";
import { MODES } from "./modes";
import type { RunState } from "./state";

/** The user's own words: the prompt, and all that they have said since. */
export function briefOf(state: RunState): string {
  return paragraphs(state.settings.prompt, renderMessages(state));
}

/** What else is the user's. With a given contract no planner runs, so the spec is made of their words too. */
export function usersOwnOf({ settings: { spec, contract } }: RunState): UsersOwn {
  return { spec: spec !== undefined || contract !== undefined, criteria: contract?.criteria.map(({ id }) => id) ?? [] };
}

/** The spec as Markdown, with what the user has changed since. */
export function specOf(state: RunState): string {
  return paragraphs(specFor(state), renderMessages(state));
}

/** What the user has said, as a section of a spec. */
export function renderMessages({ messages }: RunState): string | false {
  const heading =
    "## Later changes\n\nThe user has said this since, in this order. Where it differs from the above, it stands.";
  return messages.length > 0 && `${heading}\n\n${bullets(messages)}`;
}

/** The messages that the evaluator has yet to turn into checks. A contract that the user gave gains none. */
export function unheeded({ messages, heeded, settings }: RunState): string[] {
  return settings.contract ? [] : messages.slice(heeded);
}

/** Whether the user has said something that the latest round was built without. */
export function isBehind({ messages, sprints }: RunState): boolean {
  return (sprints.at(-1)?.rounds.at(-1)?.told ?? 0) < messages.length;
}

/** Whether nothing more will be built, so that a message would come too late. */
export function isPastMessages({ ended, sprints, spec, settings }: RunState): boolean {
  if (MODES[settings.mode].learns) return true;
  const last = sprints.at(-1);
  const hasPassed = last?.ended?.passed && (last.integration || spec?.sprints.length === 1);
  return Boolean(hasPassed) || ended?.status === "failed";
}

/**
 * Whether an event may still be journaled. A person's requests arrive at any moment, so one can come between a
 * decision and its event, or twice, or too late. A driver whose event is left out simply decides again.
 */
export function admits(state: RunState, event: JournalEvent): boolean {
  switch (event.type) {
    case "message.received":
      return !state.requests.includes(event.id) && !isPastMessages(state);
    case "pause.requested":
      return !state.requests.includes(event.id) && !state.ended;
    case "sprint.ended":
      return !isBehind(state);
    default:
      return true;
  }
}
