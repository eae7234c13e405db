import { constants } from "node:fs";
import { open } from "node:fs/promises";
import { join } from "node:path";
import { messageOf, paragraphs } from "@sparloop/core";
import { z } from "zod";
import { SUBMIT } from "../loop/tool-specs";
import { SERVER_NAME } from "../mcp/bridge";
import type { Job } from "../outside/delegate";
import type { Folder } from "../outside/folder";
import { howToAnswerByFile, refusal } from "../outside/prompts";

const FILES = {
  prompt: "prompt.md",
  schema: "schema.json",
  mcp: "mcp.json",
  mcp_stdio: "mcp-stdio.json",
  answer: "answer.json",
  usage: "usage.jsonl",
};

const count = z.int().nonnegative();
const usageLine = z.strictObject({
  usd: z.number().nonnegative().optional(),
  inputTokens: count.default(0),
  outputTokens: count.default(0),
  cacheReadTokens: count.optional(),
  cacheWriteTokens: count.optional(),
  model: z.string().optional(),
});

/** The files through which one process is spoken to. */
export interface Exchange {
  paths: Record<keyof typeof FILES, string>;
  /** The text of the prompt file. */
  prompt: string;
  /** What the answer file holds, or why it is no answer. */
  readAnswer(): Promise<{ value: unknown } | { fault: string }>;
  /** Reports the usage lines that are new. Until the program has `ended`, a line counts only once it is complete. */
  reportUsage(ended: boolean): Promise<void>;
}

/** Writes a task into a folder. `fault` is what was wrong with the previous process's answer. */
export async function writeExchange(
  { name, task, assignment, bridge }: Job,
  folder: Folder,
  fault?: string,
): Promise<Exchange> {
  const entries = Object.entries(FILES).map(([key, file]) => [key, join(folder.path, file)]);
  const paths = Object.fromEntries(entries) as Exchange["paths"];
  const prompt = `${paragraphs(task.system, task.prompt, howToAnswerByFile(paths), fault && refusal(fault))}\n`;
  const config = (server: object): string => JSON.stringify({ mcpServers: { [SERVER_NAME]: server } }, null, 2);
  await folder.write({
    [FILES.prompt]: prompt,
    [FILES.schema]: JSON.stringify(assignment.tools.find((tool) => tool.name === SUBMIT)?.inputSchema, null, 2),
    [FILES.mcp]: config({ type: "http", url: bridge.url, headers: bridge.headers }),
    [FILES.mcp_stdio]: config(bridge.stdio),
  });
  let reported = 0;

  async function readAnswer(): ReturnType<Exchange["readAnswer"]> {
    const text = await readPlainFile(paths.answer);
    if (!text.trim()) return { fault: "The program ended without writing the answer file or calling `submit`." };
    try {
      return { value: JSON.parse(text) };
    } catch (error) {
      return { fault: `The answer file is not JSON: ${messageOf(error)}` };
    }
  }

  async function reportUsage(ended: boolean): Promise<void> {
    const all = (await readPlainFile(paths.usage)).split("\n");
    const lines = (ended ? all : all.slice(0, -1)).filter((line) => line.trim());
    for (const line of lines.slice(reported)) await reportLine(line, ++reported);
    // A program that says nothing has still spent something, so the total must show as a lower bound.
    if (ended && reported === 0) await task.report({ type: "usage", inputTokens: 0, outputTokens: 0 });
  }

  async function reportLine(line: string, number: number): Promise<void> {
    try {
      await task.report({ type: "usage", ...usageLine.parse(JSON.parse(line)) });
    } catch (error) {
      const cause = error instanceof z.ZodError ? z.prettifyError(error) : messageOf(error);
      await task.report({ type: "notice", message: `${name}: usage line ${number} counts as unpriced: ${cause}` });
      await task.report({ type: "usage", inputTokens: 0, outputTokens: 0 });
    }
  }

  return { paths, prompt, readAnswer, reportUsage };
}

/** A sandboxed program writes these files, so a link or a pipe in their place reads as empty. */
async function readPlainFile(path: string): Promise<string> {
  const file = await open(path, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK).catch(() => {});
  try {
    return file && (await file.stat()).isFile() ? new TextDecoder().decode(await file.readFile()) : "";
  } finally {
    await file?.close();
  }
}
