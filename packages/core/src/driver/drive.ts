import { adopt } from "../commands/adopt";
import { approve } from "../commands/approve";
import { build } from "../commands/build";
import { checkpoint } from "../commands/checkpoint";
import { compare } from "../commands/compare";
import { conclude } from "../commands/conclude";
import { deliver } from "../commands/deliver";
import { evaluate } from "../commands/evaluate";
import { heed } from "../commands/heed";
import { learn } from "../commands/learn";
import { propose, review } from "../commands/negotiate";
import { plan } from "../commands/plan";
import { prove } from "../commands/prove";
import { rule } from "../commands/rule";
import { survey } from "../commands/survey";
import { endsTheRun, messageOf, SparloopError } from "../errors";
import { type Command, decide } from "../run/decide";
import type { JournalEvent } from "../run/events";
import type { RunResult } from "../run/result";
import { resultOfState } from "../run/result-of";
import { pause } from "./abortable";
import type { RunContext } from "./context";
import { keepingWarm } from "./keep-warm";

/** The wait before a step's second attempt. Backends have their own, longer waits for their providers. */
const RETRY_MS = 250;
/** The commands that can take minutes while the generator's conversation waits. */
const BETWEEN_BUILDS: string[] = ["evaluate", "rule", "compare"];

/** The commands that carry nothing but their name. */
const PLAIN = { survey, adopt, plan, approve, learn, propose, review, prove, heed, build, checkpoint, deliver };

type Work = Exclude<Command, { type: "done" }>;

/** Runs commands until the run has ended. It never rejects: what goes wrong ends the run as `stopped`. */
export async function drive(context: RunContext): Promise<RunResult> {
  const { journal } = context;
  try {
    for (let command = decide(journal.state()); command.type !== "done"; command = decide(journal.state())) {
      await journal.append(await perform(context, command).catch((error: unknown) => setback(context, command, error)));
    }
    return resultOfState(journal.state());
  } catch (error) {
    return { ...resultOfState(journal.state()), status: "stopped", reason: "store", message: messageOf(error) };
  }
}

/** Does one command's work, and resolves to the event that ends it. The caller appends that. */
export async function perform(context: RunContext, command: Work): Promise<JournalEvent> {
  if (command.type === "record") return command.event;
  const { failures, sprints } = context.journal.state();
  if (failures.length > 0) await pause(RETRY_MS * 2 ** Math.min(failures.length - 1, 8), context.signal);
  context.signal.throwIfAborted();
  const sprint = sprints.at(-1);
  const round = command.type === "evaluate" ? command.round : sprint?.rounds.at(-1)?.round;
  context.emit({ type: "command.started", command: command.type, sprint: sprint?.sprint, round });
  const work = execute(context, command);
  const event = await (BETWEEN_BUILDS.includes(command.type) ? keepingWarm(context, work) : work);
  // Checks that an abort cut short would read as failures of the app.
  if (["survey", "prove", "evaluate"].includes(command.type)) context.signal.throwIfAborted();
  return event;
}

function execute(context: RunContext, command: Exclude<Work, { type: "record" }>): Promise<JournalEvent> {
  switch (command.type) {
    case "evaluate":
      return evaluate(context, command);
    case "rule":
      return rule(context, command.disputes);
    case "compare":
      return compare(context, command.rounds);
    case "conclude":
      return conclude(context, command);
    default:
      return PLAIN[command.type](context);
  }
}

/** The event for a command that threw: another attempt, or a stop where that cannot help. */
export function setback(context: RunContext, command: Command, error: unknown): JournalEvent {
  if (context.signal.aborted && !SparloopError.is(context.signal.reason, "store")) {
    return {
      type: "run.ended",
      status: "stopped",
      reason: "aborted",
      message: "The run was stopped. Resume it to go on.",
    };
  }
  if (endsTheRun(error)) return { type: "run.ended", status: "stopped", reason: error.code, message: error.message };
  return { type: "command.failed", command: command.type, message: messageOf(error) };
}
