import { stat } from "node:fs/promises";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { type CheckTarget, clip, type Shell, SparloopError } from "@sparloop/core";
import { asScript, existingPath, isWithin } from "@sparloop/system";
import { type Answer, MAX_RESULT_BYTES, type Query, TOO_LARGE, tooSlow } from "./query";
import { readSqlite } from "./sqlite-reader";

const APP_FAULT =
  /no such (table|column)|not a database|disk image is malformed|is locked|unable to open|malformed JSON/;

/** Runs a query on the app's SQLite file, which may be in use. */
export async function querySqlite(database: string, query: Query, target: CheckTarget): Promise<Answer> {
  const file = await existingPath(resolve(target.workdir, database));
  const unset = /\$\{?([A-Z]\w*)/.exec(database)?.[1];
  if (!file && unset) {
    throw new SparloopError("misuse", `app.database names $${unset}, which is not set. Set it, or write the path out.`);
  }
  if (!file) return { failure: `the app has not made its database: there is no file ${database}.` };
  if (target.shell.isolation === "sandbox" && !(await belongsToApp(file, target))) {
    return { failure: `the database ${database} leads outside $DATA_DIR and the checkout. Keep it under $DATA_DIR.` };
  }
  if (!(await stat(file)).isFile()) return { failure: `the database ${database} is not a plain file.` };

  return read(file, query, target.shell);
}

async function belongsToApp(file: string, { app, workdir }: CheckTarget): Promise<boolean> {
  const folders = await Promise.all([workdir, app.env.DATA_DIR ?? workdir].map(existingPath));
  return folders.some((folder) => folder !== undefined && isWithin(folder, file));
}

/** The reader is confined as the app is: the file is the app's work, and libsql's SQL can read and write other files. */
async function read(file: string, query: Query, shell: Shell): Promise<Answer> {
  const libsql = findLibsql();
  const packages = libsql?.match(/^.*?\/node_modules(?=\/)/) ?? [];
  const reader = await shell.spawn(process.execPath, ["--no-warnings", "--eval", asScript(readSqlite)], {
    env: { NODE_OPTIONS: "" },
    readable: [process.execPath, ...packages],
  });
  const deadline = AbortSignal.timeout(query.timeoutMs);
  const ended = AbortSignal.any([query.signal, deadline]);
  const stop = (): void => void reader.stop();
  ended.addEventListener("abort", stop);
  if (ended.aborted) stop();

  const input = new Blob([JSON.stringify({ file, text: query.text, params: query.params, libsql })]).stream();
  // A reader that ends before it has read its input is reported by its exit code.
  input.pipeTo(reader.stdin).catch(() => {});
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of reader.stdout) {
    size += chunk.length;
    if (size > MAX_RESULT_BYTES) stop();
    else chunks.push(chunk);
  }
  const exitCode = await reader.exited;
  ended.removeEventListener("abort", stop);

  query.signal.throwIfAborted();
  if (size > MAX_RESULT_BYTES) return TOO_LARGE;
  if (exitCode !== 0 && deadline.aborted) return tooSlow(query);
  if (exitCode !== 0) throw new Error(`The SQLite reader crashed: ${clip(reader.stderr(), 1000)}`);
  return answerIn(Buffer.concat(chunks).toString());
}

/** Newer versions of Node do without it, so it is the reader that says whether it is missed. */
function findLibsql(): string | undefined {
  try {
    return createRequire(import.meta.url).resolve("libsql");
  } catch {
    return undefined;
  }
}

function answerIn(output: string): Answer {
  const lines: { row?: unknown; error?: string; missingDriver?: string }[] = output
    .split("\n")
    .flatMap((line) => (line ? JSON.parse(line) : []));
  const { error, missingDriver } = lines.at(-1) ?? {};
  if (missingDriver) {
    throw new SparloopError(
      "misuse",
      `sql steps on SQLite need a driver, and libsql did not load (${missingDriver}). Use Node 22.13 or later, or run: npm install libsql`,
    );
  }
  if (error === undefined) return { rows: lines.map(({ row }) => row) };
  if (APP_FAULT.test(error)) return { failure: `the database answered: ${error}` };
  throw new SparloopError(
    "misuse",
    `SQLite refused the query: ${error}. A sql step takes one statement that only reads.`,
  );
}
