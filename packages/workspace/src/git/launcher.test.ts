import { tmpdir } from "node:os";
import { expect, test } from "vitest";
import { launch } from "./launcher";

const LIMITS = { maxBytes: 2 ** 22, timeoutMs: 60_000 };
const sh = (script, more = {}, ...args) =>
  launch({
    argv: ["sh", "-c", script, "sh", ...args],
    cwd: tmpdir(),
    env: { PATH: process.env.PATH },
    ...LIMITS,
    ...more,
  });

test("words stay words, bytes stay bytes, and one program's variables do not reach the next", async () => {
  const odd = "a 'b' \"c\" $(echo d) `e` \\\n%s é";
  const env = { PATH: process.env.PATH, ODD: odd };
  const first = await sh(String.raw`printf '%s|%s\0\377' "$1" "$ODD"; echo no >&2; exit 3`, { env }, odd);
  const stdout = Buffer.concat([Buffer.from(`${odd}|${odd}`), Buffer.from([0, 255])]);
  expect(first).toEqual({ code: 3, stdout, stderr: Buffer.from("no\n") });
  expect(String((await sh('printf %s "$ODD$HOME"; cat')).stdout)).toBe("");
});

test("programs that run at once each get their own output, whole", async () => {
  const sizes = [0, 1, 65_530, 1_000_000];
  const ended = await Promise.all(sizes.map((size) => sh(`head -c ${size} /dev/zero`)));
  expect(ended.map(({ stdout }) => stdout.length)).toEqual(sizes);
});

test("what goes wrong is told, and the next program runs", async () => {
  expect((await sh("true", { cwd: "/no/such/folder" })).code).toBe(126);
  await expect(sh("head -c 1000 /dev/zero", { maxBytes: 100 })).rejects.toThrow("more than 100 bytes");
  await expect(sh("sleep 60", { timeoutMs: 50 })).rejects.toThrow("took more than");
  await expect(sh("true", {}, "a\0b")).rejects.toThrow("NUL");
  await expect(sh("kill -9 $PPID")).rejects.toThrow("was ended");
  expect((await sh("true")).code).toBe(0);
});
