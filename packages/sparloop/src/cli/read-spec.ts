import { readdir, readFile, stat } from "node:fs/promises";
import { join, relative } from "node:path";
import { messageOf, SparloopError } from "../entries/index";

/** Every role is sent the whole spec, so it has to leave room in a context window. */
const MAX_CHARACTERS = 400_000;
const TEXT_FILE = /\.(md|markdown|mdx|txt|text|rst|adoc|json|ya?ml|toml|xml|html|csv|feature|graphql|sql|proto)$/i;

/** The text of a spec file, or of the documents in a folder, each under its name. The planner makes sense of it. */
export async function readSpec(path: string, warn: (message: string) => void): Promise<string> {
  const info = await stat(path).catch(() => undefined);
  if (!info) throw new SparloopError("misuse", `--spec names ${path}, and there is no such file or folder.`);
  const text = info.isDirectory() ? await readFolder(path, warn) : await readText(path);
  if (!text.trim()) throw new SparloopError("misuse", `--spec names ${path}, which holds no text.`);
  if (text.length <= MAX_CHARACTERS) return text;
  throw new SparloopError(
    "misuse",
    `${path} holds ${text.length} characters, and a spec can have ${MAX_CHARACTERS}. Name only the documents that describe this work.`,
  );
}

async function readFolder(dir: string, warn: (message: string) => void): Promise<string> {
  const files = (await filesUnder(dir)).sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
  const others = files.filter((file) => !TEXT_FILE.test(file));
  if (others.length > 0)
    warn(`Left out of the spec, as they are not documents: ${others.map((file) => relative(dir, file)).join(", ")}`);
  const documents = files.filter((file) => TEXT_FILE.test(file));
  const parts = await Promise.all(
    documents.map(async (file) => `===== ${relative(dir, file)} =====\n${await readText(file)}`),
  );
  return parts.join("\n\n");
}

async function filesUnder(dir: string): Promise<string[]> {
  const entries = (await readdir(dir, { withFileTypes: true })).filter(
    ({ name }) => !/^(\.git|node_modules|\.DS_Store|\._.*)$/.test(name),
  );
  const nested = await Promise.all(
    entries.map((entry) => (entry.isDirectory() ? filesUnder(join(dir, entry.name)) : [join(dir, entry.name)])),
  );
  return nested.flat();
}

async function readText(file: string): Promise<string> {
  const bytes = await readFile(file).catch((cause: unknown) => {
    throw new SparloopError(
      "misuse",
      `${file} cannot be read (${messageOf(cause)}). Fix it, or take it out of the spec.`,
      { cause },
    );
  });
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes).replace(/\r\n?/g, "\n");
  } catch (cause) {
    throw new SparloopError("misuse", `${file} is not UTF-8 text. Save it as UTF-8, or export it as Markdown.`, {
      cause,
    });
  }
}
