import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { git, scratch } from "./notes-app";

/** A repository whose one commit holds these files. */
export function projectWith(files: Record<string, string>): string {
  const dir = join(scratch(), "project");
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, name)), { recursive: true });
    writeFileSync(join(dir, name), content);
  }
  git(dir, "init", "-q");
  git(dir, "add", "-A");
  git(dir, "commit", "-qm", "Start");
  return dir;
}

/** A `build` handler that writes the next of these sets of files in each round. `disputes` is no file. */
export function writing(...rounds) {
  return async (_task, call) => {
    const { disputes, ...files } = rounds.shift();
    for (const [path, content] of Object.entries(files)) await call("write", { path, content });
    return { summary: "Done.", disputes };
  };
}

/** One criterion's result in a round of the first sprint. */
export function resultIn({ sprints }, round: number, id: string) {
  return sprints[0].rounds[round - 1].criteria.find((result) => result.id === id);
}
