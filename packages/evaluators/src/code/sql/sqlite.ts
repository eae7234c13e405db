import { execFile } from "node:child_process";
import { stat } from "node:fs/promises";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { type CheckTarget, clip, SparloopError } from "@sparloop/core";
import { existingPath, isWithin } from "../confined";
import { type Answer, MAX_RESULT_BYTES, type Query, TOO_LARGE, tooSlow } from "./query";
import { SQLITE_READER } from "./sqlite-reader";

const APP_FAULT =
  /no such (table|column)|not a database|disk image is malformed|is locked|unable to open|malformed JSON/;

/** Runs a query on the app's SQLite file, which may be in use. */
export async function querySqlite(database: string, query: Query, target: CheckTarget): Promise<Answer> {
  const file = await existingPath(resolve(target.workdir, database));
  if (!file) return { failure: `the app has not made its database: there is no file ${database}.` };
  if (target.shell.isolation === "sandbox" && !(await belongsToApp(file, target))) {
    return { failure: `the database ${database} leads outside $DATA_DIR and the checkout. Keep it under $DATA_DIR.` };
  }
  if (!(await stat(file)).isFile()) return { failure: `the database ${database} is not a plain file.` };

  const { error, stdout, stderr } = await runReader(file, query);
  query.signal.throwIfAborted();
  if (!error) return { rows: stdout.split("\n").flatMap((line) => (line ? [JSON.parse(line)] : [])) };
  if (error.code === "ERR_CHILD_PROCESS_STDIO_MAXBUFFER") return TOO_LARGE;
  if (error.killed) return tooSlow(query);
  return explain(stderr);
}

async function belongsToApp(file: string, { app, workdir }: CheckTarget): Promise<boolean> {
  const folders = await Promise.all([workdir, app.env.DATA_DIR ?? workdir].map(existingPath));
  return folders.some((folder) => folder !== undefined && isWithin(folder, file));
}

interface ReaderResult {
  error: { code?: unknown; killed?: boolean } | null;
  stdout: string;
  stderr: string;
}

function runReader(file: string, { text, params, timeoutMs, signal }: Query): Promise<ReaderResult> {
  return new Promise((done) => {
    const reader = execFile(
      process.execPath,
      ["--no-warnings", "--eval", SQLITE_READER],
      { env: {}, timeout: timeoutMs, killSignal: "SIGKILL", maxBuffer: MAX_RESULT_BYTES, signal },
      (error, stdout, stderr) => done({ error, stdout, stderr }),
    );
    // A reader that ends before it has read its input is reported by the callback above.
    reader.stdin?.on("error", () => {});
    reader.stdin?.end(JSON.stringify({ file, text, params, libsql: findLibsql(), deadlineMs: timeoutMs + 2000 }));
  });
}

/** Newer versions of Node do without it, so it is the reader that says whether it is missed. */
function findLibsql(): string | undefined {
  try {
    return createRequire(import.meta.url).resolve("libsql");
  } catch {
    return undefined;
  }
}

function explain(stderr: string): Answer {
  const last = stderr.trim().split("\n").at(-1) ?? "";
  if (!last.startsWith("{")) throw new Error(`The SQLite reader crashed: ${clip(stderr, 1000)}`);
  const { error, missingDriver } = JSON.parse(last) as { error: string; missingDriver?: string };
  if (missingDriver) {
    throw new SparloopError(
      "misuse",
      `sql steps on SQLite need a driver, and libsql did not load (${missingDriver}). Use Node 22.13 or later, or run: npm install libsql`,
    );
  }
  if (APP_FAULT.test(error)) return { failure: `the database answered: ${error}` };
  throw new SparloopError(
    "misuse",
    `SQLite refused the query: ${error}. A sql step takes one statement that only reads.`,
  );
}
