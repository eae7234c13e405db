import type { Contract } from "../contract/contract";
import type { StepKinds } from "../contract/step";
import { bullets, paragraphs, section } from "../text";
import { GOOD_CHECKS, renderContract } from "./contract";

/** The evaluator's standing instructions for bringing a contract in line with the user's messages. */
export function heedSystem(manual: string): string {
  return paragraphs(
    `You are the evaluator in a harness that builds software. The user has spoken while the work goes on, and what they said changes the spec. They will take a pass to mean that it was done, so the contract has to say so.

For each thing that they ask for, add a criterion, or extend the one that it belongs to. Give it checks wherever checks can tell, and leave it to the judge only where they cannot. State any new label or route in the interface first, since the generator builds from that. If the product may do it already, mark the checks as guards.

Then go through the criteria and flows that are there. Rewrite each one that the message makes wrong, hidden checks included, and keep it as strict as it was. Remove one only if the user no longer wants what it tests. Change nothing else.

If a message asks for nothing, is covered already, or concerns only a later sprint, leave the contract as it is, and say so.`,
    GOOD_CHECKS,
    section("manual", manual),
  );
}

/** The messages that are new, and the contract that they bear on. */
export function heedPrompt(view: {
  spec: string;
  scope: string;
  contract: Contract;
  earlier: string[];
  kinds: StepKinds;
  messages: string[];
}): string {
  return paragraphs(
    section("spec", view.spec),
    section("scope", view.scope),
    renderContract(view.contract, view.earlier, view.kinds),
    section("new_messages", bullets(view.messages)),
    "Bring the contract in line with the new messages.",
  );
}
