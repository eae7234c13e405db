import { isUtf8 } from "node:buffer";
import { defineTool, inTurn, type Tool } from "@sparloop/core";
import { z } from "zod";
import type { Files } from "./files";

/** The `write` and `edit` tools. Their calls take turns, so two edits of one file both hold. */
export function writeTools(files: Files): Tool[] {
  const queue = inTurn();
  const write = defineTool({
    name: "write",
    description: "Creates or replaces a file, and makes its folders.",
    input: z.object({ path: z.string().min(1), content: z.string() }),
    run: ({ path, content }) => queue(() => files.write(path, content)).then(() => `Wrote ${path}.`),
  });
  const edit = defineTool({
    name: "edit",
    description: "Replaces exact text in a file. `old` must occur once, unless `all` is set.",
    input: z.object({ path: z.string().min(1), old: z.string().min(1), new: z.string(), all: z.boolean().optional() }),
    run: (input) =>
      queue(async () => {
        const { path } = input;
        const bytes = await files.read(path);
        if (!isUtf8(bytes)) throw new Error(`${path} is not UTF-8, and an edit would damage it. Use bash.`);
        const text = bytes.toString();
        // `read` shows no carriage returns, so a model cannot know to send them.
        const crlf = (part: string): string => part.replace(/\r?\n/g, "\r\n");
        const usesCrlf = text.includes("\r\n") && text.includes(crlf(input.old));
        const parts = text.split(usesCrlf ? crlf(input.old) : input.old);
        const count = parts.length - 1;
        if (count === 0)
          throw new Error(`That text is not in ${path}. Read the file, and copy it with its white space.`);
        if (count > 1 && !input.all) {
          throw new Error(`That text is in ${path} ${count} times. Add the lines around it, or set "all".`);
        }
        await files.write(path, parts.join(usesCrlf ? crlf(input.new) : input.new));
        return count === 1 ? `Edited ${path}.` : `Edited ${path} in ${count} places.`;
      }),
  });
  return [write, edit];
}
