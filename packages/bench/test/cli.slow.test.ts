import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { APP, CONTRACT, git, LIST, notesServer, POST } from "../../sparloop/test/notes-app";
import { CLI, execute, ROOT, temporaryFolder } from "./built";

const PLAN = {
  title: "Notes \u001b[2J",
  text: "Notes.",
  features: [{ id: "post", title: "Posting", description: "Notes are posted." }],
  sprints: [{ title: "Posting", goal: "Post.", features: ["post"] }],
  pages: false,
  app: APP,
};

/** A config whose generator gets it right in round 2, costs $1 a build, and hangs while `HANG` is set. */
const CONFIG = `
import { defineConfig } from ${JSON.stringify(join(ROOT, "dist/index.js"))};
import { api } from ${JSON.stringify(join(ROOT, "dist/evaluators.js"))};
import { fakeAgent } from ${JSON.stringify(join(ROOT, "dist/testing.js"))};
const versions: string[] = ${JSON.stringify([notesServer({ persists: false }), notesServer()])};
export default defineConfig({
  evaluators: [api()],
  sandbox: false,
  agent: fakeAgent({
    plan: ({ prompt }) => ({ ...${JSON.stringify(PLAN)}, ...(prompt.includes("Call it Jot") && { title: "Jot" }), ...(prompt.includes("<spec>") && { text: undefined }) }),
    propose: () => ({ criteria: [{ ...${JSON.stringify(CONTRACT.criteria[0])}, features: ["post"] }] }),
    review: () => ({ agreed: true }),
    async build(task, call) {
      if (process.env.HANG) await call("bash", { command: "sleep 600" });
      await call("write", { path: "server.cjs", content: versions[task.prompt.includes("round 1 of") ? 0 : 1] });
      await task.report({ type: "usage", usd: 1, inputTokens: 1, outputTokens: 1 });
      return { summary: "" };
    },
  }),
});`;

/** A folder with these files, and the command line in it. */
function folder(files = { "sparloop.config.ts": CONFIG, "contract.json": JSON.stringify(CONTRACT) }) {
  const [dir, remove] = temporaryFolder();
  onTestFinished(remove);
  const write = (path, text) => {
    mkdirSync(dirname(join(dir, path)), { recursive: true });
    writeFileSync(join(dir, path), text);
  };
  for (const [path, text] of Object.entries(files)) write(path, text);
  const cli = (args, { env, cwd = "." } = {}) =>
    execute(process.execPath, [CLI, ...args], { cwd: join(dir, cwd), env });
  const json = async (...args) => {
    const { code, stdout } = await cli([...args, "--json"]);
    return { code, ...JSON.parse(stdout) };
  };
  return { dir, cli, json, write, read: (path) => readFileSync(join(dir, path), "utf8") };
}

async function printed(stream, pattern) {
  for (let text = ""; ; ) {
    text += (await once(stream, "data"))[0];
    if (pattern.test(text)) return text.match(pattern)[0];
  }
}

const WITH_CONTRACT = ["--contract", "contract.json", "--start", APP.start];

