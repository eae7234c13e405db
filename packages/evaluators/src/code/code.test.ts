import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { folderWith, lacking } from "../../test/project";
import { startTarget } from "../../test/target";
import { createChecker } from "../checks/checker";
import { code } from "./code";

const checker = createChecker([code()]);
const SHOUT = `
  const fs = require("node:fs");
  const [command, input, output] = process.argv.slice(2);
  if (command === "args") console.log(JSON.stringify(process.argv.slice(3)));
  else if (command === "link") fs.symlinkSync(__filename, input);
  else {
    const text = fs.readFileSync(input ?? 0, "utf8").toUpperCase();
    output ? fs.writeFileSync(output, text) : console.log(text);
  }`;

async function open(program?: string, files = {}) {
  const manifest = JSON.stringify({ scripts: { start: "node bin/cli.js" } });
  const workdir = folderWith({ "bin/cli.js": SHOUT, "package.json": manifest, "args/.keep": "", ...files });
  const target = await startTarget(undefined, { workdir, app: { config: { program } } });
  return { target, session: checker.open(target) };
}

describe("run", () => {
  test("runs in the checkout with the app's environment, and says what it saw", async () => {
    const { session, target } = await open();
    const outcome = await session.run({
      do: "run",
      command: 'ls bin; echo "$DATA_DIR"; cat >&2',
      stdin: "piped",
      expect: { stdout: `cli.js\n${target.app.env.DATA_DIR}`, stderr: "piped" },
    });
    expect(outcome.failure).toBeUndefined();
    expect(outcome.observed).toContain("exit code 0\nstdout:\ncli.js");
  });

  test("the last line break may be written out or left off", async () => {
    const { session } = await open();
    const failure = async (stdout) => (await session.run({ do: "run", command: "echo 3", expect: { stdout } })).failure;
    for (const stdout of ["3", "3\n", 3, { matches: "^3$" }, { matches: "^3\\n$" }, { contains: "3\n" }]) {
      expect(await failure(stdout)).toBeUndefined();
    }
    expect(await failure("4")).toContain('stdout: expected "4", saw "3"');
  });

  test.each([
    [{ command: "echo broke >&2; exit 3" }, /exit code: expected 0, saw 3.*broke/s],
    [{ command: "echo hello", expect: { json: { "$.a": 1 } } }, /expected JSON on stdout/],
    [{ command: "echo '{\"a\": 2}'", expect: { json: { "$.a": 1 } } }, /\$\.a: expected 1, saw 2/],
    [{ command: "sleep 60", timeoutMs: 100, expect: { exitCode: { not: 0 } } }, /limit of 100 ms/],
    [{ command: "yes", expect: { exitCode: { not: 0 } } }, /more than the output limit/],
  ])("fails on %j", async (step, failure) => {
    const { session } = await open();
    expect((await session.run({ do: "run", ...step })).failure).toMatch(failure);
  });

  test("a value that the app gave stays text in a later command", async () => {
    const name = "x'; touch made; echo \"$(touch made)";
    const { session, target } = await open(undefined, { "item.json": JSON.stringify({ name }) });
    await session.run({ do: "run", command: "cat item.json", save: { name: "$.name" } });
    for (const command of ["printf %s {{name}}", 'printf %s "{{name}}"', "printf %s '{{name}}'"]) {
      expect((await session.run({ do: "run", command, expect: { stdout: "{{name}}" } })).failure).toBeUndefined();
    }
    expect(existsSync(join(target.workdir, "made"))).toBe(false);
  });
});

describe.each(["node bin/cli.js", "npm start --silent --"])("invoke, with %s", (program) => {
  test("arguments name the check's own files, which last until it ends", async () => {
    const { session, target } = await open(program);
    const first = await session.run({
      do: "invoke",
      files: { "in/package.json": "quiet" },
      args: ["shout", "in/package.json", "out.txt"],
      expect: { files: { "out.txt": "QUIET", "other.txt": { exists: false } } },
    });
    expect(first.failure).toBeUndefined();
    const second = await session.run({
      do: "invoke",
      args: ["shout", "out.txt"],
      expect: { files: { "out.txt": "no" } },
    });
    expect(second).toMatchObject({
      observed: expect.stringContaining("QUIET"),
      failure: expect.stringContaining("out.txt"),
    });
    await session.close();
    expect(readdirSync(target.app.env.DATA_DIR)).toEqual([]);
    expect(existsSync(join(target.workdir, "out.txt"))).toBe(false);
  });

  test("no shell reads the arguments", async () => {
    const { session } = await open(program);
    const args = ["a b", "$HOME", "'; echo no", "*", "/", ""];
    const outcome = await session.run({ do: "invoke", args: ["args", ...args], expect: { json: { $: args } } });
    expect(outcome.failure).toBeUndefined();
  });

  test("arguments cannot name the source", async () => {
    const { session, target } = await open(program);
    const source = join(target.workdir, "bin/cli.js");
    for (const path of ["bin/cli.js", source, `--file=${source}`, `../../../../../..${source}`]) {
      const outcome = await session
        .run({ do: "invoke", args: ["shout", path] })
        .catch((error) => ({ failure: error.message }));
      expect(outcome.failure).toMatch(/ENOENT|the program's own files/);
      expect(outcome.failure).not.toContain("PROCESS.ARGV");
    }
  });
});

describe("invoke", () => {
  test("a symlink that the program left leads neither reading nor writing to the source", async () => {
    const { session, target } = await open("node bin/cli.js");
    await session.run({ do: "invoke", args: ["link", "a.txt"] });
    await expect(session.run({ do: "invoke", args: ["shout", "a.txt"] })).rejects.toThrow("own files");
    const read = await session.run({ do: "invoke", args: ["args"], expect: { files: { "a.txt": "" } } });
    expect(read.failure).toContain("saw nothing");
    await session.run({ do: "invoke", args: ["args"], files: { "a.txt": "new" } });
    expect(readFileSync(join(target.workdir, "bin/cli.js"), "utf8")).toBe(SHOUT);
  });

  test("refuses a file outside its folder, and an app with no program", async () => {
    const { session } = await open();
    await expect(session.run({ do: "invoke", files: { "../a": "" } })).rejects.toThrow("relative path");
    await expect(session.run({ do: "invoke" })).rejects.toThrow("app.program");
  });

  const python = execFileSync("sh", ["-c", "command -v python3 || true"], { encoding: "utf8" });
  test.skipIf(lacking(python))("runs a Python module (needs python3)", async () => {
    const main = "import sys; print(len(open(sys.argv[1]).read()))";
    const { session } = await open("python3 -m tool", { "tool/__main__.py": main });
    const outcome = await session.run({ do: "invoke", files: { a: "four" }, args: ["a"], expect: { stdout: "4" } });
    expect(outcome.failure).toBeUndefined();
  });
});
