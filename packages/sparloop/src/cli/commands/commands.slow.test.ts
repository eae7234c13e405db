import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fakeAgent } from "@sparloop/agents";
import { api } from "@sparloop/evaluators";
import { Command } from "commander";
import { expect, onTestFinished, test, vi } from "vitest";
import { APP, builds, CONTRACT, git, notesServer, scratch } from "../../../test/notes-app";
import { acceptCommand } from "./accept";
import { batchCommand } from "./batch";
import { doctorCommand } from "./doctor";
import { learnCommand } from "./learn";
import { pickCommand } from "./pick";
import { resumeCommand, runCommand } from "./run";
import { verifyCommand } from "./verify";

const RUN = ["run", "Notes", "--dir", "app", "--contract", "contract.json", "--start", APP.start];
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Goes into a new folder with a contract and a config, and gives the command line, which resolves to its JSON. */
function enter(config) {
  const [dir, before] = [scratch(), process.cwd()];
  const listening = SIGNALS.flatMap((name) => process.listeners(name));
  process.chdir(dir);
  vi.stubGlobal("config", { evaluators: [api()], sandbox: false, memory: false, ...config });
  writeFileSync("sparloop.config.ts", "export default globalThis.config;");
  writeFileSync("contract.json", JSON.stringify(CONTRACT));
  const write = vi.spyOn(process.stdout, "write").mockReturnValue(true);
  vi.spyOn(process.stderr, "write").mockReturnValue(true);
  onTestFinished(() => {
    vi.restoreAllMocks();
    process.chdir(before);
    process.exitCode = undefined;
    for (const name of SIGNALS) {
      for (const added of process.listeners(name).filter((one) => !listening.includes(one))) process.off(name, added);
    }
  });
  return async (...args) => {
    const program = new Command();
    for (const command of [
      runCommand,
      resumeCommand,
      verifyCommand,
      acceptCommand,
      pickCommand,
      batchCommand,
      doctorCommand,
      learnCommand,
    ])
      program.addCommand(command());
    await program.parseAsync([...args, "--json"], { from: "user" });
    return JSON.parse(write.mock.lastCall[0]);
  };
}

test("a resume from another folder has the config that the run found beside it", async () => {
  const write = builds({});
  const faults = [new Error("The provider is away.")];
  const build = (task, call) => (faults.length > 0 ? Promise.reject(faults.pop()) : write(task, call));
  const cli = enter({ agent: fakeAgent({ build }), limits: { attempts: 1 } });
  expect(await cli(...RUN)).toMatchObject({ status: "stopped" });
  process.chdir("app");
  expect(await cli("resume")).toMatchObject({ status: "passed" });
});

test("--stop-at-spec is refused where no spec would wait, so that nothing is built unasked", async () => {
  const agent = fakeAgent({ plan: () => Promise.reject(new Error("The provider is away.")), build: builds({}) });
  const cli = enter({ agent, limits: { attempts: 1 } });
  await expect(cli(...RUN, "--stop-at-spec")).rejects.toThrow(/--stop-at-spec.*contract/);
  const unasked = ["run", "Notes", "--run-id", "one", "--start", APP.start];
  await cli(...unasked, "--yes");
  await expect(cli("resume", "--stop-at-spec")).rejects.toThrow(/--stop-at-spec.*"one"/);
  await expect(cli(...unasked, "--stop-at-spec")).rejects.toThrow(/--stop-at-spec.*"one"/);
  expect(agent.calls).toHaveLength(1);
});

test("a spec that waits is built only with --yes", async () => {
  const features = [{ id: "notes", title: "Notes", description: "Notes." }];
  const sprints = [{ title: "Notes", goal: "Notes.", features: ["notes"] }];
  const plan = () => ({ title: "Notes", text: "Notes.", features, sprints, pages: false, app: APP });
  const cli = enter({
    agent: fakeAgent({ plan, propose: () => Promise.reject(new Error("Approved.")) }),
    limits: { attempts: 1 },
  });
  const run = ["run", "Notes", "--run-id", "one", "--start", APP.start];
  for (const args of [[...run, "--stop-at-spec"], ["resume"], run]) expect((await cli(...args)).status).toBe("waiting");
  expect((await cli(...run, "--yes")).message).toContain("Approved.");
});

test.each(["--contract", "--spec"])("an empty %s, as an unset variable gives, is not left out", async (flag) => {
  const cli = enter({ agent: fakeAgent(), limits: { attempts: 1 } });
  await expect(cli("run", "Notes", "--start", APP.start, flag, "")).rejects.toThrow(`${flag} is empty`);
});

test("a file that cannot be read or written is bad input, and is named", async () => {
  const cli = enter({ agent: fakeAgent() });
  mkdirSync("docs");
  symlinkSync("gone.md", join("docs", "spec.md"));
  const misuse = (text) => ({ code: "misuse", message: expect.stringContaining(text) });
  await expect(cli("run", "Notes", "--spec", "docs")).rejects.toMatchObject(misuse("spec.md cannot be read"));
  await expect(cli("verify", "contract.json", "--start", "false", "--junit", "docs")).rejects.toMatchObject(
    misuse("docs cannot be written"),
  );
});

test("a verify that is stopped still prints its JSON document", async () => {
  const prepare = async () => void process.listeners("SIGHUP").at(-1)("SIGHUP");
  const cli = enter({ evaluators: [api(), { name: "stops", prepare }] });
  expect(await cli("verify", "contract.json", "--start", "sleep 600")).toEqual({
    passed: false,
    error: "Stopped before every check had run.",
  });
});

