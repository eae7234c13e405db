import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { mkdir, mkdtemp, writeFile } from "node:fs/promises";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { openLoopback, realPath, remove, serveLoopback } from "@sparloop/system";
import { freePort } from "../app/ports";
import { keepTail } from "../process/output";
import { createShell, type JobShell } from "../process/shell";
import type { Sandbox } from "./sandbox";
import { findToolchains } from "./toolchains";

/** What a case is given: a shell in `dir/work`. Beside that, `docs` may be read and `outside` is not named at all. */
interface Subject {
  shell: JobShell;
  dir: string;
  /** Starts a server on this machine's loopback, which lasts for the case, and gives its port. */
  serve(): Promise<number>;
}

const PATIENCE_MS = 60_000;
const FOLDERS = ["work", "work/hidden", "work/fixed", "docs", "outside", "tmp"];

/** A descendant that leaves its process group and its parent, and goes on writing to the file `beats`. */
const RUNAWAY =
  "(set -m; while :; do echo >> beats; sleep 0.05; done &) >/dev/null 2>&1; until [ -s beats ]; do :; done";

async function until(what: string, holds: () => boolean | Promise<boolean>): Promise<void> {
  for (const deadline = Date.now() + PATIENCE_MS; !(await holds()); await sleep(20)) {
    assert.ok(Date.now() < deadline, `it never came to be that ${what}`);
  }
}

async function assertEnded(dir: string): Promise<void> {
  const beats = (): number => readFileSync(join(dir, "work/beats")).length;
  const before = beats();
  await sleep(300);
  assert.equal(beats(), before, "a descendant is still running");
}

const CASES: Record<string, (subject: Subject) => Promise<void>> = {
  async "a command gets its folder, input and variables, and gives its output and exit code"({ shell, dir }) {
    const env = { TEXT: "two\nlines, 'quoted' $HOME" };
    const result = await shell.run('pwd; cat; printf %s "$TEXT" >&2; exit 3', { stdin: "é", env });
    assert.deepEqual([result.stdout, result.stderr, result.exitCode], [`${dir}/work\né`, env.TEXT, 3]);
  },

  async "a command line may be longer than an argument"({ shell }) {
    const long = "x".repeat(300_000);
    assert.ok((await shell.run(`echo ${long}`)).stdout === `${long}\n`);
  },

  async "a program is spoken to over its streams"({ shell }) {
    const program = await shell.spawn("/bin/sh", ["-c", 'read -r line; printf %s "$line $0"', "$HOME; *"]);
    await program.stdin.getWriter().write(Buffer.from("hello\n"));
    assert.equal(await new Response(program.stdout).text(), "hello $HOME; *");
  },

  async "only what is readable or writable, and not hidden, can be read"({ shell, dir }) {
    const { stdout } = await shell.run(`cat file hidden/file ${dir}/docs/file ${dir}/outside/file`);
    assert.equal(stdout, "work\ndocs\n");
  },

  async "only what is writable can be written"({ shell, dir }) {
    await shell.run(`for folder in ${FOLDERS.join(" ")}; do echo > ${dir}/$folder/new; done`);
    const written = FOLDERS.filter((folder) => existsSync(join(dir, folder, "new")));
    assert.deepEqual(written, ["work", "tmp"]);
  },

  async "only the machine's ports that were granted can be reached"({ shell, serve }) {
    const [granted, other] = [await serve(), await serve()];
    await (await shell.station()).grant([{ host: "localhost", port: granted }]);
    const { stdout } = await shell.run(`cat < /dev/tcp/127.0.0.1/${granted}; cat < /dev/tcp/127.0.0.1/${other}`);
    assert.equal(stdout, `${granted}\n`);
  },

  async "a server can be reached from this machine, and from the enclosure's other commands"({ shell }) {
    const [port, station] = [await freePort(), await shell.station()];
    const server = `require("net").createServer((socket) => socket.end("up")).listen(${port}, "127.0.0.1")`;
    const program = await shell.start(`node --eval '${server}'`, {});
    await until("its port was listed", async () => (await program.ports()).includes(port));
    assert.equal((await shell.run(`cat < /dev/tcp/127.0.0.1/${port}`)).stdout, "up");
    const socket = await (station.enclosure.network?.connect ?? openLoopback)(port);
    assert.equal(await text(socket), "up");
  },

  async "no descendant outlives its command"({ shell, dir }) {
    assert.equal((await shell.run(RUNAWAY, { timeoutMs: PATIENCE_MS })).exitCode, 0);
    await assertEnded(dir);
  },

  async "stop ends a command and its descendants"({ shell, dir }) {
    const job = await shell.start(`${RUNAWAY}; sleep 100`, {});
    await until("the command began", () => existsSync(join(dir, "work/beats")));
    await job.stop();
    assert.equal(await job.exited, null);
    await assertEnded(dir);
  },

  async "with a grace period, a descendant has time to save"({ shell, dir }) {
    const saving = 'trap "sleep 0.2; : > saved; exit" TERM; echo up; while :; do sleep 0.05; done';
    const job = await shell.start(`sh -c '${saving}'; true`, {});
    const output = keepTail(job.stdout, job.stderr);
    await until("the command began", () => output().includes("up"));
    await job.stop(PATIENCE_MS);
    assert.ok(existsSync(join(dir, "work/saved")), "it was killed before it had saved");
  },
};

/**
 * The cases that every {@link Sandbox} must pass, for any test framework: `run` rejects if its case fails.
 * `create` is called once for each case. The commands need `bash`, `node` and the usual programs of a Unix.
 */
export function sandboxConformance(create: () => Sandbox | Promise<Sandbox>): { name: string; run(): Promise<void> }[] {
  return Object.entries(CASES).map(([name, check]) => ({
    name,
    async run() {
      const sandbox = await create();
      const dir = realPath(await mkdtemp(join(tmpdir(), "sparloop-conformance-")));
      const at = (folder: string): string => join(dir, folder);
      for (const folder of FOLDERS) {
        await mkdir(at(folder));
        await writeFile(join(at(folder), "file"), `${folder}\n`);
      }
      const programs = findToolchains([], sandbox);
      const files = {
        writable: [at("work"), at("tmp")],
        readable: [at("docs"), ...programs.readable],
        hidden: [at("work/hidden")],
        tmp: at("tmp"),
        mounts: [{ from: at("docs"), at: at("work/fixed") }],
      };
      const shell = createShell({ cwd: at("work"), env: programs.env, sandbox, files });
      const servers: { close(): void }[] = [];
      async function serve(): Promise<number> {
        const server = await serveLoopback(createServer((socket) => socket.end(`${socket.localPort}\n`)));
        servers.push(server);
        return server.port;
      }
      try {
        await check({ shell, dir, serve });
      } finally {
        for (const server of servers) server.close();
        await shell.close();
        await remove(dir);
      }
    },
  }));
}
