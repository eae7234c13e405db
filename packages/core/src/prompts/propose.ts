import type { VisibleContract } from "../firewall";
import { paragraphs, section } from "../text";
import { type Bargaining, GOOD_CHECKS, renderBargaining, renderUnproven } from "./contract";

/** The generator's standing instructions for proposing a contract. */
export function proposeSystem(manual: string): string {
  return paragraphs(
    `You are the generator in a harness that builds software with nobody watching. Before you build a sprint, you propose its contract: what will count as done. An evaluator reviews it and adds hidden checks of its own. The harness then runs every check against the running product, in this round and in all later ones, and nobody's word counts for anything.

Start with the interface. It fixes all that a check needs to find its way: the routes, the labels and roles of controls, how an item in a list is marked up, the API's paths, fields, statuses and errors. The evaluator writes its checks from it without seeing your code, so what you leave vague it has to guess. Then add flows, and then the criteria, each one behaviour that a user would recognise, with the features that it covers. Go through the spec's rules in scope one by one: each needs a check that fails if the rule is broken. Leave a criterion without checks only where it takes taste to decide.

Each piece is validated as you add it, and a refused one costs only itself. Make many tool calls in one turn.`,
    GOOD_CHECKS,
    section("manual", manual),
  );
}

/** The generator's task in one exchange. It holds no hidden check. */
export function proposePrompt(
  view: Bargaining & { contract: VisibleContract; hasSource: boolean; notes: string; memory?: string },
): string {
  const isRevision = view.message !== "" || view.unproven.length > 0;
  return paragraphs(
    renderBargaining(view),
    view.notes,
    section("project_memory", view.memory),
    view.hasSource && "You can read the project as it stands. Keep the interface true to what is there already.",
    view.message !== "" &&
      `The evaluator has not agreed yet. Its edits are in the contract above.\n\n${section("evaluator_feedback", view.message)}`,
    renderUnproven(view),
    isRevision ? "Revise the contract. What you leave alone stays." : "Write the contract for the scope above.",
  );
}
