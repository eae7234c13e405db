import { defineTool, type Tool, type ToolResult } from "@sparloop/core";
import { z } from "zod";
import type { Files } from "./files";

const MOST_CHARACTERS = 40_000;
const LONGEST_LINE = 2000;
const LONGEST_SIDE = 2000;
/** Providers take 5 MB of base64. */
const LARGEST_IMAGE = 3_750_000;

/** The `read` tool. */
export function readTool(files: Files): Tool {
  return defineTool({
    name: "read",
    description: "Reads a text file, with line numbers, or shows a PNG or JPEG. Paths are relative to the project.",
    input: z.object({
      path: z.string().min(1),
      offset: z.number().int().min(1).optional().describe("The first line, from 1."),
      limit: z.number().int().min(1).optional().describe("How many lines."),
    }),
    async run({ path, offset = 1, limit = 2000 }) {
      const bytes = await files.read(path);
      if (/\.(png|jpe?g)$/i.test(path)) return picture(path, bytes);
      if (bytes.includes(0)) throw new Error(`${path} is a binary file of ${bytes.length} bytes.`);
      if (bytes.length === 0) return `${path} is empty.`;

      const lines = new TextDecoder()
        .decode(bytes)
        .replace(/\r?\n$/, "")
        .split(/\r?\n/);
      if (offset > lines.length) throw new Error(`${path} has only ${lines.length} lines.`);
      const shown: string[] = [];
      let size = 0;
      for (const line of lines.slice(offset - 1, offset - 1 + limit)) {
        const more = line.length > LONGEST_LINE ? ` [... ${line.length - LONGEST_LINE} more characters]` : "";
        const numbered = `${offset + shown.length}\t${line.slice(0, LONGEST_LINE)}${more}`;
        size += numbered.length;
        if (size > MOST_CHARACTERS) break;
        shown.push(numbered);
      }
      const next = offset + shown.length;
      if (next <= lines.length) shown.push(`[${lines.length} lines in all. Go on with offset ${next}.]`);
      return shown.join("\n");
    },
  });
}

async function picture(path: string, bytes: Buffer): Promise<ToolResult> {
  const { imageMeta } = await import("image-meta");
  const { type, width = 0, height = 0 } = imageMeta(bytes);
  if (type !== "png" && type !== "jpg") throw new Error(`${path} is not a PNG or a JPEG, whatever its name.`);
  if (Math.max(width, height) > LONGEST_SIDE || bytes.length > LARGEST_IMAGE) {
    throw new Error(
      `${path} is ${width}×${height} px and ${bytes.length} bytes. An image may have ${LONGEST_SIDE} px a side and ${LARGEST_IMAGE} bytes: make a smaller copy.`,
    );
  }
  const mediaType = type === "png" ? "image/png" : "image/jpeg";
  return { text: `${path}, ${width}×${height} px`, images: [{ mediaType, data: bytes.toString("base64") }] };
}
