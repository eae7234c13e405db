import { spawn } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Shell } from "@sparloop/core";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { listen } from "../../test/aimock";
import { countingTask, isRunning, scratch, serveOutside } from "../../test/outside";
import { agentConformance } from "../conformance/agent-conformance";
import { type CommandAgentOptions, command } from "./command";

const AGENT = fileURLToPath(new URL("../../test/command-agent.mjs", import.meta.url));
const ANSWER = `echo '{"count": 3}' > "$SPARLOOP_ANSWER"`;
const sh = (script: string, options: Partial<CommandAgentOptions> = {}) =>
  command({ command: "sh", args: ["-c", script], ...options });
const pidsIn = (path: string) => readFileSync(path, "utf8").trim().split("\n");
/** Leaves one child in its process group and, where it can, one outside. */
const LEAVE_CHILDREN = `sleep 600 & echo $! >> "$PIDS"; $(command -v setsid) sleep 600 & echo $! >> "$PIDS"; echo $$ >> "$PIDS"`;

describe.concurrent("command() with an agent that speaks MCP", () => {
  for (const { name, run } of agentConformance({
    lacks: ["conversation"],
    async create(script) {
      const server = await serveOutside(script);
      const options = { command: process.execPath, args: [AGENT, "{{mcp}}"], env: { MODEL_URL: server.url } };
      return { ...server, agent: command(options) };
    },
  }))
    it(name, run);
});

