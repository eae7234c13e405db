import { readFile } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { type Checker, messageOf, SparloopError } from "@sparloop/core";
import { readContract } from "@sparloop/evaluators";
import { refuse } from "../harness/check-contract";
import { isRecord } from "../job";
import type { BatchJob } from "./options";

const EXAMPLE = 'Each line is one job, such as {"prompt": "A recipe app"}.';

/**
 * The jobs of a JSON Lines file, each with its line as `source`. A `contract` that is a path is read, from the file's
 * own folder, where the paths of `attachments` start too. What the jobs say is checked by the batch.
 */
export async function readJobs(path: string, checker: Checker): Promise<BatchJob[]> {
  const jobs: BatchJob[] = [];
  const problems: string[] = [];
  for (const [index, line] of (await readLines(path)).entries()) {
    if (line.trim() === "") continue;
    const source = `${path}:${index + 1}`;
    try {
      const job = parseJob(line.trim());
      if (typeof job.contract === "string")
        job.contract = await readContract(resolve(dirname(path), job.contract), checker);
      if (Array.isArray(job.attachments))
        job.attachments = job.attachments.map((one) => (typeof one === "string" ? resolve(dirname(path), one) : one));
      jobs.push({ ...(job as unknown as BatchJob), source });
    } catch (error) {
      problems.push(`${source}: ${messageOf(error).replaceAll("\n", "\n  ")}`);
    }
  }
  refuse(`${path} cannot be used, and nothing was spent. ${EXAMPLE}`, problems);
  if (jobs.length === 0) throw new SparloopError("misuse", `${path} holds no jobs. ${EXAMPLE}`);
  return jobs;
}

function parseJob(line: string): Record<string, unknown> {
  let value: unknown;
  try {
    value = JSON.parse(line);
  } catch (error) {
    throw new Error(`the line is not JSON: ${messageOf(error)}`);
  }
  if (typeof value === "string") return { prompt: value };
  if (!isRecord(value)) throw new Error("the line is not a job. Give an object, or a prompt in quotes.");
  if ("source" in value) throw new Error('a job has no field "source". Take it out.');
  return typeof value.id === "number" ? { ...value, id: String(value.id) } : value;
}

async function readLines(path: string): Promise<string[]> {
  const bytes = await readFile(path).catch((cause: unknown) => {
    throw new SparloopError("misuse", `The jobs file ${path} cannot be read: ${messageOf(cause)}`, { cause });
  });
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes).split(/\r\n?|\n/);
  } catch (cause) {
    throw new SparloopError("misuse", `${path} is not UTF-8 text. Save it as UTF-8.`, { cause });
  }
}
