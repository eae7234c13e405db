import { isUtf8 } from "node:buffer";
import { createReadStream } from "node:fs";
import { extname } from "node:path";
import { buffer } from "node:stream/consumers";
import { type Checker, type Contract, messageOf, SparloopError } from "@sparloop/core";
import { LIMITS } from "../checks/limits";
import type { LineProblem } from "./contract-source";

const MAX_FILE_BYTES = LIMITS.contractSize;
const NOT_UTF8 = "the file is not UTF-8 text. Save it as UTF-8.";
const MAX_PROBLEMS_SHOWN = 50;
const UNREADABLE: Record<string, string> = {
  ENOENT: "there is no such file. Give the path of a contract in JSON or YAML.",
  EISDIR: "this is a folder. Give the path of a contract in JSON or YAML.",
};

/**
 * Reads a contract from a JSON or YAML file, and validates it in the checker's vocabulary.
 *
 * @throws A `SparloopError` with the code `misuse` and a line for each problem, such as
 * `contract.yaml:14: criterion "search", step 3: unknown key "taget" (did you mean "target"?)`.
 */
export async function readContract(path: string, checker: Checker): Promise<Contract> {
  const text = await readText(path);
  const { parseSource } = await import("./contract-source");
  const source = parseSource(text, extname(path).toLowerCase() === ".json" ? "json" : "yaml");
  if (source.problems) throw refusal(source.problems.map((problem) => ({ path, ...problem })));

  const { contract, problems } = checker.parse(source.value);
  if (contract) return contract;
  throw refusal(problems.map(({ path: at, message }) => ({ path, line: source.lineOf(at), message })));
}

async function readText(path: string): Promise<string> {
  const bytes = await buffer(createReadStream(path, { end: MAX_FILE_BYTES })).catch((cause: NodeJS.ErrnoException) => {
    throw new SparloopError("misuse", `${path}: ${UNREADABLE[cause.code ?? ""] ?? messageOf(cause)}`, { cause });
  });
  return textOf(path, bytes);
}

/** The text of a file that a person wrote. One that is too large, or not UTF-8, is refused. */
export function textOf(path: string, bytes: Uint8Array): string {
  if (bytes.length > MAX_FILE_BYTES) {
    const limit = `the file is over the limit of ${MAX_FILE_BYTES / 2 ** 20} MB. Split it into several contracts.`;
    throw new SparloopError("misuse", `${path}: ${limit}`);
  }
  if (bytes.includes(0) || !isUtf8(bytes)) throw new SparloopError("misuse", `${path}: ${NOT_UTF8}`);
  return new TextDecoder().decode(bytes);
}

/** A problem at a line of a file. */
export type FileProblem = LineProblem & { path: string };

/** An error with a line for each problem. */
export function refusal(problems: FileProblem[]): SparloopError {
  const inOrder = problems.toSorted((a, b) => a.path.localeCompare(b.path) || a.line - b.line);
  const lines = [...new Set(inOrder.map(({ path, line, message }) => `${path}:${line}: ${message}`))];
  const more = lines.length - MAX_PROBLEMS_SHOWN;
  if (more > 0) lines.splice(MAX_PROBLEMS_SHOWN, more, `${inOrder.at(-1)?.path}: and ${more} more.`);
  return new SparloopError("misuse", lines.join("\n"));
}
