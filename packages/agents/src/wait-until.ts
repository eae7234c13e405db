import { type AgentTask, pause } from "@sparloop/core";

/** Says until when the agent waits, and waits. It sleeps in slices, because a timer stands still while a laptop's lid is shut. */
export async function waitUntil(
  until: number,
  reason: string,
  task: Pick<AgentTask, "report" | "signal">,
): Promise<void> {
  await task.report({ type: "waiting", until, reason });
  while (Date.now() < until) await pause(Math.min(until - Date.now(), 30_000), task.signal);
  task.signal.throwIfAborted();
}
