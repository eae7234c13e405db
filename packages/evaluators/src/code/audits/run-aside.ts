import { realpath } from "node:fs/promises";
import { stripVTControlCharacters } from "node:util";
import type { AuditContext, CommandResult } from "@sparloop/core";
import { freePort } from "../free-port";
import { makeScratch, removeScratch } from "../scratch";

const MAX_LINE = 2000;

/** How a project's command ended. */
export interface AsideResult extends CommandResult {
  /** Both streams, with no colour, and with paths relative to the checkout. */
  output: string;
}

/** Runs one of the project's commands beside the running app, with a port and a data folder of its own. */
export async function runAside(command: string, context: AuditContext, timeoutMs: number): Promise<AsideResult> {
  const { app, shell, signal, workdir } = context;
  const dataDir = await makeScratch(context);
  try {
    const moved = Object.entries(app.env).map(([name, value]) => [
      name,
      app.env.DATA_DIR ? value.replaceAll(app.env.DATA_DIR, () => dataDir) : value,
    ]);
    const env = { ...Object.fromEntries(moved), DATA_DIR: dataDir, PORT: await freePort(), CI: "1", NO_COLOR: "1" };
    const result = await shell.run(command, { env, signal, timeoutMs });
    const output = stripVTControlCharacters(`${result.stdout}\n${result.stderr}`)
      .replaceAll(dataDir, () => "$DATA_DIR")
      .replaceAll(`${await realpath(workdir)}/`, "")
      .replaceAll(`${workdir}/`, "")
      .split(/\r?\n/)
      // Short lines keep the patterns that read them quick, whatever the project prints.
      .map((line) => line.slice(0, MAX_LINE))
      .join("\n");
    return { ...result, output };
  } finally {
    await removeScratch(dataDir, context);
  }
}
