import { createHash } from "node:crypto";
import { clip, type ProjectMemory } from "@sparloop/core";
import { memoryFile } from "./memory/memory-file";
import { stripSecrets } from "./memory/secrets";
import { FIXES, project, requireCount } from "./project";
import { chooseEmbedder } from "./search/embedder";
import { lookupTool, searchTool } from "./tools";

/** Where a run's memory reads and writes. */
interface ProjectMemoryOptions {
  /** The generator's folder. It is only read, and no link is followed out of it. */
  dir: string;
  /** Holds the index and the fixes, outside any checkout. Several runs can share it. */
  stateDir: string;
  /** The budget of `recall`. It is 2,000 unless given. */
  tokens?: number;
}

/** The memory that a run gives its planner and its generator. */
export function projectMemory({ dir, stateDir, tokens = 2000 }: ProjectMemoryOptions): ProjectMemory {
  requireCount("tokens", tokens);
  const recall = project({ dir, stateDir, embedder: chooseEmbedder(undefined) });
  const fixes = memoryFile(stateDir, FIXES);
  return {
    recall: (task) => recall.brief({ task, tokens }),
    tools: [searchTool("recall_search", recall), lookupTool("recall_lookup", recall)],
    async rememberFix({ criterion, failure, summary, files, commit }) {
      // A resumed run may report a fix again, and readers keep one entry for each id.
      const id = createHash("sha1").update(`${commit}\n${criterion}`).digest("hex").slice(0, 12);
      // Stripped before it is clipped: half of a key no longer looks like one.
      const [symptom, cure] = [failure, summary].map((text) => clip(stripSecrets(text), 1000));
      const [text, fix] = [`"${criterion}" failed: ${symptom}`, `${cure} (commit ${commit.slice(0, 10)})`];
      await fixes.append({ kind: "error", text, fix, files: files.slice(0, 20) }, id);
    },
  };
}
