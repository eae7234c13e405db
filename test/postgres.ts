// The tests of several packages need a server, and no package may import a sibling.
import { execFile, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { chown, mkdtemp, rm } from "node:fs/promises";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";

const DEBIAN = "/usr/lib/postgresql";
const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort().reverse() : [];

/** The folder of PostgreSQL's programs, or undefined if it is not installed. */
export const postgresBin = [
  ...versions.map((version) => join(DEBIAN, version, "bin")),
  ...(process.env.PATH ?? "").split(delimiter),
].find((folder) => existsSync(join(folder, "initdb")) && existsSync(join(folder, "postgres")));

/** Starts a real PostgreSQL on loopback, in a temporary folder. It refuses to run as root, so root runs it as `nobody`. */
export async function startPostgres(): Promise<{ url: string; stop(): Promise<void> }> {
  if (!postgresBin) throw new Error("PostgreSQL is not installed. Install it: apt install postgresql");
  const dir = await mkdtemp(join(tmpdir(), "sparloop-postgres-"));
  const idOf = (flag: string) => Number(execFileSync("id", [flag, "nobody"], { encoding: "utf8" }));
  const user = process.getuid?.() === 0 ? { uid: idOf("-u"), gid: idOf("-g") } : undefined;
  if (user) await chown(dir, user.uid, user.gid);
  const options = { ...user, cwd: dir, env: { PATH: process.env.PATH, LC_ALL: "C" } };
  const setUp = ["-D", dir, "-U", "postgres", "-A", "trust", "-E", "UTF8", "--no-sync"];
  await promisify(execFile)(join(postgresBin, "initdb"), setUp, options);

  const port = await freePort();
  const settings = ["-D", dir, "-h", "127.0.0.1", "-p", `${port}`, "-k", dir, "-c", "fsync=off"];
  const server = spawn(join(postgresBin, "postgres"), settings, { ...options, stdio: ["ignore", "ignore", "pipe"] });
  const exited = once(server, "exit");
  let log = "";
  server.stderr.on("data", (chunk) => {
    log += chunk;
  });
  const stop = async () => {
    server.kill("SIGINT");
    await exited;
    await rm(dir, { recursive: true, force: true });
  };
  while (!log.includes("ready to accept connections")) {
    if (server.exitCode !== null) await stop().then(() => Promise.reject(new Error(`PostgreSQL ended:\n${log}`)));
    await sleep(20);
  }
  return { url: `postgres://postgres@127.0.0.1:${port}/postgres`, stop };
}

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}
