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
  /** `extension` has no dot. */
  save(item: Omit<Evidence, "name"> & { extension: string; data: Uint8Array | string }): Promise<Evidence>;
  load(evidence: Evidence): Promise<Uint8Array | undefined>;
}
