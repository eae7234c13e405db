import { clipLog } from "../clip-log";
import { isChecked } from "../contract/contract";
import type { RunContext } from "../driver/context";
import { hasApp } from "../project/has-app";
import type { JournalEvent } from "../run/events";
import { MODES } from "../run/modes";
import type { RunState } from "../run/state";
import { clip, paragraphs } from "../text";

const MAX_FEEDBACK = 600;
const MAX_FAILURE = 3000;
const STARTING = "(start|boot|launch|run|install|build|compile|come up|load)";
const ASKS_FOR_REPAIR = new RegExp(
  [
    `\\b(app|server|site|project|service|it|backend|api)\\b.{0,20}(n[o'’]t|no longer|fails? to|refuses to) ${STARTING}`,
    `\\b(crash|error|exception|fail|broken|hang)\\w*\\b.{0,30}\\b(on|at|during|when it) (start|boot|launch|install)`,
    `\\b(fix|repair|mend)\\b.{0,30}\\b(crash|start-?up|start\\b|boot|launch|install|the build|broken (app|server|build))`,
    `\\b(make|get|so( that)?) (it|the \\w+|this \\w+) (to )?(start|boot|run|launch)(s|ing|ning)?( again)?\\s*($|[.,;!]|again|without)`,
    "\\brepair (it|the (app|server|project))\\b",
  ].join("|"),
  "i",
);

/** Starts the base commit, and runs the inherited checks on it, so that what is broken already is known before any work. */
export async function survey(context: RunContext): Promise<JournalEvent> {
  const { workspace, checker, signal, emit } = context;
  const state = context.journal.state();
  const { base } = state.placement;
  const criteria = state.contract.criteria.filter(isChecked);
  if (
    criteria.length === 0 &&
    !MODES[state.settings.mode].learns &&
    !(await hasApp(workspace.history, base, state.app))
  ) {
    return { type: "base.surveyed", started: false, failing: [] };
  }

  const checkout = await workspace.checkouts.clean(base);
  const { app, failure } = await checkout.launch(state.app, signal);
  if (!app && (context.repair || ASKS_FOR_REPAIR.test(state.settings.prompt))) {
    return { type: "base.surveyed", started: false, failing: [] };
  }
  if (!app) return { type: "run.ended", status: "stopped", reason: "base", message: notStarted(state, failure) };

  const target = { app, workdir: checkout.dir, shell: checkout.shell, signal };
  const results = await checker
    .run({ ...state.contract, criteria }, target, { onCheck: (progress) => emit({ type: "check.ended", ...progress }) })
    .finally(() => app.stop());
  const failing = results
    .filter(({ status }) => status === "failed")
    .map(({ criterion, index, feedback }) => ({ criterion, index, feedback: clip(feedback, MAX_FEEDBACK) }));
  return { type: "base.surveyed", started: true, failing };
}

function notStarted({ settings, placement }: RunState, failure: string): string {
  const lacking = settings.project?.secrets?.filter((name) => !settings.secrets?.includes(name)) ?? [];
  return paragraphs(
    `The app does not start at commit ${placement.base.slice(0, 10)}, before any work, so nothing was built.`,
    clipLog(failure, MAX_FAILURE),
    ...placement.notices,
    lacking.length > 0 && `Earlier runs were given ${lacking.join(", ")}, and this one was not.`,
    "A run has only committed files. If the app needs variables, as from an ignored .env, resume with `secrets` (--env-file FILE). If its commands are wrong, start a new run with `app` (--install, --start). If this run is meant to repair it, resume with `repair: true` (--repair).",
  );
}
