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
  ERR_ENCODING_INVALID_ENCODED_DATA: NOT_UTF8,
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
  if (source.problems) throw refusal(path, source.problems);

  const { contract, problems } = checker.parse(source.value);
  if (contract) return contract;
  throw refusal(
    path,
    problems.map((problem) => ({ line: source.lineOf(problem.path), message: problem.message })),
  );
}

async function readText(path: string): Promise<string> {
  try {
    const bytes = await buffer(createReadStream(path, { end: MAX_FILE_BYTES }));
    if (bytes.length > MAX_FILE_BYTES) {
      throw new Error(`the file is over the limit of ${MAX_FILE_BYTES / 2 ** 20} MB. Split it into several contracts.`);
    }
    if (bytes.includes(0)) throw new Error(NOT_UTF8);
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch (cause) {
    const reason = UNREADABLE[(cause as NodeJS.ErrnoException).code ?? ""] ?? messageOf(cause);
    throw new SparloopError("misuse", `${path}: ${reason}`, { cause });
  }
}

function refusal(path: string, problems: LineProblem[]): SparloopError {
  const inOrder = problems.toSorted((a, b) => a.line - b.line);
  const lines = [...new Set(inOrder.map(({ line, message }) => `${path}:${line}: ${message}`))];
  const more = lines.length - MAX_PROBLEMS_SHOWN;
  if (more > 0) lines.splice(MAX_PROBLEMS_SHOWN, more, `${path}: and ${more} more.`);
  return new SparloopError("misuse", lines.join("\n"));
}