test("an app that reads its .env runs with --env-file, which a resume remembers", async () => {
  const source = `process.loadEnvFile(); if (process.env.TOKEN.length !== 12) process.exit(1); ${notesServer()}`;
  const faults = [new Error("The provider is away.")];
  const build = (task, call) => (faults.length > 0 ? Promise.reject(faults.pop()) : builds({ source })(task, call));
  const cli = enter({ agent: fakeAgent({ build }), limits: { attempts: 1, rounds: 1 } });
  mkdirSync("app");
  writeFileSync("app/.env", '\uFEFFexport TOKEN="tok #4f9a27c"\r\n# Ours\r\nPORT=1\r\n');
  writeFileSync("app/README.md", "Notes");
  await expect(cli(...RUN, "--env-file", "contract.json")).rejects.toThrow("contract.json is not an env file");
  expect(await cli(...RUN, "--env-file", "app/.env")).toMatchObject({ status: "stopped" });
  expect(await cli("resume", "--dir", "app")).toMatchObject({ status: "passed" });
});

test("--from builds on a result that is not merged, and accept takes both into the checkout", async () => {
  const warnings = [];
  const onEvent = ({ type, message }) => type === "warning" && warnings.push(message);
  const build = builds({ mark: "one" }, { mark: "two" }, { mark: "three" }, { persists: false });
  const cli = enter({ agent: fakeAgent({ build }), limits: { rounds: 1 }, onEvent });
  const again = ["run", "More", "--contract", "contract.json", "--start", APP.start];
  const first = await cli("run", "Notes", ...again.slice(2));
  await expect(cli(...again, "--from", "none")).rejects.toThrow('no run "none"');
  const second = await cli(...again, "--from");
  const third = await cli(...again, "--from", second.runId);
  expect(third.workdir).toBe(join(process.cwd(), "sparloop-notes.sparloop", third.runId));
  expect(git(third.workdir, "merge-base", second.commit, third.commit)).toBe(second.commit);
  expect(warnings.join()).not.toContain("not merged");

  await cli(...again, "--dir", "sparloop-notes");
  expect(warnings.join()).toMatch(new RegExp(`not merged.*${third.runId}`));
  await expect(cli("accept")).rejects.toThrow("has not passed");
  expect(await cli("accept", third.runId, "--squash")).toMatchObject({ how: "squash" });
  expect(readFileSync("sparloop-notes/server.cjs", "utf8")).toContain("// three");

  git("sparloop-notes", "switch", "--quiet", "--create", "mine");
  await expect(cli("pick", "1", "--run", first.runId)).rejects.toThrow("git switch main");
});

test("a batch's report names what failed, and links to the report of the run", async () => {
  const cli = enter({ agent: fakeAgent({ build: builds({ persists: false }) }), limits: { rounds: 1 } });
  writeFileSync("jobs.jsonl", JSON.stringify({ id: "notes", prompt: "Notes", contract: CONTRACT, app: APP }));
  const page = readFileSync((await cli("batch", "jobs.jsonl")).report, "utf8");
  const [, href] = /<a class="failed" href="(.+?)"/.exec(page);
  expect(page).toContain(">keeps<");
  expect(readFileSync(join("jobs-batch", href), "utf8")).toContain("A note survives a restart.");
});

test("doctor names every key that is missing, each once", async () => {
  for (const name of ["OPENAI_API_KEY", "GOOGLE_GENERATIVE_AI_API_KEY"]) vi.stubEnv(name, "");
  onTestFinished(() => void vi.unstubAllEnvs());
  const { checks } = await enter({})("doctor", "--model", "openai/a", "--model", "evaluator=google/b");
  expect(checks.filter(({ name }) => name === "credentials")).toMatchObject([
    { ok: false, detail: expect.stringContaining("OPENAI_API_KEY") },
    { ok: false, detail: expect.stringContaining("GOOGLE_GENERATIVE_AI_API_KEY") },
  ]);
});

test("Node, started as the command's first line says, leaves --env-file to the command", () => {
  const [firstLine] = readFileSync(new URL("../main.ts", import.meta.url), "utf8").split("\n");
  const [command, env] = ["command.js", "app.env"].map((name) => join(scratch(), name));
  writeFileSync(command, `${firstLine}\nconsole.log(process.title);`, { mode: 0o755 });
  writeFileSync(env, "NODE_OPTIONS=--title=obeyed");
  for (const file of [env, "missing.env"]) expect(String(execFileSync(command, ["--env-file", file]))).toBe("node\n");
});

test("learn keeps to the config's limits, and tells its listener", async () => {
  const agent = fakeAgent({ learn: () => Promise.reject(new Error("The provider is away.")) });
  const onEvent = vi.fn();
  const cli = enter({ agent, onEvent, limits: { attempts: 1 } });
  mkdirSync("app");
  writeFileSync("app/server.cjs", notesServer({}));
  git("app", "init");
  git("app", "add", ".");
  git("app", "commit", "-m", "Notes");
  expect(await cli("learn", "--dir", "app")).toMatchObject({ status: "stopped", limits: { attempts: 1 } });
  expect(onEvent).toHaveBeenCalledWith(expect.objectContaining({ type: "run.ended" }));
});
