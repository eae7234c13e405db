import { execFileSync } from "node:child_process";
import { chmodSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { tempDir, textOf, writeFiles } from "../../test/fixtures";
import { seatbeltWrapper } from "./seatbelt";

// This shows what sandbox-exec is given, on any system. Only the conformance suite on a Mac shows what it enforces.
test("sandbox-exec is given the policy, and the command its folder and arguments", async () => {
  const dir = writeFiles(tempDir(), {
    "it's/file": "",
    exec: '#!/bin/sh\nprintf %s "$2" > "$0.profile"; shift 2; exec "$@"',
  });
  chmodSync(join(dir, "exec"), 0o755);
  const cwd = join(dir, "it's");
  const files = { writable: [cwd], readable: [], hidden: [dir, `${cwd}/store`], tmp: cwd, mounts: [] };
  const [program, ...args] = await seatbeltWrapper({ cwd, files }, [5432]);
  const faked = args.map((arg) => arg.replace("/usr/bin/sandbox-exec", join(dir, "exec")));
  const output = execFileSync(program, [...faked, "sh", "-c", 'echo "$(pwd) $TMPDIR $0"', "$HOME; *"]);
  expect(String(output)).toBe(`${cwd} ${cwd} $HOME; *\n`);

  const profile = textOf(dir, "exec.profile");
  expect(profile).toContain('"localhost:*"))\n(deny network-outbound (remote ip "localhost:5432"))');
  expect(profile).not.toContain("(allow network*)");
  const [, unwritable] = /\(deny file-write\*\s(.*?)\(with message/s.exec(profile);
  expect([unwritable.includes(`"${cwd}/store"`), unwritable.includes(`"${dir}"`)]).toEqual([true, false]);
});
