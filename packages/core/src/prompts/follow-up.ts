import type { StepKinds } from "../contract/step";
import { SMALL_CHANGE } from "../drafting/plan-schema";
import { inView } from "../project/in-view";
import { renderProduct } from "../project/product-spec";
import type { RunState } from "../run/state";
import { bullets, clip, paragraphs, section } from "../text";
import { GOOD_CHECKS, renderContract } from "./contract";

const MAX_FAILING = 2000;

/** What the planner is told of a product that has a spec and checks already. With `manual`, it may write checks itself. */
export function followUpForPlanner(state: RunState, kinds: StepKinds, manual?: string): string {
  const { project, prompt } = state.settings;
  if (!project) return "";
  const failing = [...new Set(state.survey?.failing.map(({ criterion }) => criterion))];
  const ids = state.contract.criteria.map(({ id }) => id);
  return paragraphs(
    "The product has a spec already, and checks that are replayed in every round. Both follow. The generator and the evaluator will be given them too, so plan only the change.",
    section("product", renderProduct(project.spec, prompt)),
    renderContract(inView(state, state.contract, ids), ids, kinds),
    failing.length > 0 &&
      `These criteria fail already. They are not held against this run, and need no plan unless the brief asks: ${clip(failing.join(", "), MAX_FAILING)}.`,
    `Your answer also updates the product's spec, which the next change will start from.\n${bullets([
      "`title` and `text` describe this change, in a few lines. They are for this run alone.",
      "`features` are those that are new or changed. To change one, keep its id and write all of it as it will stand.",
      "`retire` names the features that go.",
      "`edits` change the product's prose wherever it would no longer be true, or would lack a rule.",
    ])}`,
    manual &&
      paragraphs(
        `If the change is small, such as a colour, a label, a field or one bug, and ${SMALL_CHANGE} criteria at most can prove it, write them yourself in \`criteria\`, with new ids and with checks. No contract is then negotiated, and no judge scores the product. Such a change seldom needs you to read any code: where the brief and the interface say enough, answer at once. Leave \`criteria\` out if the change needs taste, touches who may do what, or would break an earlier criterion.`,
        GOOD_CHECKS,
        section("manual", manual),
      ),
  );
}
