import { type Command, InvalidArgumentError } from "commander";
import { type AppConfig, combineApps } from "../entries/index";

/** Parses a flag's value as an amount above zero. A dollar sign is fine. */
export function amount(value: string): number {
  if (/^\$?(\d+\.?\d*|\.\d+)(e\d+)?$/i.test(value) && Number(value.replace("$", "")) > 0)
    return Number(value.replace("$", ""));
  throw new InvalidArgumentError("It must be a number above 0, such as 50 or 2.5.");
}

/** Parses a flag's value as a whole number above zero. */
export function count(value: string): number {
  if (/^[1-9]\d*$/.test(value)) return Number(value);
  throw new InvalidArgumentError("It must be a whole number above 0.");
}

/** Collects the values of a flag that may be repeated. */
export function repeated(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

/** An object without its undefined fields, so that spreading it overrules only what was given. */
export function given<Fields extends object>(fields: Fields): Partial<Fields> {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as Partial<Fields>;
}

/** The flags that say how the app is run. */
export type AppFlags = Pick<AppConfig, "install" | "seed" | "start" | "test" | "program" | "database"> & {
  standIn?: string[];
};

/** Adds {@link AppFlags} to a command. */
export function withAppFlags(command: Command): Command {
  return command
    .option("--install <command>", "installs the app's dependencies")
    .option("--seed <command>", "fills the app's empty data before it starts")
    .option("--start <command>", "serves the app on $PORT, with its data under $DATA_DIR")
    .option("--test <command>", "runs the project's own tests")
    .option("--program <command>", "runs a command-line tool, for invoke steps")
    .option("--database <path-or-url>", "the app's SQLite file or PostgreSQL URL, for sql steps")
    .option(
      "--stand-in <name>",
      "an outside service to replace with a stand-in: llm, mail or any HTTP service (repeatable)",
      repeated,
    );
}

/** The app's commands from the flags and the config, or undefined if neither gives any. */
export function appOf(
  { install, seed, start, test, program, database, standIn }: AppFlags,
  configured: AppConfig | undefined,
): AppConfig | undefined {
  const flagged = given({ install, seed, start, test, program, database, standIns: standIn });
  return Object.keys(flagged).length > 0 ? combineApps(configured, flagged) : configured;
}
