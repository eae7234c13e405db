import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { command } from "@sparloop/agents";
import { api, browser } from "@sparloop/evaluators";
import { runHarness } from "@sparloop/sparloop";
import { describe, expect, it, onTestFinished } from "vitest";
import { scratch } from "../../agents/test/outside";
import { GREETER, greeter } from "./greeter";
import { scripted } from "./real-agents";

/** The shell that each generator builds with: the harness's for Claude Code, and their own for the others. */
const SHELLS = {
  "claude-code": (command: string) => ({ name: "mcp__sparloop__bash", input: { command } }),
  gemini: (command: string) => ({ name: "run_shell_command", input: { command } }),
  opencode: (command: string) => ({ name: "bash", input: { command, description: "Writes the server" } }),
  codex: (command: string) => ({ name: "exec_command", input: { cmd: command } }),
};

const write = (greeting: string) => `cat > server.js <<'END'\n${greeter(greeting)}\nEND`;
const run = (agent: Parameters<typeof runHarness>[0]["agent"]) =>
  runHarness({ ...GREETER, workspace: scratch(), agent, evaluators: [browser(), api()] });

describe.each(Object.keys(SHELLS) as (keyof typeof SHELLS)[])("%s", (name) => {
  it("builds in the sandbox, fails a round, is told why, and passes", async () => {
    const outside = join(scratch(), "escaped");
    const turns = [`touch ${outside}; ${write("Goodbye")}`, write("Hello")].flatMap((command) => [
      { calls: [SHELLS[name](command)] },
      { answer: { summary: "Wrote the server." } },
    ]);
    const { agent, home, requests, cleanup } = await scripted(name, {
      turns,
      usage: { inputTokens: 1000, outputTokens: 50 },
    });
    onTestFinished(cleanup);

    const before = readdirSync(home, { recursive: true });
    const result = await run(agent);
    expect(result, JSON.stringify(result)).toMatchObject({ status: "passed", isolation: "sandbox" });
    expect(result.sprints[0].rounds.map(({ passed }) => passed)).toEqual([false, true]);
    expect(JSON.stringify(requests()[2])).toMatch(/Goodbye, [a-z]{8}/);
    expect(readFileSync(join(result.workdir, "server.js"), "utf8")).toContain("Hello");
    expect(existsSync(outside)).toBe(false);
    expect(requests()).toHaveLength(4);
    expect(JSON.stringify(requests()[2]), "the second build continues the first").toContain("cat > server.js");
    if (name !== "claude-code") expect(readdirSync(home, { recursive: true })).toEqual(before);
  });
});

it("passes with a shell script as generator, in the sandbox", async () => {
  const outside = join(scratch(), "escaped");
  const script = `touch ${outside}; ${write("Hello")}\necho '{"summary": "Done."}' > "$SPARLOOP_ANSWER"; sleep 600`;
  const result = await run(command({ command: "sh", args: ["-c", script], graceMs: 100 }));
  expect(result, JSON.stringify(result)).toMatchObject({ status: "passed", isolation: "sandbox" });
  expect(existsSync(outside)).toBe(false);
});
