import { type Agent, refuseBadOptions } from "@sparloop/core";
import { z } from "zod";
import { delegate, type Job } from "../outside/delegate";
import type { Environment } from "../outside/environment";
import { emptyFolder } from "../outside/folder";
import { environment, programOptions } from "../outside/options";
import { loadPeer } from "../outside/peer";
import {
  nameOf,
  type ProgramOptions,
  prepareProgram,
  STEP_TIMEOUT_MS,
  startProgram,
  workingFolder,
} from "../outside/program";
import { converse } from "./converse";

/** Time for the closing remark that follows an answer. The turn's usage comes only after it. */
const GRACE_MS = 60_000;

const acpOptions = programOptions.extend({
  model: z.string().optional(),
  withoutOwnTools: z
    .strictObject({
      args: programOptions.shape.args,
      env: environment,
      files: z.record(z.string(), z.string()).optional(),
    })
    .optional(),
});

const kept = z.object({
  acp: z.literal(1),
  name: z.string(),
  sessionId: z.string(),
  folder: z.uuid(),
  usd: z.number(),
});

/** The program behind `acp()`. */
export interface AcpOptions extends ProgramOptions {
  /** One of the models that the agent offers over the protocol. By default the agent chooses. */
  model?: string;
  /**
   * What turns the agent's own file and shell tools off, for every role that may not change the source. The protocol
   * has no such switch: it only lets requests for permission be refused, and agents do not ask for everything.
   */
  withoutOwnTools?: {
    args?: string[];
    env?: Environment;
    /** Settings files, by their paths in the otherwise empty folder that the agent runs in. */
    files?: Record<string, string>;
  };
}

/**
 * An agent from a program that speaks the Agent Client Protocol. It needs the package `@agentclientprotocol/sdk`.
 *
 * As generator it runs in the sandbox and may use its own tools. In any other role it runs in an empty folder, and
 * is refused them.
 */
export function acp(options: AcpOptions): Agent {
  refuseBadOptions("acp", options, acpOptions);
  const name = nameOf(options);
  const limits = { name, callsAreTurns: true, timeoutMs: options.timeoutMs ?? STEP_TIMEOUT_MS };
  return {
    name,
    async prepare() {
      const readiness = await prepareProgram(options);
      await loadSdk();
      return readiness;
    },
    run: (task) => delegate(task, limits, (job) => runProgram(job, options)),
  };
}

function loadSdk(): Promise<typeof import("@agentclientprotocol/sdk")> {
  return loadPeer("acp()", "@agentclientprotocol/sdk", () => import("@agentclientprotocol/sdk"));
}

async function runProgram(job: Job, options: AcpOptions): Promise<void> {
  const { name, task } = job;
  const sdk = await loadSdk();
  const state = kept.safeParse(task.conversation?.earlier?.state).data;
  const earlier = state?.name === name ? state : undefined;
  const { args = [], env = {}, files = {} } = (!task.shell && options.withoutOwnTools) || {};
  const folder = await emptyFolder(earlier?.folder);
  try {
    await folder.write(files);
    const launch = { ...options, args: [...(options.args ?? []), ...args], env: { ...options.env, ...env } };
    const program = await startProgram(launch, job, folder.path);
    await converse(job, {
      sdk,
      program,
      cwd: workingFolder(task, folder.path),
      model: options.model,
      graceMs: options.graceMs ?? GRACE_MS,
      earlierId: earlier?.sessionId,
      usdBefore: earlier?.usd ?? 0,
      keep: (session) => task.conversation?.keep({ acp: 1, name, folder: folder.id, ...session }),
    }).finally(() => program.stop());
  } finally {
    await folder.remove();
  }
}
