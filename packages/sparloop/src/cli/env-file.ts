import { readFile } from "node:fs/promises";
import { Option } from "commander";
import { parse } from "dotenv";
import { type Config, messageOf, SparloopError } from "../entries/index";
import { repeated } from "./flags";
import { oneLine, say, typedPath } from "./terminal";

/** The flag that {@link envFileOption} adds. */
export interface EnvFlags {
  envFile?: string[];
}

/** The flag `--env-file`. */
export function envFileOption(): Option {
  const help = "variables for the app, which are treated as secrets and which the model can read; may be repeated";
  return new Option("--env-file <file>", help).argParser(repeated);
}

/** A config with the variables of these files among its `secrets`. A later file wins. */
export async function withEnvFiles(config: Config, files: string[] = []): Promise<Config> {
  let { secrets } = config;
  for (const file of files) {
    const bytes = await readFile(file).catch((cause: unknown) => {
      const message = `The env file ${typedPath(file)} cannot be read (${messageOf(cause)}). Name another with --env-file.`;
      throw new SparloopError("misuse", message, { cause });
    });
    const text = new TextDecoder().decode(bytes);
    const variables = parse(text);
    const names = Object.keys(variables);
    if (text.includes("\0") || (names.length === 0 && /^\s*[^#\s]/m.test(text))) {
      throw new SparloopError(
        "misuse",
        `${typedPath(file)} is not an env file. Save it as UTF-8, with lines NAME=value.`,
      );
    }
    say(`The app gets these variables of ${typedPath(file)}: ${oneLine(names.join(", "), 400) || "none"}`);
    secrets = { ...secrets, ...variables };
  }
  return secrets ? { ...config, secrets } : config;
}
