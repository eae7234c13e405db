import { execFile } from "node:child_process";
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
export const CLI = join(ROOT, "dist/cli.js");

/** A new folder, and the function that removes it. */
export function temporaryFolder() {
  const dir = realpathSync(mkdtempSync(join(tmpdir(), "sparloop-built-")));
  return [dir, () => rmSync(dir, { recursive: true, force: true })];
}

/** Runs a program with no provider's key, and resolves to how it ended. `child` is there at once. */
export function execute(program, args, { cwd = ROOT, env = {} } = {}) {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(ANTHROPIC|OPENAI|GOOGLE|npm_(?!config_(registry|cafile)))/.test(name),
  );
  let child = null;
  const ended = new Promise((resolve) => {
    const options = { cwd, env: { ...Object.fromEntries(inherited), ...env }, maxBuffer: 1e8 };
    child = execFile(program, args, options, (error, stdout, stderr) =>
      resolve({ code: error ? error.code : 0, stdout, stderr }),
    );
  });
  return Object.assign(ended, { child });
}

/** Like `execute`, but it must succeed. It resolves to what was printed. */
export async function succeed(program, args, options) {
  const { code, stdout, stderr } = await execute(program, args, options);
  if (code !== 0) throw new Error(`${program} ${args.join(" ")} ended with ${code}:\n${stdout}\n${stderr}`);
  return stdout;
}
