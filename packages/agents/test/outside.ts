import { execFileSync } from "node:child_process";
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type AgentEvent, type AgentTask, addUsage, NO_USAGE } from "@sparloop/core";
import { onTestFinished } from "vitest";
import { z } from "zod";
import type { AgentScript } from "../src/conformance/script";
import { ACCEPTED } from "../src/outside/prompts";
import { serveScript } from "./aimock";

/** Plays a script for an outside agent, whose closing remark after an accepted answer is free and takes no turn. */
export function serveOutside(script: AgentScript) {
  return serveScript(script, {
    aside({ tools, messages }) {
      const latest = messages.slice(messages.findLastIndex(({ role }) => role === "assistant") + 1);
      const closing = JSON.stringify(latest).includes(ACCEPTED) && !JSON.stringify(latest).includes("follow-up");
      return !tools?.length || closing ? "Done." : undefined;
    },
  });
}

/** A judge's task that wants `{ count }`, and what its agent reported. */
export function countingTask(changes: Partial<AgentTask> = {}) {
  const events: AgentEvent[] = [];
  const task: AgentTask = {
    role: "evaluator",
    step: "judge",
    system: "You count things.",
    prompt: "How many are there?",
    tools: [],
    output: z.object({ count: z.number().nonnegative("a count is never negative") }),
    maxTurns: 20,
    signal: new AbortController().signal,
    ...changes,
    async report(event) {
      events.push(event);
      await changes.report?.(event);
    },
  };
  return { task, events, spent: () => events.filter((event) => event.type === "usage").reduce(addUsage, NO_USAGE) };
}

/** A folder that lasts as long as the test. */
export function scratch() {
  const path = realpathSync(mkdtempSync(join(tmpdir(), "sparloop-test-")));
  onTestFinished(() => rmSync(path, { recursive: true, force: true }));
  return path;
}

/** Whether a process runs. One that has ended and only waits to be reaped does not. */
export function isRunning(pid: number | string) {
  try {
    return !execFileSync("ps", ["-o", "stat=", "-p", String(Number(pid))], { encoding: "utf8" })
      .trim()
      .startsWith("Z");
  } catch {
    return false;
  }
}
