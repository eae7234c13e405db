import { realpath, stat } from "node:fs/promises";
import { join, resolve, sep } from "node:path";
import { existingPath, isWithin } from "@sparloop/system";
import { quote } from "./shell-words";

/** Launchers that look for the project in the current folder, and so must start in the checkout. */
const STARTS_IN_CHECKOUT =
  /(?:^|[\s;&|(])(?:cd|npm|npx|pnpm|yarn|bun|deno|cargo|go|uv|poetry|pipenv|bundle|make|dotnet|--import|--loader|--require|-r)[\s=]|\$\(|\$\{?PWD/;
/** A word of the program's command that may be a path, with the quotes and the `--option=` or `NAME=` around it. */
const PATH_WORD = /(?<=^|\s)([\w-]+=)?(?:'([^']+)'|"([^"$`\\]+)"|([\w.@+][\w.@+/-]*))(?=\s|$)/g;

/** What an `invoke` step runs, and where. */
interface Invocation {
  program: string;
  args: string[];
  /** The files that the program is expected to write. */
  outputs: string[];
  workdir: string;
  /** The check's own folder, as a real path. */
  scratch: string;
}

/**
 * The command line that runs the program as a user would who stands in the scratch folder.
 *
 * Where it can, the program starts there, with the paths in its command anchored to the checkout. Behind a launcher
 * such as `npm start --` it starts in the checkout, and arguments that name files of the scratch folder are anchored
 * instead. Either way an argument that leads to the checkout is refused.
 */
export async function commandLine(invocation: Invocation): Promise<string> {
  const { program, scratch } = invocation;
  const checkout = await realpath(invocation.workdir);
  const inCheckout = STARTS_IN_CHECKOUT.test(program);
  const args: string[] = [];
  for (const argument of invocation.args) {
    const [, option = "", value = ""] = /^(--[\w-]+=)?(.*)$/s.exec(argument) ?? [];
    const own = value ? await existingPath(resolve(scratch, value)) : undefined;
    const isOwn = own ? isWithin(scratch, own) : invocation.outputs.includes(value);
    if (isOwn) args.push(quote(inCheckout ? option + resolve(scratch, value) : argument));
    else if (await leadsToSource(value, inCheckout ? checkout : scratch, checkout)) {
      throw new Error(
        `The argument ${JSON.stringify(argument)} leads to the program's own files. Give it input through "files" or "stdin".`,
      );
    } else args.push(quote(argument));
  }
  if (inCheckout) return [program, ...args].join(" ");

  const searchPaths = [
    `PATH=${quote(join(checkout, "node_modules/.bin"))}:"$PATH"`,
    `PYTHONPATH=${quote(`${checkout}:${join(checkout, "src")}`)}"\${PYTHONPATH:+:$PYTHONPATH}"`,
  ];
  return `cd ${quote(scratch)} && export ${searchPaths.join(" ")} && ${[await anchor(program, checkout), ...args].join(" ")}`;
}

async function leadsToSource(value: string, from: string, checkout: string): Promise<boolean> {
  // "/" is more often an operator or a separator than a folder.
  const path = value && value !== sep ? await existingPath(resolve(from, value)) : undefined;
  if (!path || !(isWithin(checkout, path) || isWithin(path, checkout))) return false;
  // A bare word such as "build" or "test" is a subcommand, even if the checkout has a folder of that name.
  return /[./]/.test(value) || (await stat(path)).isFile();
}

async function anchor(program: string, checkout: string): Promise<string> {
  let anchored = program;
  for (const word of [...program.matchAll(PATH_WORD)].reverse()) {
    const name = word[2] ?? word[3] ?? word[4] ?? "";
    const path = resolve(checkout, name);
    const isModule = program.slice(0, word.index).trimEnd().endsWith(" -m");
    const entry = isModule ? undefined : await stat(path).catch(() => undefined);
    // The first word is looked up on PATH unless it has a slash, and a bare word that names a folder is a subcommand.
    const isPath = word.index === 0 && !word[1] ? name.includes("/") : entry?.isFile() || /[./]/.test(name) || word[1];
    if (!entry || !isPath) continue;
    anchored =
      anchored.slice(0, word.index) + (word[1] ?? "") + quote(path) + anchored.slice(word.index + word[0].length);
  }
  return anchored;
}