test("a spec is shown, revised and built; a budget stops it; and its rounds can be listed, served, picked and exported", async () => {
  const { cli, json, read } = folder();
  const planned = await cli(["run", "Some notes", "--stop-at-spec"]);
  expect(planned).toMatchObject({
    code: 3,
    stdout: expect.stringContaining("\nPosting (post)\n"),
    stderr: expect.stringContaining("budget: $100"),
  });
  expect(planned.stdout + planned.stderr).not.toContain("\u001b");
  expect(await json("resume", "--revise", "Call it Jot", "--stop-at-spec")).toMatchObject({
    code: 3,
    spec: { title: "Jot" },
  });

  const poor = await cli(["resume", "--yes", "--budget", "1"]);
  expect(poor).toMatchObject({
    code: 3,
    stdout: expect.stringContaining("cli.js resume --dir sparloop-some-notes --budget 2"),
  });
  expect(await json("resume", "--budget", "$5")).toMatchObject({ code: 0, status: "passed", usage: { usd: 2 } });
  expect(await json("resume", "--revise", "Too late")).toMatchObject({
    code: 2,
    error: expect.stringContaining("no spec that waits"),
  });
  expect((await cli(["runs"])).stdout).toMatch(/passed +2 .*\$2\.00 +Some notes/);

  const serving = cli(["serve"]);
  const url = await printed(serving.child.stdout, /http:\/\/[\w.]+:\d+/);
  expect(await (await fetch(`${url}/notes`)).json()).toEqual([]);
  serving.child.kill("SIGINT");
  expect((await serving).code).toBe(0);
  await expect(fetch(url)).rejects.toThrow();

  expect(await json("pick", "1")).toMatchObject({ code: 0, round: 1, passed: false });
  expect(read("sparloop-some-notes/server.cjs")).toBe(notesServer({ persists: false }));
  expect((await cli(["pick", "7"])).stderr).toContain("sprint 1 has 2");
  expect((await json("export")).files).toContainEqual(
    expect.stringMatching(/sparloop-some-notes\/e2e\/playwright\.config/),
  );
  expect(await json("export")).toMatchObject({ code: 2, error: expect.stringContaining("--force") });
});

test("Ctrl-C ends a run as stopped, resume finishes it, and clean removes only what the run made", async () => {
  const { dir, cli, json, write } = folder();
  write("repo/README.md", "Mine.");
  for (const args of [
    ["init", "-q"],
    ["add", "."],
    ["commit", "-qm", "Start"],
  ])
    git(join(dir, "repo"), ...args);
  const running = cli(["run", "Notes", "--dir", "repo", ...WITH_CONTRACT, "--json"], { env: { HANG: "1" } });
  await printed(running.child.stderr, /building/);
  expect((await cli(["runs", "--dir", "repo"])).stdout).toMatch(/ running /);
  running.child.kill("SIGINT");
  const { code, stdout } = await running;
  expect([code, JSON.parse(stdout).reason]).toEqual([3, "aborted"]);
  expect((await json("clean", "--dir", "repo")).removed).toEqual([]);

  const { status, workdir, branch } = await json("resume", "--dir", "repo");
  write("repo.sparloop/mine.txt", "Mine.");
  expect([status, (await json("clean", "--dir", "repo")).removed]).toEqual(["passed", [workdir]]);
  expect(await json("clean", "--dir", "repo", "--all")).toMatchObject({
    code: 2,
    error: expect.stringContaining("--yes"),
  });
  await json("clean", "--dir", "repo", "--all", "--yes");
  expect((await cli(["runs", "--dir", "repo"])).stdout).toContain("no runs");
  expect(existsSync(join(dir, "repo.sparloop/mine.txt"))).toBe(true);
  expect(git(join(dir, "repo"), "ls-tree", "--name-only", branch)).toBe(".sparloop\nREADME.md\nserver.cjs");
});

test("a killed run is listed as unfinished, and the same command with its --run-id goes on with it", async () => {
  const { cli, json } = folder();
  const command = ["run", "Notes", "--run-id", "one", ...WITH_CONTRACT];
  const running = cli(command, { env: { HANG: "1" } });
  await printed(running.child.stderr, /building/);
  running.child.kill("SIGKILL");
  await running;
  expect((await cli(["runs"])).stdout).toMatch(/one +unfinished /);
  expect(await json(...command)).toMatchObject({ status: "passed", workdir: expect.stringMatching(/sparloop-notes$/) });
});

test("a failed run exits with 1, and a config that appears in its folder is not loaded", async () => {
  const { cli, write } = folder();
  const failed = await cli(["run", "Notes", "--dir", "app", ...WITH_CONTRACT, "--rounds", "1"]);
  expect(failed).toMatchObject({ code: 1, stdout: expect.stringMatching(/✗ keeps: step 3/) });
  write("app/sparloop.config.js", 'throw new Error("PLANTED");');
  expect(await cli(["runs"], { cwd: "app" })).toMatchObject({
    code: 0,
    stderr: expect.stringContaining("is not loaded"),
  });
  expect((await cli(["runs", "--config", "sparloop.config.js"], { cwd: "app" })).stderr).toContain("PLANTED");
});

