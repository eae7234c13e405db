import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { inTurn } from "@sparloop/core";
import type { Quarters } from "../sandbox/quarters";
import { expand } from "./layout";
import { freePort } from "./ports";
import { POSTGRES } from "./postgres";
import { type Service, startService } from "./service";

const READY_MS = 60_000;

/**
 * A PostgreSQL server for a shell's own commands. The result starts it if it is not running, and gives their variables,
 * or what went wrong. It ends with the shell's processes, and its data stays.
 */
export function scratchDatabase({
  shell,
  dataRoot,
}: Quarters): (signal: AbortSignal) => Promise<{ env?: Record<string, string>; failure?: string }> {
  const queue = inTurn();
  let running: { service: Service; env: Record<string, string> } | undefined;
  return (signal) =>
    queue(async () => {
      if (running && !running.service.crash()) return { env: running.env };
      await running?.service.stop(false);
      running = undefined;
      const port = await freePort();
      const given = { PORT: String(port), DATA_DIR: join(dataRoot, "shell-database") };
      await mkdir(given.DATA_DIR, { mode: 0o700 }).catch(() => {});
      const service = await startService({ shell, plan: POSTGRES.service, port, env: given, isPrivate: true });
      try {
        const outcome = await service.ready(READY_MS, signal);
        if ("failure" in outcome) return outcome;
        running = { service, env: { DATABASE_URL: expand(POSTGRES.url, { POSTGRES_PORT: given.PORT }) } };
        return { env: running.env };
      } finally {
        if (!running) await service.stop(false);
      }
    });
}
