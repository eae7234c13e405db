import type { CodeSymbol, Files, Signal } from "../map/facts";
import type { Graph } from "../map/graph";

/** A pattern that the code follows, and what shows it. */
export interface ArchitectureClaim {
  /** Later releases add patterns. */
  pattern:
    | "clean architecture"
    | "hexagonal"
    | "CQRS"
    | "event-driven"
    | "repository"
    | "handler"
    | "dependency injection"
    | (string & {});
  /** Sentences that name files, so that a reader can check them. */
  evidence: string[];
}

/** What detectors look at. Tests are left out of it. */
export interface Structure {
  files: Files;
  graph: Graph;
  /** Classes and interfaces, each with the names of its methods. */
  types: (CodeSymbol & { methods: string[] })[];
  signals: (Signal & { file: string })[];
}

/** Gives the evidence for a pattern, or nothing if there is too little for a claim. */
export type Detector = (structure: Structure) => string[] | undefined;

/** `Name (file:line)`. */
export function cite({ name, file, line }: { name: string; file: string; line: number }): string {
  return `${name} (${file}:${line})`;
}

/** The first three, and a count of the rest. */
export function some(evidence: string[]): string[] {
  return evidence.length > 3 ? [...evidence.slice(0, 3), `${evidence.length - 3} more of the kind`] : evidence;
}
