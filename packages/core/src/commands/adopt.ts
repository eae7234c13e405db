import { hasServer } from "../app";
import { isChecked } from "../contract/contract";
import type { RunContext } from "../driver/context";
import type { JournalEvent } from "../run/events";
import { MODES } from "../run/modes";
import { required } from "../run/state";

/** Takes the planner's place where the user gave a contract: the spec is the user's own words, in one sprint. */
export async function adopt({ journal, checker }: RunContext): Promise<JournalEvent> {
  const { settings, app } = journal.state();
  const contract = required(settings.contract, "contract");
  const title = contract.title ?? "The contract";
  const looksAtPages =
    MODES[settings.mode].alwaysHasPages ||
    settings.project?.spec.pages ||
    !contract.criteria.every(isChecked) ||
    checker.opensPages(contract);
  const spec = {
    title,
    text: settings.spec ?? settings.prompt,
    features: [],
    sprints: [{ title, goal: settings.prompt, features: [] }],
    pages: hasServer(app) && looksAtPages,
  };
  const stack = settings.stackIsChosen ? settings.stacks[0]?.name : settings.project?.stack;
  return { type: "plan.written", spec, app, stack };
}
