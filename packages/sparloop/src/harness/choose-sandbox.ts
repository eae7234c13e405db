import { messageOf, type NetworkPolicy, SparloopError } from "@sparloop/core";
import { checkedSandbox, type Sandbox } from "@sparloop/workspace";

/**
 * The sandbox of a run. With none that works there is no run, unless the user said `sandbox: false`, or said nothing
 * and no model has a hand in the run.
 */
export async function chooseSandbox(
  option: boolean | Sandbox | undefined,
  isModelFree: boolean,
  network?: NetworkPolicy,
): Promise<{ sandbox: Sandbox; warning?: string }> {
  if (option === false && typeof network === "object" && network.only) {
    throw new SparloopError(
      "misuse",
      'Without a sandbox, `network.only` cannot hold. Keep the sandbox, or pass `network: "open"`.',
    );
  }
  try {
    return { sandbox: await checkedSandbox(option ?? true) };
  } catch (cause) {
    if (option === undefined && isModelFree) {
      return {
        sandbox: await checkedSandbox(false),
        warning: `The fake agents' code runs unconfined. ${messageOf(cause)}`,
      };
    }
    const otherwise = "To let code that a model writes run with all of your rights, pass `sandbox: false`.";
    throw new SparloopError("misuse", `There is no sandbox here. ${messageOf(cause)}\n${otherwise}`, { cause });
  }
}
