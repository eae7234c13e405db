import { lstat } from "node:fs/promises";
import { join } from "node:path";
import { clip, SparloopError, type Workbench } from "@sparloop/core";
import { ifMissing, isWithin, realPath } from "@sparloop/system";
import type { Files } from "./files";

const FOLDER = ".harness";

/** Keeps `.harness/`. The generator may have left anything there, so each file is made anew. */
export function notesIn(files: Files): Pick<Workbench, "writeNotes" | "readHandoff"> {
  const folder = join(files.dir, FOLDER);
  return {
    async writeNotes(notes) {
      if ((await lstat(folder).catch(ifMissing))?.isDirectory() === false) await files.remove(FOLDER);
      for (const [name, text] of Object.entries({ ".gitignore": "*\n", ...notes })) {
        if (!isWithin(folder, join(folder, name))) {
          throw new SparloopError("misuse", `The note "${name}" would lie outside ${FOLDER}.`);
        }
        let path = FOLDER;
        for (const part of name.split("/")) {
          path = join(path, part);
          const entry = await lstat(join(files.dir, path)).catch(ifMissing);
          if (entry && (path === join(FOLDER, name) || !entry.isDirectory())) await files.remove(path);
        }
        await files.write(path, text);
      }
    },

    async readHandoff() {
      const path = join(folder, "handoff.md");
      if (realPath(path) !== path) return undefined;
      const bytes = await files.read(path).catch(() => undefined);
      return bytes && clip(new TextDecoder().decode(bytes), 40_000);
    },
  };
}
