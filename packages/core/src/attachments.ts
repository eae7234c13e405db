// Files that come with the prompt. The store has each as it was given, and its view: what a model can be shown of it.

import { z } from "zod";
import type { AgentStep, AgentTask } from "./agent";
import type { RunContext } from "./driver/context";
import { getFile } from "./driver/run-files";
import { SparloopError } from "./errors";
import { attachmentsPrompt } from "./prompts/attachments";
import type { AttachedFile } from "./run/settings";
import { paragraphs } from "./text";
import { defineTool, type Tool, type ToolResult } from "./tool";

/** In characters: of one call's text, and of all that a prompt holds. */
const PAGE = 40_000;
/** These are shown the attachments unasked. */
const SHOWN: AgentStep[] = ["plan", "build", "judge"];
/** These can open them. */
const OFFERED: AgentStep[] = [...SHOWN, "propose", "review", "rule", "compare"];

type Task = Pick<AgentTask, "step" | "prompt" | "tools" | "images">;

/** A task with the run's attachments added, if its step has a use for them. */
export async function withAttachments<Given extends Task>(context: RunContext, task: Given): Promise<Given> {
  const { attachments = [] } = context.journal.state().settings;
  if (attachments.length === 0 || !OFFERED.includes(task.step)) return task;
  const viewable = attachments.filter(({ view }) => view);
  const share = Math.floor(PAGE / viewable.filter(({ view }) => view === "text").length);
  const shown = await Promise.all(
    (SHOWN.includes(task.step) ? viewable : []).map(async (file) => ({
      file,
      ...(await open(context, file, 0, share)),
    })),
  );
  return {
    ...task,
    prompt: paragraphs(attachmentsPrompt({ step: task.step, attachments, shown }), task.prompt),
    images: shown.flatMap(({ images = [] }) => images),
    tools: [...task.tools, ...(viewable.length > 0 ? [openTool(context, viewable)] : [])],
  };
}

/** The attachments as the user gave them, by their paths among the generator's notes. */
export async function attachmentNotes(context: RunContext): Promise<Record<string, Uint8Array>> {
  const { attachments = [] } = context.journal.state().settings;
  const pairs = attachments.map(async ({ name, stored }) => [`attachments/${name}`, await load(context, name, stored)]);
  return Object.fromEntries(await Promise.all(pairs));
}

function openTool(context: RunContext, files: AttachedFile[]): Tool {
  return defineTool({
    name: "open_attachment",
    description: "Shows a picture or a document that the user attached.",
    input: z.object({
      name: z.string(),
      offset: z.number().int().min(0).optional().describe("For a long document: the character to start at."),
    }),
    run({ name, offset = 0 }) {
      const file = files.find((one) => one.name === name);
      if (file) return open(context, file, offset, PAGE);
      throw new Error(`There is no such attachment to show. There are: ${files.map((one) => one.name).join(", ")}.`);
    },
  });
}

async function open(context: RunContext, file: AttachedFile, offset: number, length: number): Promise<ToolResult> {
  const { name, stored, view } = file;
  const content = new TextDecoder().decode(await load(context, name, `${stored}.view`));
  if (view && view !== "text") return { text: name, images: [{ mediaType: view, data: content }] };
  const end = offset + length;
  const more = end < content.length && `[${content.length} characters in all. Open it with offset ${end} to go on.]`;
  return { text: paragraphs(content.slice(offset, end).replace(/\p{Surrogate}/gu, ""), more) };
}

async function load(context: RunContext, name: string, stored: string): Promise<Uint8Array> {
  const data = await getFile(context, stored);
  if (data) return data;
  throw new SparloopError("store", `The store has lost the attachment ${name} (${stored}). Restore it, then resume.`);
}
