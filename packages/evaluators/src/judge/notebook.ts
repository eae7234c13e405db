import { type Evidence, type EvidenceLocker, section, type ToolImage, type ToolResult } from "@sparloop/core";

/** A JPEG that the judge is shown. */
export interface Picture {
  label: string;
  data: Buffer;
}

/** What one tool call saw. */
export interface Observation {
  /** For people: what was done. */
  label: string;
  /** The tool's input, which the stored record starts with. */
  input: unknown;
  /** All that came from the app. The judge gets it inside a fence. */
  seen: string;
  /** What the harness itself has to say. */
  remarks?: string[];
  pictures?: Picture[];
  /** What the steps stored by themselves. */
  stored?: Evidence[];
}

/** An observation, as a score can cite it. */
export interface NotebookEntry {
  evidence: Evidence[];
  /** Whether the judge was shown a screenshot. */
  pictured: boolean;
}

/** The harness's record of what the judge has seen. A score may cite nothing else. */
export interface Notebook {
  /** By id: `e1`, `e2` and so on. */
  entries: ReadonlyMap<string, NotebookEntry>;
  /** Stores an observation under the next id, and words it for the judge. */
  record(observation: Observation): Promise<ToolResult>;
}

/** Starts an empty notebook. */
export function openNotebook(locker: EvidenceLocker): Notebook {
  const entries = new Map<string, NotebookEntry>();
  let count = 0;
  return {
    entries,
    async record({ label, input, seen, remarks = [], pictures = [], stored = [] }) {
      const id = `e${++count}`;
      const text = [`Evidence ${id}`, section("app", seen), ...remarks].filter(Boolean).join("\n");
      const record = `${JSON.stringify(input)}\n\n${text}`;
      const evidence = await Promise.all([
        locker.save({ kind: "text", label: `${id}: ${label}`, extension: "txt", data: record }),
        ...pictures.map(({ label, data }) => locker.save({ kind: "screenshot", label, extension: "jpg", data })),
      ]);
      entries.set(id, { evidence: [...evidence, ...stored], pictured: pictures.length > 0 });
      const images = pictures.map(
        ({ data }): ToolImage => ({ mediaType: "image/jpeg", data: data.toString("base64") }),
      );
      return images.length > 0 ? { text, images } : { text };
    },
  };
}
