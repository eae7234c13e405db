import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const DEBIAN = "/usr/lib/postgresql";
const NOBODY = 65534;

/** The folder of PostgreSQL's programs, where Debian and Ubuntu put them, or undefined if it is not installed. */
export const postgresBin = (existsSync(DEBIAN) ? readdirSync(DEBIAN) : [])
  .map((version) => join(DEBIAN, version, "bin"))
  .findLast((folder) => existsSync(join(folder, "initdb")));

/** Starts a throwaway server that listens only on a socket in its own folder. It needs nothing but Node. */
export async function startPostgres(): Promise<{ url: string; stop(): Promise<void> }> {
  if (!postgresBin) throw new Error(`PostgreSQL is not installed under ${DEBIAN}.`);
  const folder = mkdtempSync(join(tmpdir(), "sparloop-pg-"));
  // PostgreSQL refuses to run as root.
  const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : undefined;
  if (user) chownSync(folder, user.uid, user.gid);
  const options = { ...user, cwd: folder, env: { LC_ALL: "C" } };
  const data = join(folder, "data");
  execFileSync(
    join(postgresBin, "initdb"),
    ["-D", data, "-U", "test", "-A", "trust", "-E", "UTF8", "--no-sync"],
    options,
  );

  const server = spawn(join(postgresBin, "postgres"), ["-D", data, "-k", folder, "-h", "", "-F"], options);
  const exited = once(server, "exit");
  await new Promise<void>((ready, fail) => {
    let log = "";
    server.stderr.on("data", (chunk) => {
      log += chunk;
      if (log.includes("ready to accept connections")) ready();
    });
    exited.then(() => fail(new Error(`PostgreSQL did not start:\n${log}`)), fail);
  });
  return {
    url: `postgres://test@localhost/postgres?host=${encodeURIComponent(folder)}`,
    async stop() {
      server.kill("SIGINT");
      await exited;
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
