import { clip, paragraphs, section } from "../text";
import type { Workspace } from "../workspace";

const NAMES = ["AGENTS.md", "CLAUDE.md", ".claude/CLAUDE.md"];
const MAX_TEXT = 24_000;
const MAX_FILES = 20;

/**
 * What the project's `AGENTS.md` and `CLAUDE.md` say, with the files that they import, as a part of a prompt.
 * They are read from the base commit, so the generator cannot rewrite its own instructions.
 */
export async function agentNotes({ history, placement }: Workspace): Promise<string> {
  const depth = placement.subfolder?.split("/").length ?? 0;
  const folders = Array.from({ length: depth + 1 }, (_, index) => "../".repeat(depth - index));
  const paths = folders.flatMap((folder) => NAMES.map((name) => folder + name));
  const found = new Map<string, string>();
  for (const path of paths) {
    const text = (await history.read(placement.base, path))?.trim();
    if (!text || found.has(text) || found.size >= MAX_FILES) continue;
    // Git holds a link as the path that it leads to.
    const isLink = /^[\w./-]+\.md$/.test(text);
    if (!isLink) found.set(text, path);
    const imports = isLink ? [text] : Array.from(text.matchAll(/(?<=^|\s)@([\w./-]+\.mdx?)\b/g), ([, name]) => name);
    const beside = imports.map((name) => path.replace(/[^/]*$/, "") + name);
    if (paths.length < 100) paths.push(...beside.filter((one) => !paths.includes(one)));
  }
  const nested = (await history.files(placement.base)).filter(
    (path) => /\/(AGENTS|CLAUDE)\.md$/.test(path) && !paths.includes(path),
  );
  const notes = paragraphs(
    clip(paragraphs(...Array.from(found, ([text, path]) => `From ${path}:\n\n${text}`)), MAX_TEXT),
    nested.length > 0 && `Read these before you work in their folders: ${nested.slice(0, MAX_FILES).join(", ")}.`,
  );
  return (
    notes &&
    `The project has instructions for coding agents. Follow them, except where the harness's own rules differ.\n\n${section("project_instructions", notes)}`
  );
}
