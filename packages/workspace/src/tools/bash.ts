import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { type CommandResult, clipLog, defineTool, type StandInSet, type Tool, type Workbench } from "@sparloop/core";
import { z } from "zod";
import { freePort } from "../app/ports";
import type { scratchDatabase } from "../app/scratch-database";
import { OUTPUT_LIMIT } from "../process/output";
import { noted } from "../process/shell";
import type { Quarters } from "../sandbox/quarters";

const SHOWN_CHARACTERS = 16_000;
const DEFAULT_SECONDS = 180;
/** Files of long output are reused in turn, so that they cannot fill the disk. */
const KEPT_OUTPUTS = 50;

const DESCRIPTION = `Runs a command in a new shell, in the project's folder, with a free $PORT, and $DATA_DIR and $TMPDIR for scratch files. \
All that it starts ends with it, so start a server and use it in one command: \
\`npm start & curl -s --retry 9 --retry-connrefused localhost:$PORT\`. \
Long output is clipped, and saved whole under .harness/output/. \
Git is for reading: the harness commits your work, except dependencies, secrets, keys and what .gitignore names.`;

/** The `bash` tool. */
export function bashTool(
  { shell, dataRoot }: Quarters,
  writeNotes: Workbench["writeNotes"],
  outside: { standIns(): Promise<StandInSet>; database?: ReturnType<typeof scratchDatabase> },
): Tool {
  let outputs = 0;
  return defineTool({
    name: "bash",
    description:
      DESCRIPTION + (outside.database ? " $DATABASE_URL is a scratch PostgreSQL, which keeps its data." : ""),
    input: z.object({
      command: z.string().min(1),
      timeoutSeconds: z.number().positive().max(1800).optional().describe(`${DEFAULT_SECONDS} by default.`),
    }),
    async run({ command, timeoutSeconds = DEFAULT_SECONDS }, { signal }) {
      const env = { PORT: String(await freePort()), DATA_DIR: join(dataRoot, "shell") };
      await mkdir(env.DATA_DIR, { mode: 0o700 }).catch(() => {});
      const database = await outside.database?.(signal);
      const { grant } = await shell.station();
      const standIns = await outside.standIns();
      const revoke = await grant(standIns.ports.map((port) => ({ host: "localhost", port })));
      const given = { ...database?.env, ...standIns.env, ...env };
      const result = await shell
        .run(`exec 2>&1; ${command}`, { env: given, signal, timeoutMs: timeoutSeconds * 1000 })
        .finally(() => Promise.all([revoke(), standIns.stop()]));

      const output = stripVTControlCharacters(
        noted([result.stdout.trimEnd(), result.stderr].filter(Boolean).join("\n"), result.notices),
      ).trimEnd();
      const parts = [clipLog(output, SHOWN_CHARACTERS), endingOf(result, timeoutSeconds), database?.failure];
      if (output.length > SHOWN_CHARACTERS) {
        const name = `output/${(outputs++ % KEPT_OUTPUTS) + 1}.log`;
        await writeNotes({ [name]: output });
        parts.push(`[The whole output is in .harness/${name}]`);
      }
      return { text: parts.filter(Boolean).join("\n") || "[No output]", isError: result.exitCode !== 0 };
    },
  });
}

function endingOf({ exitCode, timedOut, overflowed }: CommandResult, seconds: number): string {
  if (timedOut) return `[Ended after ${seconds} s. Put a server in the background with &, or raise timeoutSeconds.]`;
  if (overflowed) return `[Ended after writing more than ${OUTPUT_LIMIT / 2 ** 20} MB]`;
  if (exitCode === null) return "[Ended by a signal]";
  return exitCode === 0 ? "" : `[Exit code ${exitCode}]`;
}
