import { readFile } from "node:fs/promises";
import { messageOf, SparloopError } from "@sparloop/core";
import { z } from "zod";

/** The version of the format, which every line carries. */
export const VERSION = 1;

/** Stands for the task's folder, which is another one in every run. */
export const WORKDIR = "{{sparloop:workdir}}";

const recordedTask = z.object({
  version: z.literal(VERSION),
  agent: z.string(),
  role: z.string(),
  step: z.string(),
  /** Milliseconds since 1970. Tasks are written as they end, and replayed in the order in which they began. */
  startedAt: z.number(),
  calls: z.array(z.object({ name: z.string(), input: z.unknown(), isError: z.boolean() })),
  end: z.discriminatedUnion("type", [
    z.object({ type: z.literal("answered"), output: z.unknown().optional() }),
    z.object({ type: z.literal("failed"), code: z.string(), message: z.string() }),
    /** The run stopped here, and the task was given again when it resumed. */
    z.object({ type: z.literal("interrupted") }),
  ]),
});

/** One line of a recording. */
export type RecordedTask = z.infer<typeof recordedTask>;

/** The tasks of a recording, in the order in which they began. */
export async function readRecording(file: string): Promise<RecordedTask[]> {
  const bytes = await readFile(file).catch((cause: unknown) => {
    const message = `The recording ${file} cannot be read: ${messageOf(cause)}. Make one with record(agent, file).`;
    throw new SparloopError("misuse", message, { cause });
  });
  const lines = new TextDecoder().decode(bytes).split("\n");
  const tasks = lines.flatMap((line, index) => (line.trim() ? [parseLine(line, `${file}:${index + 1}`)] : []));
  return tasks.sort((a, b) => a.startedAt - b.startedAt);
}

function parseLine(line: string, place: string): RecordedTask {
  let value: { version?: unknown } | null;
  try {
    value = JSON.parse(line);
  } catch (cause) {
    throw new SparloopError("misuse", `${place} is not JSON: ${messageOf(cause)}. Record the run again.`, { cause });
  }
  if (typeof value?.version === "number" && value.version > VERSION) {
    throw new SparloopError(
      "misuse",
      `${place} has version ${value.version} of the format. Upgrade sparloop to replay it.`,
    );
  }
  const { data, error } = recordedTask.safeParse(value);
  if (error)
    throw new SparloopError(
      "misuse",
      `${place} is not a recorded task:\n${z.prettifyError(error)}\nRecord the run again.`,
    );
  return data;
}

/** A copy of a JSON value, with each pair's first text replaced by its second in every string. */
export function replaceText<Value>(value: Value, pairs: [from: string | undefined, to: string | undefined][]): Value {
  const replace = (text: string): string =>
    pairs.reduce((result, [from, to]) => (from && to ? result.replaceAll(from, () => to) : result), text);
  return JSON.parse(JSON.stringify(value, (_key, field) => (typeof field === "string" ? replace(field) : field)));
}
