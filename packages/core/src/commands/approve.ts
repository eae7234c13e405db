import { checkSpec, specSchema } from "../drafting/spec-schema";
import { abortable } from "../driver/abortable";
import type { RunContext } from "../driver/context";
import { SparloopError } from "../errors";
import type { JournalEvent } from "../run/events";
import { required } from "../run/state";
import { bullets } from "../text";

/** Asks the user about the spec. With nobody to ask, as in a resume that is unattended, the spec goes on waiting. */
export async function approve(context: RunContext): Promise<JournalEvent> {
  const { spec, settings } = context.journal.state();
  const asked = context.approve ? context.approve(structuredClone(required(spec, "spec"))) : "later";
  const answer = await abortable(asked, context.signal);
  if (answer === true) return { type: "plan.approved" };
  if (answer === "later") {
    const message = "The spec waits for approval, and nothing was built. Resume the run with your answer.";
    return { type: "run.ended", status: "waiting", reason: "approval", message };
  }
  if (answer === false) {
    return {
      type: "run.ended",
      status: "stopped",
      reason: "rejected",
      message: "The spec was not approved, and nothing was built. Resume the run to decide again.",
    };
  }
  const { edit, retry } = Object(answer);
  if (typeof retry === "string") return { type: "plan.returned", feedback: retry };
  if (edit === undefined) {
    throw new SparloopError(
      "misuse",
      '`approve` must give true, false, "later", { edit: spec } or { retry: feedback }.',
    );
  }
  const problems = checkSpec(edit, settings.limits.sprints);
  if (problems.length > 0) throw new SparloopError("misuse", `The edited spec cannot be built:\n${bullets(problems)}`);
  return { type: "plan.approved", spec: specSchema.parse(edit) };
}
