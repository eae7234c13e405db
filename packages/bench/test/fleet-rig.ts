import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { postgresStore } from "@sparloop/store";
import { git } from "../../sparloop/test/notes-app";
import { postgresSkipReason, startPostgres } from "../../store/test/postgres";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const temporalCli =
  process.env.SPARLOOP_TEMPORAL_CLI ||
  (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, "temporal"))
    .find((path) => existsSync(path));

/** Why the fleet's tests are skipped, if they are. With SPARLOOP_TEST_ALL=1 they never are. */
export const fleetSkipReason =
  temporalCli || process.env.SPARLOOP_TEST_ALL === "1"
    ? postgresSkipReason
    : "Temporal is not installed (conda-forge's temporalio-cli, on PATH or named by SPARLOOP_TEMPORAL_CLI)";

/** Waits for something to become true, and resolves to it. */
export async function until(look) {
  for (;;) {
    const seen = await look();
    if (seen) return seen;
    await sleep(100);
  }
}

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

/** A Temporal server, a PostgreSQL and a bare repository, all throwaway and on loopback. */
export async function startRig() {
  if (!temporalCli) throw new Error("Temporal is not installed. Put conda-forge's temporalio-cli on PATH.");
  const dir = realpathSync(mkdtempSync(join(tmpdir(), "sparloop-fleet-")));
  const postgres = await startPostgres();
  const store = postgresStore({ url: postgres.url });
  const remote = join(dir, "remote.git");
  git(dir, "init", "--bare", "--quiet", remote);
  writeFileSync(join(dir, "sparloop.config.mjs"), "export default globalThis.fleetConfig;");
  const programs = [];

  function launch(command, args, env) {
    const child = spawn(command, args, { cwd: dir, env, stdio: ["ignore", "pipe", "pipe"] });
    const program = { child, stdout: "", stderr: "", exited: once(child, "close").then(([code]) => code) };
    for (const name of ["stdout", "stderr"]) {
      child[name].on("data", (chunk) => {
        program[name] += chunk;
      });
    }
    program.said = (text) =>
      until(() => {
        if (child.exitCode !== null || child.signalCode) throw new Error(`${command} ended:\n${program.stderr}`);
        return (program.stdout + program.stderr).includes(text);
      });
    programs.push(program);
    return program;
  }

  function sparloop(args, env) {
    const program = ["--import", here("../../../node_modules/tsx/dist/loader.mjs"), here("fleet-cli.ts")];
    return launch(process.execPath, [...program, ...args], { ...process.env, FLEET_STORE: postgres.url, ...env });
  }

  async function stop() {
    for (const { child } of programs) child.kill("SIGKILL");
    await Promise.all(programs.map(({ exited }) => exited));
    await store.close();
    await postgres.stop();
    rmSync(dir, { recursive: true, force: true, maxRetries: 5 });
  }

  const port = await freePort();
  const address = `127.0.0.1:${port}`;
  const env = { HOME: dir };
  const flags = ["--headless", "--ip", "127.0.0.1", "--port", `${port}`, "--log-level", "error"];
  const temporal = launch(temporalCli, ["server", "start-dev", ...flags], env);
  await temporal.said(`:${port}`).catch((error) => stop().then(() => Promise.reject(error)));

  return {
    ...{ dir, address, store, remote, postgres, temporal, sparloop, stop },

    /** Runs Temporal's own command line, and resolves to the JSON that it prints. */
    async ask(...args) {
      const options = { env, maxBuffer: 2 ** 26 };
      return JSON.parse(
        (await promisify(execFile)(temporalCli, [...args, "--address", address, "-o", "json"], options)).stdout,
      );
    },

    /** Starts `sparloop worker` with folders of its own. */
    async worker(name, { concurrency = 2, stalls = "" } = {}) {
      const [folder, log] = [name, `${name}.log`].map((part) => join(dir, part));
      writeFileSync(log, "");
      const args = ["--temporal", address, "--remote", remote, "--dir", folder, "--name", name];
      const env = { FLEET_LOG: log, FLEET_DIR: folder, FLEET_STALLS: stalls };
      const program = sparloop(["worker", ...args, "--concurrency", `${concurrency}`], env);
      await program.said("Taking runs");
      const events = () =>
        readFileSync(log, "utf8")
          .split("\n")
          .slice(0, -1)
          .map((line) => JSON.parse(line));
      return Object.assign(program, { folder, events });
    },
  };
}
