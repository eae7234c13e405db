import { statSync } from "node:fs";
import { tmpdir } from "node:os";
import { type Checkout, inTurn, SparloopError, type StartStandIns } from "@sparloop/core";
import { realPath } from "@sparloop/system";
import { runInstall } from "./app/install";
import { launchApp } from "./app/launch";
import { createShell } from "./process/shell";
import { confinedFiles } from "./tools/files";
import { readTool } from "./tools/read";
import { searchTool } from "./tools/search";

/** A folder as it is, git or not. Its commands run unconfined, with the user's own environment. */
export function openFolder(path: string, standIns?: StartStandIns, added?: Record<string, string>): Checkout {
  const dir = realPath(path);
  if (!statSync(dir, { throwIfNoEntry: false })?.isDirectory()) {
    throw new SparloopError("misuse", `There is no folder ${dir}. Name the folder that holds the app.`);
  }
  const env = { ...process.env, ...added };
  const shell = createShell({ cwd: dir, env });
  const site = { dir, shell, dataRoot: realPath(tmpdir()), variables: env, standIns };
  const files = confinedFiles({ root: dir, dir, hidden: [] });
  const queue = inTurn();
  let installed: string | undefined;
  return {
    dir,
    shell,
    readTools: [readTool(files), searchTool(files, shell)],
    async launch(config, signal) {
      const failure = await queue(async () => {
        const problem = installed === config.install ? undefined : await runInstall(site, config, signal);
        installed = problem ? undefined : config.install;
        return problem;
      });
      return failure ? { failure } : launchApp(site, config, signal);
    },
  };
}
