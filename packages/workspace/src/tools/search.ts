import { relative } from "node:path";
import { defineTool, type Shell, type Tool } from "@sparloop/core";
import { z } from "zod";
import { NEVER_COMMITTED } from "../git/ignored";
import { quoted } from "../process/quoted";
import type { Files } from "./files";

const MOST_LINES = 200;
const TIMEOUT_MS = 30_000;

/** The `search` tool. It runs in the shell, which confines it and can end a pattern that takes too long. */
export function searchTool(files: Files, shell: Shell): Tool {
  return defineTool({
    name: "search",
    description:
      "Finds lines that match a regular expression (PCRE), or without `pattern` lists files. Skips dependencies and what git ignores.",
    input: z.object({
      pattern: z.string().optional(),
      path: z.string().optional().describe("A folder or a file."),
      glob: z.string().optional().describe("Such as *.ts"),
    }),
    async run({ pattern, path = ".", glob }, { signal }) {
      const start = relative(files.dir, files.locate(path)) || ".";
      const skipped = NEVER_COMMITTED.map((name) => name.replace(/\/$/, "")).filter((name) => !start.includes(name));
      const pathspecs = [
        `:(literal)${start}`,
        ...skipped.map((name) => `:(exclude,glob)**/${name}/**`),
        ...files.hidden.map((folder) => `:(exclude,literal)${relative(files.dir, folder)}`),
      ];
      // No line matches the second pattern, so it lists every file.
      const mode = pattern ? ["-nI", "-e", pattern] : ["-L", "-e", "(?!)"];
      const args = [
        "git",
        "grep",
        "--no-index",
        "--exclude-standard",
        "--no-color",
        "-zP",
        ...mode,
        "--",
        ...pathspecs,
      ];
      const result = await shell.run(args.map(quoted).join(" "), { signal, timeoutMs: TIMEOUT_MS });
      if (result.timedOut) throw new Error("The search took too long. Simplify the pattern, or narrow the path.");
      if ((result.exitCode ?? 0) > 1) throw new Error(result.stderr.trim());

      const { default: picomatch } = await import("picomatch");
      const wanted = glob ? picomatch([glob, `**/${glob}`], { dot: true }) : () => true;
      const found = result.stdout
        .split(pattern ? "\n" : "\0")
        .filter((line) => line && wanted(line.split("\0", 1)[0] ?? ""));
      const shown = found.slice(0, MOST_LINES).map((line) => line.slice(0, 300).replaceAll("\0", ":").trimEnd());
      if (found.length > MOST_LINES) shown.push(`[${found.length - MOST_LINES} more. Narrow the search.]`);
      if (result.overflowed) shown.push("[The search was cut short by too many matches. Narrow the path.]");
      return (
        shown.join("\n") ||
        (pattern ? "No line matches. Without `pattern`, this lists the files searched." : "There is no such file.")
      );
    },
  });
}