test("a folder of documents reaches the planner as text, however they were saved", async () => {
  const { json, write } = folder();
  write("specs/requirements.md", "\ufeffMust post.\r\nMust list.\r\n");
  write("specs/more/prd.json", '{"a":1}');
  write("specs/mock.png", Buffer.from([0x89, 0xff]));
  const { spec } = await json("run", "Notes", "--spec", "specs", "--stop-at-spec");
  expect(spec.text).toBe('===== more/prd.json =====\n{"a":1}\n\n===== requirements.md =====\nMust post.\nMust list.\n');
});

test("verify exits with 0, 1 or 3, and writes JUnit", async () => {
  const posts = { id: "posts", description: "Posts.", checks: [{ steps: [POST, LIST] }] };
  const { cli, json, read } = folder({
    "server.cjs": notesServer({ persists: false }),
    "good.json": JSON.stringify({ criteria: [posts] }),
    "bad.json": JSON.stringify(CONTRACT),
    "judged.json": JSON.stringify({ criteria: [posts, { id: "look", description: "Good." }] }),
  });
  const verify = (file, ...flags) => json("verify", file, "--start", APP.start, ...flags);
  expect(await verify("good.json")).toMatchObject({
    code: 0,
    passed: true,
    criteria: [{ id: "posts", status: "passed" }],
  });
  expect(await verify("bad.json", "--junit", "out/junit.xml")).toMatchObject({
    code: 1,
    passed: false,
    criteria: [{ status: "failed" }],
  });
  expect(read("out/junit.xml")).toContain('failures="1"');
  expect((await cli(["verify", "good.json", "--start", "exit 1"])).stdout).toContain("1 failed, 1 could not be tried.");
  expect(await verify("judged.json")).toMatchObject({
    code: 3,
    passed: false,
    criteria: [{ status: "passed" }, { status: "skipped" }],
  });
});

test.each([
  [["run", "Notes"], /ANTHROPIC_API_KEY/],
  [["run", "Notes", "--budget", "lots"], /--budget.*number above 0/],
  [["run", "Notes", "--model", "judge=x"], /no role "judge"/],
  [["run", "Notes", "--model", "openai/gpt-5"], /OPENAI_API_KEY|npm install @ai-sdk\/openai/],
  [["run", "Notes", "--spec", "gone.md"], /gone\.md.*no such file/],
  [["verify", "typo.yaml", "--start", "true"], /typo\.yaml:6: criterion "a", step 1: unknown key "pth"/],
  [["recall", "search", "x", "--limit", "many"], /--limit.*whole number/],
  [["doctor", "--live"], /spends money.*--yes/],
  [["doctor", "--stack", "nod"], /--stack.*choices are/],
  [["resume"], /no run in this folder/],
])("%j exits with 2, and says why", async (args, message) => {
  const { cli } = folder({
    "typo.yaml":
      "criteria:\n- id: a\n  description: A.\n  checks:\n  - steps:\n    - { do: request, pth: /, expect: { status: 200 } }\n",
  });
  expect(await cli(args[0] === "run" ? [...args, "--no-sandbox"] : args)).toMatchObject({
    code: 2,
    stdout: "",
    stderr: expect.stringMatching(message),
  });
});

test("with no sandbox a run needs --no-sandbox, and doctor names what is missing without asking", async () => {
  const { cli, dir, write } = folder({});
  write("bin/bwrap", "#!/bin/sh\nexit 1\n");
  await execute("chmod", ["+x", join(dir, "bin/bwrap")]);
  const env = { PATH: `${join(dir, "bin")}:${process.env.PATH}`, CI: "1" };
  expect(await cli(["run", "Notes", "--yes"], { env })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("pass --no-sandbox"),
  });
  const doctor = await cli(["doctor", "--fix"], { env });
  expect(doctor).toMatchObject({ code: 1, stdout: expect.stringMatching(/✓ git.*✗ sandbox.*✗ credentials/s) });
  expect(doctor.stdout).not.toContain("apt-get");
});
