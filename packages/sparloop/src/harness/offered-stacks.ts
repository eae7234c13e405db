import { tmpdir } from "node:os";
import { hasCommands, type Project, SparloopError, type Stack } from "@sparloop/core";
import { checkedSandbox, openFolder, runTrials } from "@sparloop/workspace";
import { STACKS } from "../stacks";
import type { HarnessOptions } from "./options";

const PROBE_MS = 60_000;

/** For each stack, those of its requirements that fail on this machine, or in a sandbox that has programs of its own. */
export async function probeStacks(
  stacks: Stack[],
  sandbox?: HarnessOptions["sandbox"],
): Promise<{ stack: Stack; missing: string[] }[]> {
  const { shell } = openFolder(tmpdir());
  const commands = [...new Set(stacks.flatMap(({ requires = [] }) => requires))];
  const inside = typeof sandbox === "object" && sandbox.hasOwnPrograms ? await checkedSandbox(sandbox) : undefined;
  const results = inside
    ? await runTrials(inside, commands)
    : await Promise.all(commands.map((command) => shell.run(command, { timeoutMs: PROBE_MS })));
  const failing = commands.filter((_, index) => results[index]?.exitCode !== 0);
  const driver = stacks.some(usesPostgres) ? await missingDriver() : [];
  return stacks.map((stack) => ({
    stack,
    missing: [
      ...failing.filter((command) => stack.requires?.includes(command)),
      ...(usesPostgres(stack) ? driver : []),
    ],
  }));
}

function usesPostgres({ app }: Stack): boolean {
  return /^postgres(ql)?(:|$)/.test(app.database ?? "");
}

/** Without the optional peer, the first `sql` step would stop a run that has already been paid for. */
function missingDriver(name = "pg"): Promise<string[]> {
  return import(name).then(
    () => [],
    () => [`import "${name}" (run: npm install ${name})`],
  );
}

/** The stack that the user chose, the one that the project was built on, or else those that the planner may choose from. */
export async function offeredStacks(
  { stack, app, contract, sandbox }: HarnessOptions,
  project?: Project,
): Promise<Stack[]> {
  if (stack === undefined) {
    if (project && hasCommands(project.app)) return STACKS.filter(({ name }) => name === project.stack);
    const probed = (app && hasCommands(app)) || contract ? [] : await probeStacks(STACKS, sandbox);
    return probed.filter(({ missing }) => missing.length === 0).map((one) => one.stack);
  }
  const chosen = typeof stack === "string" ? STACKS.find(({ name }) => name === stack) : stack;
  if (!chosen)
    throw new SparloopError(
      "misuse",
      `There is no stack "${stack}". Choose from: ${STACKS.map(({ name }) => name).join(", ")}.`,
    );
  const missing = (await probeStacks([chosen], sandbox)).flatMap((one) => one.missing);
  if (missing.length > 0) {
    throw new SparloopError(
      "misuse",
      `The stack "${chosen.name}" cannot run here, because this fails: ${missing.join("; ")}. Install what it needs, or choose another.`,
    );
  }
  return [chosen];
}
