/** The kinds of mistake that the corpus seeds. */
export type FaultKind =
  | "stub"
  | "lost-on-restart"
  | "off-by-one"
  | "permissions"
  | "injection"
  | "dead-button"
  | "shadowed-route"
  | "race"
  | "hard-coded"
  | "validation"
  | "ordering"
  | "stale-view"
  | "logic";

/** One seeded violation of an app's spec: `find` occurs once in `file`, and `replace` takes its place. */
export interface Fault {
  /** Unique in its app. */
  id: string;
  kind: FaultKind;
  /** What a user would see. */
  description: string;
  /** Relative to the app's folder. */
  file: string;
  find: string;
  replace: string;
}
