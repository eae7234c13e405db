import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { existingPath, readInside } from "@sparloop/system";
import { z } from "zod";
import { quote } from "../shell-words";

/** A command of the project's own. */
export interface ProjectCommand {
  /** The folder that it belongs to, if that is not the checkout's root. */
  folder?: string;
  command: string;
}

const manifestSchema = z.object({ scripts: z.record(z.string(), z.unknown()) });
const NPM_PLACEHOLDER = /^echo "?Error: no test specified"? && exit 1$/;

/**
 * The command for the first of `names` that package.json has as a script. If the root has none, the installed
 * packages one level down are asked, such as a `frontend/` beside a Python server.
 */
export async function findScripts(workdir: string, names: string[]): Promise<ProjectCommand[]> {
  const script = await scriptIn(workdir, ".", names);
  if (script) return [{ command: `npm run --silent ${script}` }];

  const commands: ProjectCommand[] = [];
  for (const folder of (await readdir(workdir)).sort()) {
    if (folder.startsWith(".") || !(await existingPath(join(workdir, folder, "node_modules")))) continue;
    const nested = await scriptIn(workdir, folder, names);
    if (nested) commands.push({ folder, command: `cd ${quote(`./${folder}`)} && npm run --silent ${nested}` });
  }
  return commands;
}

/** Whether a command only runs the script that `npm init` writes, which says that there are no tests. */
export async function isPlaceholderTest(workdir: string, command: string): Promise<boolean> {
  if (!/^(npm|pnpm|yarn) (run )?test$/.test(command)) return false;
  return NPM_PLACEHOLDER.test(String((await readScripts(workdir, "."))?.test));
}

async function scriptIn(workdir: string, folder: string, names: string[]): Promise<string | undefined> {
  const scripts = await readScripts(workdir, folder);
  // A manifest that is not JSON must not switch the audits off. npm is run on it, and says what is wrong.
  if (!scripts) return names[0];
  return names.find((name) => scripts[name] && !NPM_PLACEHOLDER.test(String(scripts[name])));
}

async function readScripts(workdir: string, folder: string): Promise<Record<string, unknown> | undefined> {
  const text = readInside(workdir, join(folder, "package.json"), 5_000_000);
  try {
    return manifestSchema.safeParse(JSON.parse(text ?? "{}")).data?.scripts ?? {};
  } catch {
    return undefined;
  }
}
