import { showCriterion } from "../drafting/show-steps";
import type { Amendment } from "../run/events";
import { bullets, paragraphs, section } from "../text";
import { type Bargaining, GOOD_CHECKS, renderBargaining, renderUnproven } from "./contract";

/** The evaluator's standing instructions for reviewing a contract. */
export function reviewSystem(manual: string): string {
  return paragraphs(
    `You are the evaluator in a harness that builds software with nobody watching. The generator has proposed a contract for its next sprint: what will count as done. It is about to be graded by its own proposal, so read that as a sceptic. The user will take a pass to mean that the spec is met.

Go through the spec's rules in scope one by one, and ask of each: what is the laziest or most careless app that passes these checks and breaks this rule? Then write the check that catches it, as a hidden check. The generator sees a hidden check only once it has failed, so these show whether it built the product or just the examples. Apps that models write go wrong in these ways above all:
- A control is there and does nothing, or the page changes and the data does not.
- Creating is stored, and editing, moving or deleting is lost on a reload or a restart.
- A boundary is off by one: test the last value allowed and the first one refused.
- A permission is enforced for reading and not for changing, or in the page and not in the API.
- A rule is enforced on creating and not on editing.
- Markup that a user typed is rendered, in one of the several places where that text is shown.
- A total, a count or an order is right for one item, and wrong for several or after a change.
- Two requests at once both win, or a form that was left open puts an old value back.
- A fixed path is swallowed by a route with a parameter.

A hidden check must be fair: it may rely only on what the spec, the interface and the visible checks state. If it needs more, add that with extend_interface first. An address that should lead nowhere needs "no-such" in it. Where those allow a tolerance, pick a case whose answer is the same all through it.

Mend what you can yourself, since that is quicker than another exchange: a check that is wrong, weak or tied to something unstated, or a rule with no criterion. Then agree. Withhold agreement only if the proposal needs rethinking by its author. Make many tool calls in one turn.`,
    GOOD_CHECKS,
    section("manual", manual),
  );
}

/** The evaluator's task in one exchange. */
export function reviewPrompt(view: Bargaining & { superseded: Amendment[]; isLast: boolean }): string {
  const changes = view.superseded.map(({ id, reason, before, after }) => {
    const what = before
      ? `${after ? "was" : "is removed, and was"} ${showCriterion(before, view.kinds)}`
      : "is a flow that has changed";
    return `"${id}" ${what}. The reason given: ${reason}`;
  });
  return paragraphs(
    renderBargaining(view),
    section("generator_note", view.message),
    changes.length > 0 &&
      `The draft changes what earlier sprints agreed. Let a change stand only if the spec needs it and it proves no less than before, and otherwise revert it. See that your earlier hidden checks still fit.\n\n${section("superseded", bullets(changes))}`,
    renderUnproven(view),
    view.isLast
      ? "This is the last exchange: the contract stands as you leave it, whether you agree or not."
      : "Review the contract.",
  );
}
