import { type CheckTarget, type Contract, type Gap, type GapSurvey, stepsReached } from "@sparloop/core";
import { keepApp } from "../checks/app-keeper";
import type { Bench } from "../checks/attempt";
import { inTurns, type Job, jobsOf } from "../checks/jobs";
import { runTrial, type Trial } from "../checks/trial";
import { startingVariables } from "../checks/variables";
import type { Vocabulary } from "../checks/vocabulary";
import { trackControls } from "./controls";
import { type Exchange, openRelay, type Relay } from "./relay";
import { declaredRoutes, type Route, untouched } from "./routes";
import { isSession, losing, wasAccepted, writeOf } from "./writes";

/** No further write is tried after this long. */
const LOSING_MS = 120_000;

/** One run of a check, as the relay saw it. */
interface Recording {
  job: Job;
  unique: string;
  exchanges: Exchange[];
}

/** What is known of one kind of write. */
interface Write {
  /** The criteria whose checks make it. */
  criteria: Set<string>;
  /** The checks that make it and have not yet been run without it. `restarts` if they restart the app afterwards. */
  untried: (Recording & { restarts: boolean })[];
  /** A check fails when it is lost. */
  noticed?: boolean;
  /** So does one that restarts the app after it. */
  lasts?: boolean;
  /** A check that makes it could not be run without it. */
  inDoubt?: boolean;
}

/**
 * Finds gaps by running checks again through a relay. The first run shows what they touch. Then each kind of write is
 * answered from that recording without reaching the app, until some check fails for it.
 */
export function openSurvey(vocabulary: Vocabulary): GapSurvey {
  const controls = trackControls();
  const requests: Pick<Exchange, "method" | "path">[] = [];
  const writes = new Map<string, Write>();
  const unrepeated = new Set<string>();
  let routes: Route[] | undefined;

  async function add(contract: Contract, target: CheckTarget): Promise<Gap[]> {
    const { app, signal } = target;
    const bench: Bench = { vocabulary, flows: contract.flows, target: { ...target, evidence: undefined } };
    const keeper = keepApp(target);
    const through = async (relay: Relay, job: Job, steps = vocabulary): Promise<Trial> =>
      runTrial(job, { ...bench, vocabulary: steps, target: { ...bench.target, app: relay.app } }, keeper).finally(
        relay.close,
      );
    /** An app that was given by its URL cannot be emptied, so there a check has to make data of its own. */
    const canRepeat = ({ check }: Job): boolean =>
      app.restart !== undefined || JSON.stringify(stepsReached(check, contract.flows)).includes("{{unique}}");

    routes ??= await declaredRoutes(target);
    // Every start asks for the first, and no user does for the second.
    for (const path of [app.config.ready, "/favicon.ico"]) if (path) requests.push({ method: "GET", path });
    await keeper.restart("empty");
    await inTurns(jobsOf(contract).flat(), bench, async (job) => {
      const [relay, unique] = [await openRelay(app), newUnique()];
      const { status } = await through(relay, { ...job, unique }, controls.watching(vocabulary, unique));
      if (status !== "passed") unrepeated.add(job.criterion);
      record({ job, unique, exchanges: relay.exchanges }, relay.restarts(), status === "passed" && canRepeat(job));
    });

    const deadline = performance.now() + LOSING_MS;
    for (let wave = nextWave(1); wave.size > 0 && performance.now() < deadline; wave = nextWave(4)) {
      await keeper.restart("empty");
      await inTurns([...wave.keys()], bench, async (job) => {
        const { name, write, recording } = wave.get(job) as Loss;
        const unique = newUnique();
        const relay = await openRelay(app, losing(name, recording, unique));
        const { status, disturbed } = await through(relay, { ...job, unique, hurried: true });
        if (status === "error" || disturbed) write.inDoubt = true;
        else if (status === "failed") Object.assign(write, { noticed: true, lasts: write.lasts || recording.restarts });
      });
    }
    signal.throwIfAborted();
    return gaps();
  }

  function record(recording: Recording, restarts: number, isRepeatable: boolean): void {
    const made = new Map<string, boolean>();
    for (const exchange of recording.exchanges) {
      requests.push(exchange);
      const name = wasAccepted(exchange) && writeOf(exchange, recording.unique);
      if (name) made.set(name, made.get(name) || exchange.restarts < restarts);
    }
    for (const [name, restarts] of made) {
      const write: Write = writes.get(name) ?? { criteria: new Set(), untried: [] };
      writes.set(name, write);
      write.criteria.add(recording.job.criterion);
      if (isRepeatable) write.untried[restarts ? "unshift" : "push"]({ ...recording, restarts });
      else write.inDoubt = true;
    }
  }

  /** Up to `most` checks for each write that is still open. A check is in a wave once, or it might find its own data. */
  function nextWave(most: number): Map<Job, Loss> {
    const wave = new Map<Job, Loss>();
    for (const [name, write] of writes) {
      const taken = worthTrying(write)
        .filter(({ job }) => !wave.has(job))
        .slice(0, most);
      for (const recording of taken) wave.set(recording.job, { name, write, recording });
      write.untried = write.untried.filter((recording) => !taken.includes(recording));
    }
    return wave;
  }

  function gaps(): Gap[] {
    return [
      ...[...writes].flatMap(([name, write]) => gapOf(name, write) ?? []),
      ...untouched(routes ?? [], requests).map(
        (subject): Gap => ({ kind: "untouched-route", subject, message: "No check asks for a path that ends so." }),
      ),
      ...controls.gaps(),
      ...[...unrepeated].map(
        (subject): Gap => ({
          kind: "unexamined",
          subject,
          message: "A check of it did not pass again while it was watched, so it may touch more than was seen.",
        }),
      ),
    ];
  }

  return { add };
}

/** One check, run with one kind of write lost. */
interface Loss {
  name: string;
  write: Write;
  recording: Write["untried"][number];
}

function worthTrying({ untried, noticed, lasts }: Write): Write["untried"] {
  return untried.filter(({ restarts }) => (restarts ? !lasts : !noticed));
}

function gapOf(subject: string, write: Write): Gap | undefined {
  if (write.lasts || (write.noticed && isSession(subject))) return undefined;
  const criteria = [...write.criteria].sort().slice(0, 5).join(", ");
  if (worthTrying(write).length > 0 || (write.inDoubt && !write.noticed)) {
    return {
      kind: "unexamined",
      subject,
      message: "There was no time, or no way, to run each of its checks with this write lost.",
    };
  }
  return write.noticed
    ? {
        kind: "unrestarted-write",
        subject,
        message: "No check reads it back after a restart, so it may be kept only in memory.",
      }
    : {
        kind: "unnoticed-write",
        subject,
        message: `Its checks (${criteria}) pass when it is answered as usual and nothing is stored.`,
      };
}

function newUnique(): string {
  return String(startingVariables().get("unique"));
}
