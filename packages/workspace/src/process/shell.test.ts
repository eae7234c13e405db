import { execFileSync, spawn } from "node:child_process";
import { randomInt } from "node:crypto";
import { join } from "node:path";
import { beforeEach, describe, expect, onTestFinished, test } from "vitest";
import { needsSandbox, open, tempDir } from "../../test/fixtures";
import { startWrapped } from "../sandbox/outer-program";
import { OUTPUT_LIMIT } from "./output";
import { createShell } from "./shell";

/** A command that leaves three sleepers behind, each harder to find than the last, and a way to count them. */
function sleepers() {
  const sleep = `sleep 300.${randomInt(1e9)}`;
  const detach = (env) =>
    `node -e 'child_process.spawn("/bin/sleep", ["${sleep.slice(6)}"], { detached: true, stdio: "ignore", env: ${env} }).unref()'`;
  const lines = () => execFileSync("ps", ["-axo", "args="], { encoding: "utf8" }).split("\n");
  return {
    command: `${sleep} & ${detach("process.env")}; ${detach(process.platform === "linux" ? "{}" : "process.env")}`,
    count: () => lines().filter((line) => line.replace("/bin/", "") === sleep).length,
  };
}
const patiently = { timeout: 60_000 };

describe.for([true, false])("with sandbox: %s", (sandbox) => {
  beforeEach((context) => needsSandbox(context, sandbox));

  test("a command gets its input and environment, and 200 KB of it arrive whole", async () => {
    const { shell } = (await open({ sandbox })).working;
    expect(shell.isolation).toBe(sandbox ? "sandbox" : "none");
    const result = await shell.run("cat /dev/stdin; echo $A > /dev/stderr; exit 3", { stdin: "é", env: { A: "a b" } });
    expect(result).toEqual({ exitCode: 3, stdout: "é", stderr: "a b\n", timedOut: false, overflowed: false });
    const long = "x".repeat(200_000);
    expect((await shell.run(`cat <<'END'\n${long}\nEND`)).stdout).toBe(`${long}\n`);
  });

  test("endless output and endless waiting are ended", async () => {
    const { shell } = (await open({ sandbox })).working;
    const flood = await shell.run("yes");
    expect([flood.overflowed, flood.exitCode]).toEqual([true, null]);
    expect(flood.stdout.length).toBeLessThan(OUTPUT_LIMIT + 2 ** 20);
    expect(await shell.run("sleep 300", { timeoutMs: 50 })).toMatchObject({ timedOut: true, exitCode: null });
  });

  test("no descendant outlives a command, an abort or endProcesses", async () => {
    const workspace = await open({ sandbox });
    const { shell } = workspace.working;
    const { command, count } = sleepers();
    expect((await shell.run(command)).exitCode).toBe(0);
    expect(count()).toBe(0);

    const controller = new AbortController();
    const aborted = shell.run(`${command}; wait`, { signal: controller.signal });
    await expect.poll(count, patiently).toBe(3);
    controller.abort(new Error("enough"));
    await expect(aborted).rejects.toThrow("enough");
    expect(count()).toBe(0);

    const program = await shell.spawn("sh", ["-c", `${command}; wait`]);
    await expect.poll(count, patiently).toBe(3);
    await workspace.endProcesses();
    expect([count(), await program.exited]).toEqual([0, null]);
  });

  test("no descendant outlives a SIGKILL of the harness", async () => {
    const { command, count } = sleepers();
    const dir = join(tempDir(), "app");
    const script = join(import.meta.dirname, "../../test/doomed-harness.ts");
    const harness = spawn(process.execPath, ["--import", "tsx", script, dir, String(sandbox), `${command}; wait`]);
    onTestFinished(() => harness.kill("SIGKILL"));
    await expect.poll(count, patiently).toBe(3);
    harness.kill("SIGKILL");
    await expect.poll(count, patiently).toBe(0);
    expect(await (await open({ dir, sandbox })).bash("echo resumed")).toBe("resumed");
  });

  test("a program is spoken to over its streams, with arguments that no shell reads", async () => {
    const { shell } = (await open({ sandbox })).working;
    const program = await shell.spawn("sh", ["-c", 'cat; printf %s "$0"', "$HOME; *"]);
    const writer = program.stdin.getWriter();
    await writer.write(new TextEncoder().encode("hello "));
    await writer.close();
    expect(await new Response(program.stdout).text()).toBe("hello $HOME; *");
    expect(await program.exited).toBe(0);
  });
});

test("variables that steer the loader or a shell reach the command, and not the program that confines it", async () => {
  const start = (command) => startWrapped(["/bin/sh", "-c", 'env >&2; exec "$@"', "sh"], command, false);
  const env = { LD_LIBRARY_PATH: "/given", SHELLOPTS: "noglob", BASHOPTS: "dotglob", PS4: "given" };
  const shell = createShell({ cwd: "/", env: { PATH: process.env.PATH }, sandbox: { open: async () => ({ start }) } });
  const { stdout, stderr } = await shell.run("echo $LD_LIBRARY_PATH", { env });
  expect(stdout).toBe("/given\n");
  for (const name of Object.keys(env)) expect(stderr).not.toContain(`${name}=`);
});
