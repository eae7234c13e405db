import { bullets } from "./text";

/** The most that a checkpoint takes in: in one file, and in new files together. */
export const CHECKPOINT_LIMITS = { fileMb: 50, newFiles: 10_000, newMb: 250 };

/** Files that a checkpoint did not take. They are still in the working folder. */
export interface LeftOut {
  reason: "secret" | "key" | "named" | "ignored" | "kept" | "too-large" | "too-many";
  /** Files, folders or patterns. */
  paths: string[];
  /** How many more there are. */
  more?: number;
}

const { fileMb, newFiles, newMb } = CHECKPOINT_LIMITS;
const OVERRULE = "To commit one, add a line !PATH to .gitignore.";
const CAUSES: Record<LeftOut["reason"], string> = {
  secret: "holds the value of a secret. Read it from the environment instead.",
  key: "holds a private key or a credential. Make keys when the app starts, or read them from the environment.",
  named: `is named like a file of secrets. ${OVERRULE}`,
  ignored: `is ignored by the user's own git settings. ${OVERRULE}`,
  kept: `was in no commit when another round's files were put in place, and stays as it is. ${OVERRULE}`,
  "too-large": `is larger than ${fileMb} MB.`,
  "too-many": `is past the limit of ${newFiles} new files or ${newMb} MB in one checkpoint. Add output to .gitignore.`,
};

/** What was left out of a checkpoint and why, for the generator and the user alike. It is empty if nothing was. */
export function describeLeftOut(leftOut: readonly LeftOut[] = []): string {
  const lines = leftOut.map(
    ({ reason, paths, more }) => `${paths.join(", ")}${more ? ` and ${more} more` : ""}: ${CAUSES[reason]}`,
  );
  return lines.length > 0 ? `Left out of the commit, and so of its evaluation:\n${bullets(lines)}` : "";
}
