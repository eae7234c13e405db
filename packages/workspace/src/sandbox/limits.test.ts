import { statSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, expect, test } from "vitest";
import { needsSandbox, open, signal } from "../../test/fixtures";
import { native } from "./native";

// Each command is small and ends by itself, so it does no harm if its limit fails.
const limited = () => open({ sandbox: native({ memoryMb: 80, processes: 20, fileMb: 1 }) });
const HOLD_MEMORY = "node -e 'const held = Buffer.alloc(120e6, 1); setTimeout(() => held.length, 20_000)'";

beforeEach((context) => needsSandbox(context));

test("a command that passes a limit is ended, and the model is told which", async () => {
  const { bash, dir } = await limited();
  expect(await bash(HOLD_MEMORY)).toContain("more than 80 MB of memory");
  expect(await bash("for n in $(seq 30); do sleep 20 & done; wait")).toContain("limit of 20 processes");
  expect(await bash("ulimit -f unlimited; head -c 3000000 /dev/zero > large")).toContain("larger than 1 MB");
  expect(statSync(join(dir, "large")).size).toBeLessThan(3_000_000);
  expect(await bash("node -e 'new WebAssembly.Memory({ initial: 9000 }); setTimeout(console.log, 700, 1)'")).toBe("1");
});

test("an app that passes a limit says so in its failure", async () => {
  const { failure } = await (await (await limited()).draft()).launch({ start: HOLD_MEMORY }, signal);
  expect(failure).toContain("more than 80 MB of memory");
});
