import type { Approval } from "@sparloop/core";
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
  type HostActivities,
  type Hosted,
  NAMES,
  REFUSED,
  type RunInput,
  STOPPED,
  type Standing,
  type StepActivities,
  type WorkflowStatus,
} from "./protocol";

/** How often in a row a run may lose its worker with no command finished. The waits add up to about five minutes. */
const MAX_LOSSES = 10;
const MAX_WAIT_MS = 60_000;

/** A worker that holds the run, with its lease, its folder and the app's installed dependencies. */
interface Host {
  steps: StepActivities;
  leave(): Promise<void>;
}

/** Has a worker take a run's next step, again and again, until the run has ended. The worker's `decide` says which step. */
export async function sparloopRun(input: RunInput): Promise<WorkflowStatus> {
  const { runId, silenceMs, maxHistory = Number.POSITIVE_INFINITY } = input;
  // Temporal does not retry by itself: the next try must start from what the journal holds by then.
  const once: ActivityOptions = {
    startToCloseTimeout: "365 days",
    heartbeatTimeout: silenceMs,
    retry: { maximumAttempts: 1 },
    cancellationType: ActivityCancellationType.WAIT_CANCELLATION_COMPLETED,
  };
  let standing: Standing | undefined;
  let host: Host | undefined;
  let hosted: Hosted | undefined;
  let answer: Approval | undefined;
  let [turn, losses, steps] = [0, 0, 0];

  const needsAnswer = (): boolean => standing?.command === "approve" && answer === undefined;
  setHandler(defineQuery<WorkflowStatus>(NAMES.status), status);
  setHandler(defineSignal<[Hosted]>(NAMES.hosted), (word) => {
    if (word.turn === turn) hosted = word;
  });
  setHandler(defineSignal<[Approval]>(NAMES.approval), (given) => {
    if (needsAnswer()) answer = given;
  });

  function status(): WorkflowStatus {
    if (!standing) return { runId, phase: "queued" };
    const { seq: _, command, ...known } = standing;
    if (known.status) return { ...known, phase: "ended" };
    return needsAnswer() ? { ...known, phase: "approval" } : { ...known, command, phase: host ? "working" : "queued" };
  }

  /** Has any worker open the run, and hears from it how the run stands. */
  async function findHost(): Promise<void> {
    const request = { runId, turn: ++turn, resume: !input.continued && !standing };
    const holding = hold(() => proxyActivities<HostActivities>(once).host(request));
    const arrived = condition(() => hosted?.turn === turn);
    const over = await Promise.race([holding.result, arrived]).catch(async (error: unknown) => {
      await holding.release();
      throw error;
    });
    standing = over || hosted?.standing;
    if (over) return;
    const options = { ...once, taskQueue: hosted?.queue, scheduleToStartTimeout: silenceMs };
    host = { steps: proxyActivities<StepActivities>(options), leave: holding.release };
  }

  async function leave(): Promise<void> {
    const left = host;
    host = undefined;
    await left?.leave();
  }

  async function move(): Promise<void> {
    if (!host || !standing) return findHost();
    standing = await host.steps.step({ runId, seq: standing.seq, answer });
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
      const message = `Run "${runId}" lost its worker ${losses} times in a row. Fix the cause, and submit it again.\n${cause}`;
      throw ApplicationFailure.nonRetryable(message);
    }
    await sleep(Math.min(500 * 2 ** losses, MAX_WAIT_MS));
  }

  /** A run that no worker holds stays unfinished in its journal, which is as resumable. */
  async function stop(): Promise<WorkflowStatus> {
    standing = (await host?.steps.stop(runId).catch(() => undefined)) ?? standing;
    await leave();
    return { ...status(), ...(!standing?.status && STOPPED) };
  }

  try {
    while (!standing?.status) {
      const { continueAsNewSuggested, historyLength } = workflowInfo();
      if (standing?.command !== "approve") answer = undefined;
      if (needsAnswer()) {
        // A person may take days, and no worker waits for that.
        await leave();
        await condition(() => answer !== undefined);
      } else if (steps > 0 && answer === undefined && (continueAsNewSuggested || historyLength >= maxHistory)) {
        await leave();
        // A request to stop would not reach the next execution.
        if (CancellationScope.current().consideredCancelled) return CancellationScope.nonCancellable(stop);
        await continueAsNew<typeof sparloopRun>({ ...input, continued: true });
      }
      await move().catch(recover);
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
