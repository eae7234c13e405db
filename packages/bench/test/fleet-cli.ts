// The command line, with a config that the rig's config file hands on. Loading these sources from there would be slow.
import { once } from "node:events";
import { appendFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { postgresStore } from "@sparloop/store";
import { scripted } from "./fleet-jobs";

const { FLEET_STORE, FLEET_LOG, FLEET_DIR, FLEET_STALLS } = process.env;
const log = (line) => appendFileSync(FLEET_LOG, `${JSON.stringify(line)}\n`);
const store = postgresStore({ url: FLEET_STORE });
const stalled = new Set();

/** For the run `vanishing`, the worker loses its disk and its answer just after a build is journaled. */
async function lease(runId) {
  const held = await store.lease(runId);
  async function append(seq, entry) {
    await held.append(seq, entry);
    if (runId !== "vanishing" || entry.type !== "round.built" || entry.round !== 1) return;
    rmSync(join(FLEET_DIR, runId), { recursive: true });
    throw new Error("The connection was cut.");
  }
  return { ...held, append };
}

async function midBuild({ round, task }) {
  const asked = task.prompt.includes("stalling once") && !stalled.has(task.workdir);
  if (!asked && !(FLEET_STALLS && round === 2)) return;
  stalled.add(task.workdir);
  if (asked) await task.report({ type: "usage", usd: 5, inputTokens: 1, outputTokens: 1 });
  log({ type: "stalled", workdir: task.workdir });
  await once(task.signal, "abort");
  task.signal.throwIfAborted();
}

globalThis.fleetConfig = {
  ...scripted({ midBuild }),
  store: { ...store, lease },
  sandbox: false,
  onEvent: (event) => event.type === "command.started" && log(event),
};

await import("../../sparloop/src/cli/main");
