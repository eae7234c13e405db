import { type Approval, apply, type Command, decide, NO_USAGE, type RunState } from "@sparloop/core";
import {
  ActivityCancellationType,
  ActivityFailure,
  type ActivityOptions,
  ApplicationFailure,
  CancellationScope,
  condition,
  continueAsNew,
  defineQuery,
  defineSignal,
  proxyActivities,
  rootCause,
  setHandler,
  sleep,
  workflowInfo,
} from "@temporalio/workflow";
import {
  type FleetStatus,
  type HostActivities,
  type Hosted,
  NAMES,
  orderOf,
  type Progress,
  REFUSED,
  type RunInput,
  STOPPED,
  type StepActivities,
} from "./protocol";

/** How often in a row a run may lose its worker with no command finished. The waits add up to about five minutes. */
const MAX_LOSSES = 10;
const MAX_WAIT_MS = 60_000;

/** A worker that holds the run, with its lease, its folder and the app's installed dependencies. */
interface Host {
  steps: StepActivities;
  leave(): Promise<void>;
}

/** Drives one run: `decide` gives a command, a worker does it, and `apply` takes in what the journal gained. */
export async function sparloopRun(input: RunInput): Promise<FleetStatus> {
  const { runId, silenceMs, maxHistory = Number.POSITIVE_INFINITY } = input;
  // Temporal does not retry by itself: the next try must start from what the journal holds by then.
  const once: ActivityOptions = {
    startToCloseTimeout: "365 days",
    heartbeatTimeout: silenceMs,
    retry: { maximumAttempts: 1 },
    cancellationType: ActivityCancellationType.WAIT_CANCELLATION_COMPLETED,
  };
  let state: RunState | undefined;
  let host: Host | undefined;
  let hosted: Hosted | undefined;
  let answer: Approval | undefined;
  let [turn, losses, steps] = [0, 0, 0];

  const next = (): Command | undefined => state && decide(state);
  const status = (): FleetStatus => statusOf(runId, state, { hasHost: !!host, hasAnswer: answer !== undefined });
  setHandler(defineQuery<FleetStatus>(NAMES.status), status);
  setHandler(defineSignal<[Hosted]>(NAMES.hosted), (word) => {
    if (word.turn === turn) hosted = word;
  });
  setHandler(defineSignal<[Approval]>(NAMES.approval), (given) => {
    if (next()?.type === "approve") answer ??= given;
  });

  /** Has any worker open the run, and takes the state that it reads from the journal. */
  async function findHost(): Promise<void> {
    const request = { runId, turn: ++turn, resume: !input.continued && !state };
    const holding = hold(() => proxyActivities<HostActivities>(once).host(request));
    const arrived = condition(() => hosted?.turn === turn);
    const over = await Promise.race([holding.result, arrived]).catch(async (error: unknown) => {
      await holding.release();
      throw error;
    });
    state = over || hosted?.state;
    if (over) return;
    const options = { ...once, taskQueue: hosted?.queue, scheduleToStartTimeout: silenceMs };
    host = { steps: proxyActivities<StepActivities>(options), leave: holding.release };
  }

  async function leave(): Promise<void> {
    const left = host;
    host = undefined;
    await left?.leave();
  }

  function advance(progress: Progress): void {
    state = "state" in progress ? progress.state : progress.entries.reduce<RunState | undefined>(apply, state);
  }

  async function move(command: Command | undefined): Promise<void> {
    if (!host || !state || !command || command.type === "done") return findHost();
    advance(await host.steps[command.type]({ runId, seq: state.seq, order: orderOf(command), answer }));
    [answer, losses] = [undefined, 0];
    steps++;
  }

  async function recover(error: unknown): Promise<void> {
    if (!(error instanceof ActivityFailure) || CancellationScope.current().consideredCancelled) throw error;
    await leave();
    const cause = rootCause(error) ?? error.message;
    if (error.cause instanceof ApplicationFailure && error.cause.type === REFUSED) {
      throw ApplicationFailure.nonRetryable(cause, REFUSED);
    }
    if (++losses >= MAX_LOSSES) {
      const message = `Run "${runId}" lost its worker ${losses} times in a row. Mend the cause, and submit it again.\n${cause}`;
      throw ApplicationFailure.nonRetryable(message);
    }
    await sleep(Math.min(500 * 2 ** losses, MAX_WAIT_MS));
  }

  /** A run that no worker holds stays unfinished in its journal, which is as resumable. */
  async function stop(): Promise<FleetStatus> {
    await host?.steps.stop({ runId, seq: state?.seq ?? 0 }).then(advance, () => {});
    await leave();
    return { ...status(), ...(!state?.ended && STOPPED) };
  }

  try {
    for (let command = next(); command?.type !== "done"; command = next()) {
      const { continueAsNewSuggested, historyLength } = workflowInfo();
      if (command?.type !== "approve") answer = undefined;
      if (command?.type === "approve" && answer === undefined) {
        // A person may take days, and no worker waits for that.
        await leave();
        await condition(() => answer !== undefined);
      } else if (steps > 0 && answer === undefined && (continueAsNewSuggested || historyLength >= maxHistory)) {
        await leave();
        // A request to stop would not reach the next execution.
        if (CancellationScope.current().consideredCancelled) return CancellationScope.nonCancellable(stop);
        await continueAsNew<typeof sparloopRun>({ ...input, continued: true });
      }
      await move(command).catch(recover);
    }
  } catch (error) {
    if (!CancellationScope.current().consideredCancelled) throw error;
    return CancellationScope.nonCancellable(stop);
  }
  await leave();
  return status();
}

/** Starts work that outlasts the workflow's cancellation, so that the worker is still there to journal the stop. */
function hold<Result>(work: () => Promise<Result>): { result: Promise<Result>; release(): Promise<void> } {
  const scope = new CancellationScope({ cancellable: true, parent: new CancellationScope({ cancellable: false }) });
  const result = scope.run(work);
  const settled = Promise.allSettled([result]);
  return {
    result,
    async release() {
      scope.cancel();
      await settled;
    },
  };
}

function statusOf(
  runId: string,
  state: RunState | undefined,
  now: Record<"hasHost" | "hasAnswer", boolean>,
): FleetStatus {
  if (!state) return { runId, phase: "queued", usage: NO_USAGE };
  const sprint = state.sprints.at(-1);
  const place = { runId, sprint: sprint?.sprint, round: sprint?.rounds.at(-1)?.round, usage: state.usage };
  if (state.ended) return { ...place, phase: "ended", ...state.ended };
  const command = decide(state).type;
  if (command === "approve" && !now.hasAnswer) return { ...place, phase: "approval" };
  return { ...place, phase: now.hasHost ? "working" : "queued", command };
}
