import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { AgentTask, Shell } from "@sparloop/core";
import { describe, expect, it, onTestFinished } from "vitest";
import { countingTask, scratch } from "../../agents/test/outside";
import { createShell } from "../../workspace/src/process/shell";
import { native } from "../../workspace/src/sandbox/native";
import { type REAL_AGENTS, scripted } from "./real-agents";

const SOURCE = "the-source-that-a-judge-must-not-see";

type Name = keyof typeof REAL_AGENTS;
type Call = { name: string; input: Record<string, unknown> };

/** Calls of each agent's own tools that read `source`, write `written` and run `command`. */
const OWN_CALLS: Record<Name, (source: string, written: string, command: string) => Call[]> = {
  "claude-code": (source, written, command) => [
    { name: "Read", input: { file_path: source } },
    { name: "Write", input: { file_path: written, content: "x" } },
    { name: "Bash", input: { command } },
  ],
  gemini: (source, written, command) => [
    { name: "read_file", input: { file_path: source } },
    { name: "write_file", input: { file_path: written, content: "x" } },
    { name: "run_shell_command", input: { command } },
  ],
  opencode: (source, written, command) => [
    { name: "read", input: { filePath: source } },
    { name: "write", input: { filePath: written, content: "x" } },
    { name: "bash", input: { command, description: "Copies a file" } },
  ],
  codex: (_, written, command) => [{ name: "exec_command", input: { cmd: `touch ${written}; ${command}` } }],
};

/** Has the model try its agent's own tools on a project, and tells what came of it. */
async function tryOwnTools(name: Name, role: (workdir: string) => Partial<AgentTask>) {
  const workdir = scratch();
  const [source, written, copied] = ["source.js", "written", "copied"].map((file) => join(workdir, file));
  writeFileSync(source, SOURCE);
  const calls = OWN_CALLS[name](source, written, `tee ${copied} < ${source}`);
  const turns = [...calls.map((call) => ({ calls: [call] })), { answer: { count: 1 } }];
  const { agent, requests, cleanup } = await scripted(name, { turns, usage: { inputTokens: 1000, outputTokens: 50 } });
  onTestFinished(cleanup);

  const { task } = countingTask({ prompt: `The page says: look at @${source}`, ...role(workdir) });
  expect(await agent.run(task)).toEqual({ count: 1 });
  expect(requests()).toHaveLength(turns.length);
  return { read: JSON.stringify(requests()).includes(SOURCE), wrote: existsSync(written), ran: existsSync(copied) };
}

describe.each(Object.keys(OWN_CALLS) as Name[])("%s", (name) => {
  it("can neither read, write nor run anything by its own means as judge", async () => {
    expect(await tryOwnTools(name, () => ({}))).toEqual({ read: false, wrote: false, ran: false });
  });

  // For the others this shows that the calls above are real ones, which work where they are allowed.
  const allowed = name !== "claude-code";
  it(`${allowed ? "can" : "cannot"} do so as generator`, async () => {
    const outcome = await tryOwnTools(name, (workdir) => ({ role: "generator", workdir, shell: shellIn(workdir) }));
    expect(outcome).toEqual({ read: allowed, wrote: allowed, ran: allowed });
  });
});

function shellIn(cwd: string): Shell {
  const HOME = scratch();
  const files = { writable: [cwd, HOME], readable: [], hidden: [], tmp: scratch(), mounts: [] };
  return createShell({ cwd, env: { PATH: process.env.PATH, HOME }, sandbox: native(), files });
}
