import { spawnSync } from "node:child_process";
import { SparloopError } from "../entries/index";
import { type Diagnosis, diagnoseGit, diagnoseNode, diagnoseSandbox } from "../entries/machine";
import type { Sandbox } from "../entries/sandbox";
import { canAsk, confirm, say } from "./terminal";

/** Runs a diagnosis's fixes, saying so, until it is ok or none is left. What one installs may call for another. */
export async function mend(diagnose: () => Diagnosis | Promise<Diagnosis>): Promise<Diagnosis> {
  for (const tried = new Set<string>(); ; ) {
    const diagnosis = await diagnose();
    // It takes a person to type a password.
    const next = diagnosis.fixes?.find((command) => !tried.has(command) && (canAsk() || !command.startsWith("sudo ")));
    if (!next) return diagnosis;
    tried.add(next);
    say(`Running: ${next}`);
    const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
    spawnSync(next, { shell: true, env, stdio: ["inherit", process.stderr, "inherit"] });
  }
}

/**
 * The checks that `run` makes beyond the library's own. It resolves to the `sandbox` option: code runs unconfined only
 * if the user has said so.
 */
export async function checkMachine(wantsSandbox: boolean | Sandbox = true): Promise<boolean | Sandbox> {
  const broken = [diagnoseNode(), await diagnoseGit()].find(({ ok }) => !ok);
  if (broken) throw new SparloopError("misuse", broken.detail);
  const sandbox = wantsSandbox && (await diagnoseSandbox(wantsSandbox));
  if (!sandbox || sandbox.ok) return wantsSandbox;
  if (canAsk() && (await confirm(`${sandbox.detail}\nLet code that a model writes run with all of your rights?`)))
    return false;
  throw new SparloopError(
    "misuse",
    `There is no sandbox here. ${sandbox.detail}\nTo let code that a model writes run with all of your rights, pass --no-sandbox.`,
  );
}
