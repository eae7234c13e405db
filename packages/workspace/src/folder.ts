import { statSync } from "node:fs";
import { tmpdir } from "node:os";
import { type Checkout, inTurn, SparloopError, type StartStandIns } from "@sparloop/core";
import { realPath } from "@sparloop/system";
import { runInstall } from "./app/install";
import { launchApp } from "./app/launch";
import type { Site } from "./app/layout";
import { createShell } from "./process/shell";
import { confinedFiles, type Files } from "./tools/files";
import { readTool } from "./tools/read";
import { searchTool } from "./tools/search";

/** A folder as it is, git or not. Its commands run unconfined, with the user's own environment. */
export function openFolder(path: string, standIns?: StartStandIns): Checkout {
  const dir = realPath(path);
  if (!statSync(dir, { throwIfNoEntry: false })?.isDirectory()) {
    throw new SparloopError("misuse", `There is no folder ${dir}. Name the folder that holds the app.`);
  }
  const shell = createShell({ cwd: dir, env: process.env });
  const site = { dir, shell, dataRoot: realPath(tmpdir()), variables: process.env, standIns };
  return folderCheckout(site, confinedFiles({ root: dir, dir, hidden: [] }), async () => "");
}

/** A checkout of a folder that others change. It installs again whenever `version` gives a new answer. */
export function folderCheckout(site: Site, files: Files, version: () => Promise<string>): Checkout {
  const queue = inTurn();
  let installed: string | undefined;
  return {
    dir: site.dir,
    shell: site.shell,
    readTools: [readTool(files), searchTool(files, site.shell)],
    async launch(config, signal) {
      const failure = await queue(async () => {
        const state = async (): Promise<string> => JSON.stringify([config.install, await version()]);
        if (!config.install || installed === (await state())) return undefined;
        installed = undefined;
        const problem = await runInstall(site, config, signal);
        if (!problem) installed = await state();
        return problem;
      });
      return failure ? { failure } : launchApp(site, config, signal);
    },
  };
}
