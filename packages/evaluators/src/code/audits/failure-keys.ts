import { type AuditReport, clip } from "@sparloop/core";

/** One thing that an audit found wrong. */
export type Problem = AuditReport["problems"][number];

/** Makes a function that gives a key back with `#2`, `#3` and so on if it has seen that key before. */
export function numbering(): (key: string) => string {
  const seen = new Map<string, number>();
  return (key) => {
    const count = (seen.get(key) ?? 0) + 1;
    seen.set(key, count);
    return count === 1 ? key : `${key} #${count}`;
  };
}

/** Numbers repeated keys, so that a second failure of the same name is not taken for the one that was known. */
export function numberRepeats(problems: Problem[]): Problem[] {
  const number = numbering();
  return problems.map(({ key, message }) => ({ key: number(key), message }));
}

/**
 * A failure whose output names no test or file. Its key is made of the lines that speak of an error, without what
 * changes from run to run, so that it matches neither a named failure nor a different unnamed one.
 */
export function unnamedFailure(headline: string, output: string): Problem {
  const errors = output
    .split("\n")
    .filter((line) => /error|fail|not found|cannot|panic|exception/i.test(line) && !/^\s*(at |npm )/.test(line))
    .map((line) =>
      line
        .replace(/(?<![\w.])\/\S+/g, "PATH")
        .replace(/\b[\da-f]{7,}\b|\d[\d.]*(?: ?m?s\b)?/g, "N")
        .trim()
        .slice(0, 160),
    );
  const fingerprint = [...new Set(errors)].sort().slice(0, 8).join(" | ");
  return { key: `${headline}: ${fingerprint}`, message: `${headline}:\n${clip(output.trim(), 3000)}` };
}
