import { realpathSync } from "node:fs";
import { Command } from "commander";
import type { NewMemory } from "../../entries/recall";
import { count, repeated } from "../flags";
import { print, printJson } from "../terminal";

interface Flags {
  dir?: string;
  json?: boolean;
}

const load = (): Promise<typeof import("../../entries/recall")> => import("../../entries/recall");

/** `sparloop recall`: the project's map and memory, for people and for MCP clients. */
export function recallCommand(): Command {
  const recall = new Command("recall").description("map a project, remember what was learned, and serve both over MCP");
  const subcommand = (usage: string, description: string): Command =>
    recall
      .command(usage)
      .description(description)
      .option("--dir <dir>", "the project's folder (default: the project that holds this folder)")
      .option("--json", "print one JSON document");

  subcommand("init", "index the project, and register the server with the clients that you name")
    .argument("[clients...]", "claude-code, cursor, kiro or amazon-q")
    .option("--portable", "register `npx sparloop` and no absolute path, for a config that is committed")
    .action(init);
  subcommand("show", "print what a new conversation is told")
    .option("--task <text>", "put first what concerns this task")
    .option("--tokens <count>", "the size of the briefing (default: 2000)", count)
    .action(show);
  subcommand("add <text...>", "remember something")
    .option("--kind <kind>", "decision, error, incident, review, task or note (default: note)")
    .option("--fix <text>", "what fixed it")
    .option("--file <path>", "a path that it concerns; may be repeated", repeated)
    .option("--supersedes <id>", "an entry that no longer holds")
    .action(add);
  subcommand("search <query...>", "search the memory, the code and the documents")
    .option("--limit <count>", "how many entries, and how many symbols (default: 8)", count)
    .action(search);
  subcommand("serve", "run the MCP server on standard input and output").action(async ({ dir }: Flags) =>
    (await load()).serveRecall({ dir }),
  );
  return recall;
}

async function init(named: string[], flags: Flags & { portable?: boolean }): Promise<void> {
  const { openRecall, projectDir, registerServer } = await load();
  const dir = projectDir(flags.dir);
  const clients = named.flatMap((names) => names.split(",")).filter(Boolean);
  const recall = await openRecall({ dir });
  const registered = clients.length > 0 ? await registerServer(dir, clients, serverCommand(dir, flags.portable)) : [];
  const indexed = await recall.index();
  const { files, symbols, endpoints, models, documents, architecture, skipped, ...overview } = await recall.overview();
  const notices = [...new Set([...indexed.notices, ...overview.notices])];
  const counts = {
    files: files.length,
    symbols,
    endpoints: endpoints.length,
    models: models.length,
    documents: documents.length,
  };
  answer(flags, { dir, ...counts, architecture, skipped, clients: registered, notices }, [
    `Indexed ${dir}. Files: ${counts.files}, symbols: ${symbols}, endpoints: ${counts.endpoints}, data models: ${counts.models}, documents: ${counts.documents}.`,
    ...architecture.map(({ pattern, evidence }) => `Found ${pattern}: ${evidence[0]}`),
    ...skipped.map(({ file, reason }) => `Not fully read: ${file}: ${reason}.`),
    ...notices,
    ...registered.map(
      ({ client, file, changed }) => `${changed ? "Registered" : "Already registered"} with ${client} in ${file}.`,
    ),
    ...(registered.length > 0 ? [] : ["To register the server, name clients: claude-code, cursor, kiro, amazon-q."]),
  ]);
}

/** An editor starts servers with a PATH and a working folder of its own, so by default neither is relied on. */
function serverCommand(dir: string, portable = false): { command: string; args: string[] } {
  if (portable) return { command: "npx", args: ["--no-install", "sparloop", "recall", "serve"] };
  return { command: process.execPath, args: [realpathSync(process.argv[1] ?? ""), "recall", "serve", "--dir", dir] };
}

async function show({ dir, json, ...options }: Flags & { task?: string; tokens?: number }): Promise<void> {
  const recall = await (await load()).openRecall({ dir });
  const text = await recall.brief(options);
  const empty = "There is nothing to show: no source files, and nothing remembered.";
  answer({ json }, json && { text, ...(await recall.overview()) }, [text || empty]);
}

async function add(words: string[], flags: Flags & Omit<NewMemory, "text"> & { file?: string[] }): Promise<void> {
  const { openRecall, renderEntry } = await load();
  const { dir, kind, fix, file: files, supersedes } = flags;
  const entry = await (await openRecall({ dir })).remember({ text: words.join(" "), kind, fix, files, supersedes });
  answer(flags, entry, ["Remembered:", renderEntry(entry)]);
}

async function search(words: string[], flags: Flags & { limit?: number }): Promise<void> {
  const { openRecall, renderSearch } = await load();
  const results = await (await openRecall({ dir: flags.dir })).search(words.join(" "), { limit: flags.limit });
  answer(flags, results, [renderSearch(results)]);
}

/** Entries and names come from other people and from models, so their control characters never reach the terminal. */
function answer({ json }: Flags, document: unknown, lines: string[]): void {
  if (json) printJson(document);
  else print(lines.join("\n").replace(/(?![\n\t])\p{Cc}/gu, "\uFFFD"));
}
