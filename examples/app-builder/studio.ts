// Apps and their versions. An app is a workspace, and a version is a run in it, with the id "1", "2" and so on.
// There is no database: all that the page shows is read from the runs' journals, so a restart loses nothing.

import { execFile } from "node:child_process";
import { randomBytes } from "node:crypto";
import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import {
  type Approval,
  type Attachment,
  createHarness,
  followRun,
  type HarnessOptions,
  listRuns,
  pauseRun,
  readRun,
  type ServedApp,
  SparloopError,
  sayToRun,
  serveApp,
} from "sparloop";
import { renderReport } from "sparloop/report";
import { defaultStore } from "sparloop/store";

/** One version of one app. */
export interface Version {
  app: string;
  runId: string;
}

/** What a customer asks for. */
export interface Order {
  prompt: string;
  attachments: Attachment[];
}

/** What {@link openStudio} gives. */
export type Studio = ReturnType<typeof openStudio>;

/** Keeps apps under `dir`, and builds them with these options. */
export function openStudio(dir: string, options: Partial<HarnessOptions>) {
  const previews = new Map<string, { commit: string; served: Promise<ServedApp> }>();
  /** A run is held until it has cleaned up, which is a moment after its last event. */
  const ending = new Map<string, Promise<unknown>>();
  const at = ({ app, runId }: Version) => ({ workspace: join(dir, app, "code"), runId });

  /** Starts or resumes a run, and resolves once it is under way. Unless there is an answer, its spec waits for one. */
  async function drive(version: Version, more: Partial<HarnessOptions> = {}, answer?: Approval): Promise<Version> {
    await ending.get(version.app);
    const answers = answer ? [answer] : [];
    const harness = createHarness({ ...options, ...more, ...at(version), approve: () => answers.pop() ?? "later" });
    return new Promise((resolve, reject) => {
      harness.on("run.started", () => resolve(version)).on("run.resumed", () => resolve(version));
      harness.on("run.ended", ({ message }) => {
        ending.set(version.app, harness.run());
        // The reason for a stop is the operator's business.
        if (message) console.log(`${version.app}/${version.runId}: ${message}`);
      });
      harness.run().then(() => resolve(version), reject);
    });
  }

  async function list() {
    const apps = (await readdir(dir).catch(() => [])).filter((name) => /^[0-9a-f]{12}$/.test(name));
    const runs = apps.map(async (app) => {
      const versions = await listRuns({ workspace: join(dir, app, "code"), onError: console.error });
      return versions.map((run) => ({ ...run, app }));
    });
    return (await Promise.all(runs)).flat().sort((a, b) => b.startedAt - a.startedAt);
  }

  async function builtCommit(version: Version): Promise<string> {
    const { commit } = await readRun(at(version));
    if (!commit) throw new SparloopError("misuse", "Nothing has been built yet.");
    return commit;
  }

  async function storeOf(version: Version) {
    const store = await defaultStore(at(version).workspace);
    if (!store) throw new SparloopError("misuse", "There is no such app.");
    return store;
  }

  return {
    create: (order: Order) => drive({ app: randomBytes(6).toString("hex"), runId: "1" }, order),
    async followUp(version: Version, order: Order) {
      await ending.get(version.app);
      const versions = await listRuns({ workspace: at(version).workspace });
      return drive({ ...version, runId: String(versions.length + 1) }, { ...order, from: version.runId });
    },
    approve: (version: Version) => drive(version, {}, true),
    revise: (version: Version, retry: string) => drive(version, {}, { retry }),
    resume: (version: Version) => drive(version),
    say: (version: Version, text: string) => sayToRun({ ...at(version), text }),
    pause: (version: Version) => pauseRun(at(version)),

    /** Goes on with the runs that this service was driving when it last went down. */
    async recover() {
      for (const { app, runId, reason } of await list())
        if (reason === "unfinished") await drive({ app, runId }).catch(console.error);
    },

    /** A result also holds hidden checks, costs and paths, so only these fields leave. */
    versions: async () =>
      (await list()).map(({ app, runId, status, spec, prompt }) => ({
        app,
        runId,
        status,
        title: spec?.title,
        prompt,
      })),

    events: (version: Version, from: number, signal?: AbortSignal) =>
      followRun({ ...at(version), from, signal, audience: "customer" }),

    /** The store also holds transcripts, so only a picture that the customer's events name is given out. */
    async screenshot(version: Version, seq: number, index: number) {
      const { value: event } = await this.events(version, seq).next();
      const name = event?.type === "round.evaluated" && event.screenshots[index]?.name;
      return name ? (await storeOf(version)).get(version.runId, name) : undefined;
    },

    report: async (version: Version) =>
      renderReport({ store: await storeOf(version), runId: version.runId, audience: "customer" }),

    /** The address of the best round so far. An app has one preview at a time, and its data outlasts each. */
    async preview(version: Version) {
      const commit = await builtCommit(version);
      const last = previews.get(version.app);
      if (last?.commit === commit) return (await last.served).url;
      const dataDir = join(dir, version.app, "data");
      const served = Promise.resolve(last?.served)
        .then((app) => app?.stop())
        .catch(() => {})
        .then(() => serveApp({ ...at(version), commit, dataDir }));
      previews.set(version.app, { commit, served });
      const forget = () => previews.get(version.app)?.served === served && previews.delete(version.app);
      served.then(({ ended }) => ended).then(forget, forget);
      return (await served).url;
    },

    async download(version: Version) {
      const archive = ["-C", at(version).workspace, "archive", "--format=zip", await builtCommit(version)];
      return (await promisify(execFile)("git", archive, { encoding: "buffer", maxBuffer: 2 ** 28 })).stdout;
    },
  };
}
