import { relative } from "node:path";
import { stripVTControlCharacters, styleText } from "node:util";
import type { Status, Usage } from "../entries/index";

/** The exit codes. */
export const EXIT = { passed: 0, failed: 1, badInput: 2, stopped: 3, waiting: 3 } as const;

/** Whether a person is watching, so that lines can be redrawn. */
export function isLive(): boolean {
  return Boolean(process.stderr.isTTY) && !process.env.CI && process.env.TERM !== "dumb";
}

/** Whether a person can be asked. */
export function canAsk(): boolean {
  return isLive() && Boolean(process.stdin.isTTY);
}

/** Colours text, where all output goes to a terminal and `NO_COLOR` is not set. */
export function paint(style: "red" | "green" | "yellow" | "cyan" | "dim" | "bold", text: string): string {
  const wanted = isLive() && process.stdout.isTTY && !process.env.NO_COLOR;
  return wanted ? styleText(style, text) : text;
}

/** Text from a model or an app, without what a terminal would take as a command. */
export function printable(text: string): string {
  return stripVTControlCharacters(text).replace(/(?![\n\t])\p{Cc}/gu, "");
}

/** Such text on one line of at most `width` characters. */
export function oneLine(text: string, width = 160): string {
  const line = printable(text).replace(/\s+/g, " ").trim();
  return line.length > width ? `${line.slice(0, width - 1)}…` : line;
}

/** Writes progress or a warning, to standard error. */
export function say(line: string): void {
  process.stderr.write(`${line}\n`);
}

/** Writes a command's result, to standard output. */
export function print(...lines: string[]): void {
  process.stdout.write(`${lines.join("\n")}\n`);
}

/** Writes the one document of `--json`. */
export function printJson(document: unknown): void {
  print(JSON.stringify(document, null, 2));
}

/** The sign for a status. */
export function mark(status: Status): string {
  const marks = {
    passed: paint("green", "✓"),
    failed: paint("red", "✗"),
    error: paint("yellow", "!"),
    skipped: paint("dim", "-"),
  };
  return marks[status];
}

/** Rows with their columns lined up. */
export function table(rows: string[][]): string[] {
  const width = (cell = ""): number => stripVTControlCharacters(cell).length;
  const pad = (cell: string, column: number): string =>
    cell + " ".repeat(Math.max(...rows.map((row) => width(row[column]))) - width(cell));
  return rows.map((row) => row.map(pad).join("  ").trimEnd());
}

/** A length of time, such as `4m 05s` or `2h 10m`. */
export function duration(ms: number): string {
  const seconds = Math.round(ms / 1000);
  const two = (value: number): string => String(value % 60).padStart(2, "0");
  if (seconds < 60) return `${seconds}s`;
  const minutes = Math.floor(seconds / 60);
  return minutes < 60 ? `${minutes}m ${two(seconds)}s` : `${Math.floor(minutes / 60)}h ${two(minutes)}m`;
}

/** A count of tokens, such as `1.2M tokens`. */
export function tokens(count: number): string {
  return `${new Intl.NumberFormat("en", { notation: "compact" }).format(count)} tokens`;
}

/** What was spent. Calls with no known price are shown as tokens, never as free. */
export function cost(usage: Usage): string {
  const dollars = `$${usage.usd.toFixed(2)}${usage.subscriptionUsd ? " at API prices" : ""}`;
  if (usage.unpricedCalls === 0) return dollars;
  return `${usage.usd > 0 ? `over ${dollars}, ` : ""}${tokens(usage.inputTokens + usage.outputTokens)}`;
}

/** A line that explains {@link cost} to a subscriber, or none. */
export function subscriptionNote({ usd, subscriptionUsd }: Usage): string[] {
  if (!subscriptionUsd) return [];
  const part = subscriptionUsd < usd ? `Of that, $${subscriptionUsd.toFixed(2)}` : "The work";
  return [
    `${part} ran on your subscription and counts against its usage limits. The dollars are what the API would have charged.`,
  ];
}

/** A path as the user would type it in a command. */
export function typedPath(path: string): string {
  const near = relative(process.cwd(), path) || ".";
  const shown = near.startsWith("..") ? path : near;
  return /^[\w./@:+-]+$/.test(shown) ? shown : `'${shown.replaceAll("'", "'\\''")}'`;
}

/** A signal that Ctrl-C aborts. A second Ctrl-C ends the process at once. */
export function interruption(): AbortSignal {
  const controller = new AbortController();
  for (const name of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    process.on(name, () => {
      if (controller.signal.aborted) process.exit(EXIT.stopped);
      // npm passes a terminal's Ctrl-C on, so one key press can arrive twice.
      setTimeout(() => controller.abort(), 50);
    });
  }
  return controller.signal;
}

/** Asks a yes-or-no question, to which the default is no. */
export async function confirm(message: string): Promise<boolean> {
  const prompts = await import("@clack/prompts");
  return (await prompts.confirm({ message, initialValue: false, output: process.stderr })) === true;
}

/** Opens a URL or a file in the user's browser, if a person is watching. */
export async function show(target: string): Promise<void> {
  if (isLive()) await (await import("open")).default(target).catch(() => {});
}
