import { execFile } from "node:child_process";
import { constants, openSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";

/** The descriptors of a pipe's two ends. */
interface Pipe {
  read: number;
  write: number;
}

/** Node cannot make a pipe without starting a program, so that makes several at a time. */
const BATCH = 12;

const spare: Pipe[] = [];
let making: Promise<void> | undefined;

/** Two real pipes, whose ends the caller must close. Node's own "pipes" are sockets, on which `> /dev/stderr` fails. */
export async function takePipes(): Promise<[Pipe, Pipe]> {
  while (spare.length < 2) {
    making ??= makePipes().finally(() => {
      making = undefined;
    });
    await making;
  }
  return spare.splice(0, 2) as [Pipe, Pipe];
}

async function makePipes(): Promise<void> {
  const dir = await mkdtemp(join(tmpdir(), "sparloop-pipes-"));
  const names = Array.from({ length: BATCH }, (_, index) => String(index));
  try {
    await promisify(execFile)("mkfifo", names, { cwd: dir, env: { PATH: `/usr/bin:/bin:${process.env.PATH}` } });
    for (const path of names.map((name) => join(dir, name))) {
      const read = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
      spare.push({ read, write: openSync(path, constants.O_WRONLY) });
    }
  } finally {
    await rm(dir, { recursive: true, force: true });
  }
}
