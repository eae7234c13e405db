/** Something that the harness recorded, kept in the store. */
export interface Evidence {
  /** Its name in the store: `store.get(runId, name)`. */
  name: string;
  /** A screenshot is a PNG or a JPEG, a trace is Playwright's zip, and the rest is text. */
  kind: "screenshot" | "tree" | "trace" | "text";
  /** What it shows, for people. */
  label: string;
}

/** Where evaluators keep evidence. */
export interface EvidenceLocker {
  /** The secrets, which it takes out of text. It cannot read a picture, so whoever takes one covers them. */
  telltales?: readonly string[];
  /** `extension` has no dot. */
  save(item: Omit<Evidence, "name"> & { extension: string; data: Uint8Array | string }): Promise<Evidence>;
  load(evidence: Evidence): Promise<Uint8Array | undefined>;
}

/** A locker whose evidence lasts only as long as it does. */
export function transientEvidence(): EvidenceLocker {
  const files = new Map<string, Uint8Array>();
  return {
    async save({ kind, label, extension, data }) {
      const name = `${files.size + 1}.${extension}`;
      files.set(name, typeof data === "string" ? new TextEncoder().encode(data) : data);
      return { name, kind, label };
    },
    load: async ({ name }) => files.get(name),
  };
}
