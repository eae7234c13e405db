import { execFile, execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import type { ScriptTurn } from "@sparloop/agents";
import { expect, it, onTestFinished } from "vitest";
import { serveScript } from "../../agents/test/aimock";
import { scratch } from "../../agents/test/outside";
import { claudeEnvironment, installed } from "./real-agents";

const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
const CLAUDE = installed(`@anthropic-ai/claude-agent-sdk-linux-${process.arch}/claude`);
const ADD_CHECK = "mcp__plugin_sparloop_sparloop__add_check";

const server = (text: string) =>
  `require("node:http").createServer((_, response) => response.end("${text}")).listen(process.env.PORT);`;
const bash = (command: string): ScriptTurn => ({ calls: [{ name: "Bash", input: { command } }] });

/** Installs the plugin as the manual says, and has Claude Code play these turns in a folder. It needs a built `dist`. */
async function claudeIn(cwd: string, turns: ScriptTurn[]) {
  const model = await serveScript({ turns, usage: { inputTokens: 10, outputTokens: 10 } });
  onTestFinished(model.cleanup);
  const env = {
    ...claudeEnvironment(model.url, scratch()),
    PATH: process.env.PATH,
    SPARLOOP_CLI: join(ROOT, "dist/cli.js"),
  };
  const claude = (...args: string[]) => {
    const running = promisify(execFile)(CLAUDE, args, { cwd, env });
    running.child.stdin?.end();
    return running;
  };
  await claude("plugin", "marketplace", "add", ROOT);
  await claude("plugin", "install", "sparloop@sparloop");
  const { stdout } = await claude("-p", "Get on with it.", "--allowedTools", "Bash,mcp__plugin_sparloop_sparloop");
  return { said: stdout.trim(), requests: model.requests().map((request) => JSON.stringify(request)) };
}

it("adds a check over MCP, and is then held by the hook until it has fixed the app", async () => {
  const dir = scratch();
  execFileSync("git", ["init", "--quiet", dir]);
  writeFileSync(join(dir, "server.cjs"), server("Helo"));
  const steps = [{ do: "request", path: "/", expect: { text: "Hello" } }];
  const criterion = { id: "greets", description: "It greets.", checks: [{ steps }] };
  const { said, requests } = await claudeIn(dir, [
    { calls: [{ name: "ToolSearch", input: { query: `select:${ADD_CHECK}`, max_results: 1 } }] },
    { calls: [{ name: ADD_CHECK, input: { criterion, app: { start: "node server.cjs" } } }] },
    { text: "All done." },
    { text: "Really, all done." },
    bash(`echo '${server("Hello")}' > server.cjs`),
    { text: "Fixed." },
  ]);
  expect(requests[2]).toContain(".sparloop/checks/greets.yaml");
  expect(requests[3]).toMatch(/checks in \.sparloop\/ fail.*Helo/);
  expect([said, requests.length]).toEqual(["Fixed.", 6]);
  expect(readFileSync(join(dir, "server.cjs"), "utf8")).toContain("Hello");
});

it("has `sparloop` on its PATH in an empty folder, is not held there, and leaves it empty", async () => {
  const dir = scratch();
  const { said, requests } = await claudeIn(dir, [bash("sparloop --help"), { text: "Seen." }]);
  expect(requests[1]).toContain("Usage: sparloop");
  expect([said, requests.length, readdirSync(dir)]).toEqual(["Seen.", 2, []]);
});
