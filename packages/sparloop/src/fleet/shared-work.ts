import { setTimeout as sleep } from "node:timers/promises";
import {
  apply,
  type JournalEvent,
  messageOf,
  type Placement,
  perform,
  type RunContext,
  SparloopError,
  type Store,
} from "@sparloop/core";
import { place, placeFromRemote, pushWork } from "@sparloop/workspace";
import type { Opening } from "../harness/open-run";

/** The generator's notes are never committed, so they travel through the store. */
const HANDOFF = "handoff.md";
/** The first commit of a run that has no journal yet. */
const BASE = "base.txt";
const UNPLACED: Placement = { kind: "in-place", workdir: "", gitDir: "", branch: "", base: "", notices: [] };
/** A build is paid for, so a remote that is briefly away is waited for. */
const PUSH_PAUSES_MS = [500, 2000, 8000, 30_000];

const decode = (bytes: Uint8Array): string => new TextDecoder().decode(bytes);
const encode = (text: string): Uint8Array => new TextEncoder().encode(text);

/** One run's folder on this machine, and the ways by which its work reaches the others. */
interface SharedPlace {
  dir: string;
  runId: string;
  remote: string;
  store: Store;
}

/** Opens a run at the work that was last shared, whichever machine did it. */
export function sharedSite({ dir, runId, remote, store }: SharedPlace): NonNullable<Opening["site"]> {
  /** A worker that died between its first push and its first entry has left a commit that the run must start from. */
  async function placeFirst(): Promise<Placement> {
    const base = await store.get(runId, BASE);
    const placement = base && { ...UNPLACED, base: decode(base) };
    const found = placement && (await placeFromRemote({ dir, runId, remote, placement }).catch(() => undefined));
    if (found) return found;
    const fresh = await place({ dir, runId });
    await store.put(runId, BASE, encode(fresh.base));
    return fresh;
  }

  let isNew = false;
  return {
    place(state) {
      isNew = !state;
      return state ? placeFromRemote({ dir, runId, remote, placement: state.placement }) : placeFirst();
    },
    async prepare(workspace) {
      if (isNew) return pushWork(workspace, remote);
      const handoff = await store.get(runId, HANDOFF);
      if (handoff) await workspace.workbench.writeNotes({ [HANDOFF]: decode(handoff) });
    },
  };
}

/**
 * Puts the work behind an event where every worker finds it, before the event is journaled. For a build that means its
 * checkpoint, ahead of time: the `checkpoint` command then finds that commit, on this machine or on another.
 */
export async function shareWork(context: RunContext, event: JournalEvent, remote: string): Promise<void> {
  if (!["round.built", "round.checkpointed", "sprint.ended", "run.delivered"].includes(event.type)) return;
  try {
    if (event.type === "round.built") await checkpointAhead(context, event);
    await push(context, remote);
  } catch (cause) {
    const message = `The run's work could not be shared with the fleet, so nothing more is spent. Fix the cause, then resume the run.\n${messageOf(cause)}`;
    throw new SparloopError("store", message, { cause });
  }
}

async function checkpointAhead(context: RunContext, built: JournalEvent): Promise<void> {
  const { journal, workspace, store, redact } = context;
  const state = journal.state();
  const after = apply(state, { ...redact(built), seq: state.seq, at: Date.now() });
  // A build that is finished is kept, even if the run is being stopped.
  const quiet = { ...context, signal: journal.broken, emit() {} };
  await perform({ ...quiet, journal: { ...journal, state: () => after } }, { type: "checkpoint" });
  await store.put(state.runId, HANDOFF, encode(redact((await workspace.workbench.readHandoff()) ?? "")));
}

async function push({ workspace, emit, signal }: RunContext, remote: string): Promise<void> {
  for (const pause of PUSH_PAUSES_MS) {
    try {
      return await pushWork(workspace, remote);
    } catch (error) {
      emit({ type: "warning", message: `The work was not pushed, and is tried again: ${messageOf(error)}` });
      await sleep(pause, undefined, { signal });
    }
  }
  await pushWork(workspace, remote);
}
