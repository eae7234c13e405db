import { clip, type Evidence, type Store } from "@sparloop/core";
import { fingerprint } from "../page/document";
import { pictureRule } from "../page/parts";
import { evidenceOf, type RunRecord } from "./record";

/** How many bytes of each kind a report holds, however long the run. */
const ROOM = { screenshot: 8_000_000, text: 1_000_000, diff: 2_000_000 };
/** The most characters of one file. */
const LONGEST = { text: 12_000, diff: 150_000 };

/** A file of the store as a report holds it. Files with the same content have the same `id`. */
type Attachment = { id: string; text: string; absent?: undefined } | { absent: string };

/** The files that fit in a report. */
export interface Attachments {
  get(name: string): Attachment;
  /** A rule for each picture, on the class named by its `id`: so it is in the file once, wherever it is shown. */
  css: string;
}

const NO_ROOM: Attachment = { absent: "left out to keep this report small" };

/** Loads evidence and diffs until there is no more room: the best rounds' first, and later rounds' before earlier ones'. */
export async function loadAttachments(store: Store, { result, rounds }: RunRecord): Promise<Attachments> {
  const room = { ...ROOM };
  const files = new Map<string, Attachment>();
  const held = new Set<string>();
  const rules: string[] = [];

  async function load(name: string, kind: keyof typeof ROOM): Promise<Attachment> {
    if (room[kind] <= 0) return NO_ROOM;
    const data = await store.get(result.runId, name);
    if (!data) return { absent: "missing from the store" };
    const id = `${kind}-${fingerprint(data)}`;
    const text = kind === "screenshot" ? "" : clip(new TextDecoder().decode(data), LONGEST[kind]);
    // A diff is written out for each round that has it, and evidence only once.
    if (held.has(id) && kind !== "diff") return { id, text };
    const size = kind === "screenshot" ? data.length : text.length;
    if (size > room[kind]) return NO_ROOM;
    room[kind] -= size;
    held.add(id);
    if (kind === "screenshot") rules.push(pictureRule(id, name, data));
    return { id, text };
  }

  const kindOf = ({ kind }: Evidence): keyof typeof ROOM => (kind === "screenshot" ? kind : "text");
  for (const round of rounds.toSorted((a, b) => Number(a.best) - Number(b.best)).reverse()) {
    if (round.diff) files.set(round.diff, await load(round.diff, "diff"));
    for (const evidence of round.criteria.flatMap(evidenceOf)) {
      if (evidence.kind === "trace" || files.has(evidence.name)) continue;
      files.set(evidence.name, await load(evidence.name, kindOf(evidence)));
    }
  }
  return { get: (name) => files.get(name) ?? NO_ROOM, css: rules.join("\n") };
}
