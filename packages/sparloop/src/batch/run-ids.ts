import { createHash } from "node:crypto";
import { basename, resolve } from "node:path";
import { dataOf, isRecord } from "../job";
import type { BatchJob } from "./options";

/** No part of an id holds it, so ids of different batches, jobs and configurations never meet. */
const JOINT = "--";

/** How the ids of a batch's runs begin. */
export function batchPrefix(dir: string): string {
  return part(basename(resolve(dir)), 24) + JOINT;
}

/** The id of the run of one job with one configuration. */
export function runIdOf(dir: string, job: string, configuration: string): string {
  return batchPrefix(dir) + part(job, 40) + JOINT + part(configuration, 30);
}

/** Each job with its id. None depends on a job's place in the list, except that copies of one job are numbered. */
export function withIds(jobs: BatchJob[]): (BatchJob & { id: string })[] {
  const copies = new Map<string, number>();
  return jobs.map((job) => {
    if (job.id !== undefined) return { ...job, id: job.id };
    // A resume may change these two, so they must not make it another job.
    const { budget, limits, ...asked } = dataOf(job);
    const id = [slug(String(job.prompt), 22), digest(JSON.stringify(asked, sortKeys))].filter(Boolean).join("-");
    const copy = (copies.get(id) ?? 0) + 1;
    copies.set(id, copy);
    return { ...job, id: copy === 1 ? id : `${id}-${copy}` };
  });
}

/** A name as it is, if it can stand in a folder's and a branch's name. Any other keeps a digest of what it was. */
function part(name: string, length: number): string {
  if (name !== "" && name === slug(name, length)) return name;
  return [slug(name, length - 9), digest(name)].filter(Boolean).join("-");
}

function slug(text: string, length: number): string {
  const words = text.toLowerCase().match(/[a-z0-9]+/g) ?? [];
  return words.join("-").slice(0, length).replace(/-$/, "");
}

function digest(text: string): string {
  return createHash("sha256").update(text).digest("hex").slice(0, 8);
}

function sortKeys(_key: string, value: unknown): unknown {
  return isRecord(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;
}
