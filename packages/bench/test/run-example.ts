import { execFile } from "node:child_process";
import { mkdtempSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { afterAll } from "vitest";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
/** Some examples install packages. This only catches a hang. */
export const PATIENCE_MS = 1_200_000;

const scratch = realpathSync(mkdtempSync(join(tmpdir(), "examples-")));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

/** Runs Node at the repository's root, where "sparloop" is the built package, and resolves to what it printed. */
export async function node(args, env = {}) {
  const options = { cwd: ROOT, env: { ...process.env, TMPDIR: scratch, ...env }, timeout: PATIENCE_MS };
  const { stdout } = await promisify(execFile)(process.execPath, args, options).catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`);
  });
  return stdout;
}

/** Runs an example's main.ts, and resolves to its exports, with what it `printed`. */
export async function runExample(name, env = {}) {
  const out = join(scratch, `${name}.json`);
  const args = ["--import", "tsx", "packages/bench/test/examples-runner.ts", `examples/${name}/main.ts`, out];
  const printed = await node(args, { TSX_TSCONFIG_PATH: "examples/tsconfig.json", ...env });
  return { ...JSON.parse(readFileSync(out, "utf8")), printed };
}

/** The ids of the gates that a round did not pass. */
export function failedGates({ criteria }) {
  return criteria.filter(({ kind, status }) => kind === "gate" && status !== "passed").map(({ id }) => id);
}

export function criterion({ criteria }, id) {
  return criteria.find((one) => one.id === id);
}

export function tasksOf(agent, step) {
  return agent.calls.filter((task) => task.step === step);
}

/** Every word that reached the model in a task. */
export function toldIn({ system, prompt, tools, toolCalls }) {
  return [system, prompt, ...tools.map((tool) => tool.description), ...toolCalls.map(({ result }) => result.text)].join(
    "\n",
  );
}
