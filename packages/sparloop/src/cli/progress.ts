import { addUsage, type Budget, type HarnessEvent, NO_USAGE, type RunResult } from "../entries/index";
import { ACTIVITIES, linesFor } from "./event-lines";
import { statusLines } from "./status-lines";
import { cost, duration, isLive, oneLine, paint, printable, say, tokens, typedPath } from "./terminal";
import type { Typing } from "./typing";

const SPINNER = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏";
const HINT = "Type a change and press Enter, or /pause";
const FRAME_MS = 120;

/** Shows a run as it goes: lines that stay and, on a terminal, a status below them that is redrawn. */
interface Progress {
  onEvent(event: HarnessEvent): void;
  /** Adds lines that stay. */
  keep(lines: string[]): void;
  /** Takes the status off the screen until the next command starts. */
  clear(): void;
}

/** A budget in words. */
function describeBudget({ usd, tokens: count, minutes }: Budget): string {
  const parts = [
    usd !== undefined && `$${usd}`,
    count !== undefined && tokens(count),
    minutes !== undefined && duration(minutes * 60_000),
  ];
  return parts.filter(Boolean).join(", ") || "none";
}

/** Starts showing a run. For a resume, `earlier` holds what has been spent so far. */
export function showProgress(earlier?: RunResult, keyboard?: Typing): Progress {
  const status = isLive() ? statusLines(process.stderr) : undefined;
  // A second Ctrl-C exits at once.
  if (status) process.once("exit", status.clear);
  let startedAt = Date.now();
  let askedAt: number | undefined;
  let usage = earlier?.usage ?? NO_USAGE;
  let budget: Budget = {};
  let [doing, detail, checks] = ["", "", { passed: 0, total: 0 }];
  let timer: ReturnType<typeof setInterval> | undefined;

  const spent = (): string => {
    const used =
      budget.tokens === undefined || usage.unpricedCalls > 0
        ? ""
        : `, ${tokens(usage.inputTokens + usage.outputTokens)}`;
    const limit = describeBudget(budget);
    return `${duration(Date.now() - startedAt)}, ${cost(usage)}${used}${limit === "none" ? "" : ` of ${limit}`}`;
  };

  function draw(): void {
    const width = (process.stderr.columns || 80) - 5;
    const frame = SPINNER[Math.floor(Date.now() / FRAME_MS) % SPINNER.length] ?? "";
    const counted = checks.total > 0 ? `, ${checks.passed} of ${checks.total} checks passed` : "";
    const typed = keyboard?.line();
    status?.draw([
      `  ${paint("cyan", frame)} ${oneLine(doing + counted, width)}`,
      `    ${paint("dim", oneLine(detail, width))}`,
      `    ${oneLine(spent(), width)}`,
      ...(typed === undefined
        ? []
        : [`  › ${typed ? `${printable(typed).slice(-width + 1)}▏` : paint("dim", oneLine(HINT, width))}`]),
    ]);
  }

  function clear(): void {
    clearInterval(timer);
    timer = undefined;
    keyboard?.close();
    status?.clear();
  }

  function keep(lines: string[]): void {
    if (lines.length === 0) return;
    status?.clear();
    say(lines.join("\n"));
  }

  function start({ command, sprint, round, at }: Extract<HarnessEvent, { type: "command.started" }>): void {
    const activity = ACTIVITIES[command];
    // A run's time, like its budget, leaves out the wait for an answer on the spec.
    startedAt += at - (askedAt ?? at);
    askedAt = command === "approve" ? at : undefined;
    if (command === "approve") clear();
    if (!activity) return;
    doing = [sprint && `sprint ${sprint}`, round && `round ${round}`, activity].filter(Boolean).join(", ");
    [detail, checks] = ["", { passed: 0, total: 0 }];
    keyboard?.open();
    if (status) timer ??= setInterval(draw, FRAME_MS).unref();
    else say(`  [${spent()}] ${doing}`);
  }

  function onEvent(event: HarnessEvent): void {
    if (event.type === "run.started") {
      [budget, startedAt] = [event.settings.budget, event.at];
      keep([
        `Run ${event.runId} in ${typedPath(event.placement.workdir)}`,
        `  budget: ${describeBudget(budget)}; isolation: ${event.isolation}`,
        ...linesFor(event),
      ]);
    } else if (event.type === "run.resumed") {
      [budget, startedAt] = [event.budget, event.at - (earlier?.durationMs ?? 0)];
      keep([`Resuming run ${event.runId} (budget: ${describeBudget(budget)}; used: ${cost(usage)})`]);
    } else if (event.type === "command.started") start(event);
    else if (event.type === "usage") usage = addUsage(usage, event);
    else if (event.type === "agent.started") detail = `${event.agent} is thinking`;
    else if (event.type === "tool.called") detail = `${event.name} ${gist(event.input)}`;
    else if (event.type === "check.ended") {
      checks = {
        passed: checks.passed + Number(event.result.status === "passed"),
        total: event.total,
      };
      detail = `${event.done} of ${event.total} run`;
    } else keep(linesFor(event));
  }

  return { onEvent, keep, clear };
}

/** The part of a tool's input that tells a person most. */
function gist(input: unknown): string {
  const { command, path, pattern, title, id, criterion } = Object(input);
  const telling = command ?? path ?? pattern ?? title ?? id ?? criterion?.id;
  return typeof telling === "string" ? telling : (JSON.stringify(input) ?? "");
}