describe("command() with a shell script", () => {
  it("reaches the step's tools past a proxy, and keeps the hosts that were exempt", async () => {
    const proxy = await listen((_, response) => response.writeHead(502).end());
    onTestFinished(proxy.close);
    const out = scratch();
    const call = `curl -s -o /dev/null -w '%{http_code}' "$(grep -o 'http://[^"]*' "$SPARLOOP_MCP")"`;
    const env = { OUT: out, http_proxy: proxy.url, no_proxy: "example.test" };
    await sh(`echo $(${call}) $no_proxy > "$OUT/seen"; ${ANSWER}`, { env }).run(countingTask().task);
    // The 401 is the bridge's own: the call had no token.
    expect(readFileSync(join(out, "seen"), "utf8")).toBe("401 example.test,127.0.0.1\n");
  });

  it("delivers 200 KB whole, in a file and on standard input, as text", async () => {
    const out = scratch();
    const prompt = `$(exit 1) "{{answer}}" ${"é".repeat(200_000)}`;
    const agent = sh(`cat > "$OUT/stdin"; cp "{{prompt}}" "$SPARLOOP_SCHEMA" "$OUT"; ${ANSWER}`, { env: { OUT: out } });
    expect(await agent.run(countingTask({ prompt }).task)).toEqual({ count: 3 });
    expect(readFileSync(join(out, "stdin"), "utf8")).toContain(prompt);
    expect(readFileSync(join(out, "prompt.md"), "utf8")).toContain(prompt);
    expect(JSON.parse(readFileSync(join(out, "schema.json"), "utf8")).required).toEqual(["count"]);
  });

  it("takes an answer with a BOM and CRLF from a program that reads no input", async () => {
    const agent = sh(String.raw`printf '\357\273\277{\r\n"count": 3}\r\n' > "$SPARLOOP_ANSWER"`);
    expect(await agent.run(countingTask({ prompt: "x".repeat(300_000) }).task)).toEqual({ count: 3 });
  });

  it("ends a program that has answered but never exits, with its descendants", async () => {
    const PIDS = join(scratch(), "pids");
    const agent = sh(`${LEAVE_CHILDREN}; ${ANSWER}; wait`, { env: { PIDS }, graceMs: 50 });
    expect(await agent.run(countingTask().task)).toEqual({ count: 3 });
    expect(pidsIn(PIDS)).toHaveLength(3);
    expect(pidsIn(PIDS).filter(isRunning)).toEqual([]);
  });

  it("leaves no descendant of a program that exits", async () => {
    const PIDS = join(scratch(), "pids");
    await sh(`${LEAVE_CHILDREN}; ${ANSWER}`, { env: { PIDS } }).run(countingTask().task);
    expect(pidsIn(PIDS).filter(isRunning)).toEqual([]);
  });

  it("leaves no descendant when the harness is killed", async () => {
    const PIDS = join(scratch(), "pids");
    const source = `import { startChild } from ${JSON.stringify(new URL("../outside/child.ts", import.meta.url).href)};
      startChild("sh", ["-c", ${JSON.stringify(`${LEAVE_CHILDREN}; wait`)}], { env: process.env });
      console.log("started");`;
    const args = ["--import", "tsx", "--input-type=module", "-e", source];
    const harness = spawn(process.execPath, args, { env: { ...process.env, PIDS } });
    await new Promise((resolve) => harness.stdout.once("data", resolve));
    await vi.waitFor(() => expect(pidsIn(PIDS)).toHaveLength(3), 60_000);
    harness.kill("SIGKILL");
    await vi.waitFor(() => expect(pidsIn(PIDS).filter(isRunning)).toEqual([]), 60_000);
  });

  it("ends a program that never answers, even if it ignores SIGTERM", async () => {
    const run = sh("trap '' TERM; sleep 600", { timeoutMs: 300 }).run(countingTask().task);
    await expect(run).rejects.toMatchObject({ code: "provider", message: expect.stringContaining("timeoutMs") });
  });

  it.each([
    ['{"count": -1}', "never negative"],
    ["three", "not JSON"],
  ])("tells a fresh process why %s was refused", async (first, reason) => {
    const agent = sh(`if grep -q "${reason}"; then ${ANSWER}; else echo '${first}' > "$SPARLOOP_ANSWER"; fi`);
    expect(await agent.run(countingTask().task)).toEqual({ count: 3 });
  });

  it("gives the exit code and output of a program that fails", async () => {
    await expect(sh("echo usage limit reached >&2; exit 7").run(countingTask().task)).rejects.toMatchObject({
      code: "provider",
      message: expect.stringMatching(/code 7.*usage limit reached/s),
    });
  });

  it("does not take an answer through a link", async () => {
    const other = join(scratch(), "other.json");
    writeFileSync(other, '{"count": 3}');
    const run = sh(`ln -s ${other} "$SPARLOOP_ANSWER"`).run(countingTask().task);
    await expect(run).rejects.toMatchObject({ code: "bad-output" });
  });

  it("reports usage while the program runs, so that a budget can stop it", async () => {
    const budget = new AbortController();
    const { task, spent } = countingTask({
      signal: budget.signal,
      report: async () => budget.abort(new Error("spent")),
    });
    const agent = sh(`echo '{"usd": 2, "inputTokens": 10}' >> "$SPARLOOP_USAGE"; sleep 600`);
    await expect(agent.run(task)).rejects.toThrow("spent");
    expect(spent()).toMatchObject({ usd: 2, inputTokens: 10, calls: 1 });
  });

  it("counts missing or misspelt usage as unpriced, never as free", async () => {
    const silent = countingTask();
    await sh(ANSWER).run(silent.task);
    expect(silent.spent().unpricedCalls).toBe(1);

    const misspelt = countingTask();
    await sh(`printf '{"dollars": 2}' > "$SPARLOOP_USAGE"; ${ANSWER}`).run(misspelt.task);
    expect(misspelt.spent().unpricedCalls).toBe(1);
    expect(misspelt.events).toContainEqual({ type: "notice", message: expect.stringContaining("dollars") });
  });

  it("runs a reader in an empty folder, without this process's keys, and removes the folder", async () => {
    vi.stubEnv("SOME_API_KEY", "made-up");
    const { task, events } = countingTask({ workdir: process.cwd() });
    await sh(`echo "$PWD|$(ls -A)|$SOME_API_KEY|$SPARLOOP_STEP"; ${ANSWER}`).run(task);
    const [folder, ...rest] = events
      .flatMap((event) => (event.type === "text" ? event.text : []))
      .join("")
      .split("|");
    expect(rest).toEqual(["", "", "judge\n"]);
    expect(existsSync(folder)).toBe(false);
  });

  it("says so when the generator runs outside the sandbox", async () => {
    const workdir = scratch();
    const { task, events } = countingTask({ workdir, shell: { isolation: "sandbox" } as Shell });
    await sh(`touch made; ${ANSWER}`, { sandbox: false }).run(task);
    expect(existsSync(join(workdir, "made"))).toBe(true);
    expect(events).toContainEqual({ type: "isolation", isolation: "none" });
  });

  it("refuses a misspelt option", () => {
    expect(() => sh("", { timeout: 5 } as object)).toThrow(/command\(\).*"timeout"/s);
  });

  it("knows before the run what is missing, what is secret and that it has no prices", async () => {
    await expect(command({ command: "my-agent --fast" }).prepare?.()).rejects.toThrow(/not on PATH.*`args`/);
    const env = { MY_API_KEY: "made-up-key", MAX_TOKENS: "100000000", MODE: "thorough", UNSET_KEY: undefined };
    expect(await sh("", { env }).prepare?.()).toEqual({ priced: false, secrets: ["made-up-key"] });
  });

  it("names the password of a proxy that it inherits", async () => {
    onTestFinished(() => void vi.unstubAllEnvs());
    vi.stubEnv("HTTPS_PROXY", "http://me:made-up-password@127.0.0.1:1");
    expect((await sh("").prepare?.())?.secrets).toContain("made-up-password");
  });
});
