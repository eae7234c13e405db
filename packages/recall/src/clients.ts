import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { messageOf, SparloopError } from "@sparloop/core";
import { failedWith, replaceFile } from "@sparloop/system";
import { applyEdits, modify, type ParseError, parse, printParseErrorCode } from "jsonc-parser";

const SERVER = "sparloop-recall";
const BOM = "\uFEFF";

/** Each client's config for one project. All of them list servers under `mcpServers`. */
const CONFIGS = new Map([
  ["claude-code", ".mcp.json"],
  ["cursor", ".cursor/mcp.json"],
  ["kiro", ".kiro/settings/mcp.json"],
  ["amazon-q", ".amazonq/mcp.json"],
]);
const ALIASES = new Map([
  ["claude", "claude-code"],
  ["amazonq", "amazon-q"],
  ["q", "amazon-q"],
]);

/** The command that starts the server. */
export interface ServerCommand {
  command: string;
  args: string[];
}

/** A client's config that lists the server. */
export interface Registration {
  client: string;
  file: string;
  changed: boolean;
}

/**
 * Lists the server in the clients' configs under `dir`, and leaves the rest of each file as it is.
 * If one name is unknown or one file is broken, no file is written.
 */
export async function registerServer(dir: string, clients: string[], server: ServerCommand): Promise<Registration[]> {
  const edits = await Promise.all(
    [...new Set(clients.map(clientNamed))].map(async (client) => {
      const file = join(dir, CONFIGS.get(client) as string);
      const before = await readConfig(file);
      return { client, file, before, after: withServer(file, before, server) };
    }),
  );
  for (const { file, before, after } of edits) if (after !== before) await replaceFile(file, after);
  return edits.map(({ client, file, before, after }) => ({ client, file, changed: after !== before }));
}

function clientNamed(given: string): string {
  const name = given
    .trim()
    .toLowerCase()
    .replace(/[\s_]+/g, "-");
  const client = ALIASES.get(name) ?? name;
  if (CONFIGS.has(client)) return client;
  throw new SparloopError(
    "misuse",
    `There is no client "${given}". The clients are ${[...CONFIGS.keys()].join(", ")}.`,
  );
}

function refuse(where: string, cause: string): SparloopError {
  return new SparloopError("misuse", `${where}: ${cause}. No config was changed. Fix the file and run this again.`);
}

/** Decoding is strict, since bytes that were replaced on the way in would be lost on the way out. */
async function readConfig(file: string): Promise<string> {
  try {
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(await readFile(file));
  } catch (error) {
    if (failedWith(error, "ENOENT", "ENOTDIR")) return "";
    throw refuse(file, `it cannot be read as UTF-8 (${messageOf(error)})`);
  }
}

function withServer(file: string, saved: string, server: ServerCommand): string {
  const bom = saved.startsWith(BOM) ? BOM : "";
  const text = saved.slice(bom.length).trim() ? saved.slice(bom.length) : "{}\n";
  const errors: ParseError[] = [];
  const config = parse(text, errors, { allowTrailingComma: true });
  if (errors[0]) {
    const line = text.slice(0, errors[0].offset).split("\n").length;
    throw refuse(`${file}:${line}`, `it is not valid JSON (${printParseErrorCode(errors[0].error)})`);
  }
  if (!isObject(config)) throw refuse(file, "it does not hold a JSON object");
  const { mcpServers: servers = {} } = config;
  if (!isObject(servers)) throw refuse(file, '"mcpServers" is not an object');
  const listed = servers[SERVER];
  // What the user has added to our entry, such as `env`, stays too.
  const changes: [string[], unknown][] = isObject(listed)
    ? Object.entries(server).flatMap(([key, value]) => (isDeepStrictEqual(listed[key], value) ? [] : [[[key], value]]))
    : [[[], server]];
  const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";
  const formattingOptions = { insertSpaces: indent[0] === " ", tabSize: indent.length };
  // Put first, since an addition at the end would come between the last entry and the comment on its line.
  const options = { formattingOptions, getInsertionIndex: () => 0 };
  const edited = changes.reduce(
    (draft, [keys, value]) => applyEdits(draft, modify(draft, ["mcpServers", SERVER, ...keys], value, options)),
    text,
  );
  if (parse(edited).mcpServers?.[SERVER]?.command !== server.command) throw refuse(file, "it has one key twice");
  return bom + edited;
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
