import { type Child, startChild } from "../outside/child";
import { emptyFolder } from "../outside/folder";
import { within } from "../outside/waiting";
import { faultOf } from "./faults";
import type { QueryOptions, Sdk, UserMessage } from "./sdk";

const TIME_TO_START_MS = 20_000;

/**
 * Throws if Claude Code says that it has neither a sign-in nor a key. No model is called.
 * Any other trouble is left to the first step, which can say more about it.
 */
export async function requireSignIn(
  sdk: Sdk,
  settings: Pick<QueryOptions, "env" | "pathToClaudeCodeExecutable">,
): Promise<void> {
  const folder = await emptyFolder();
  const silence: AsyncIterable<UserMessage> = { [Symbol.asyncIterator]: () => ({ next: () => new Promise(() => {}) }) };
  let child: Child | undefined;
  const query = sdk.query({
    prompt: silence,
    options: {
      ...settings,
      cwd: folder.path,
      settingSources: [],
      strictMcpConfig: true,
      spawnClaudeCodeProcess({ command, args, cwd, env }) {
        child = startChild(command, args, { cwd, env });
        return child.process;
      },
    },
  });
  try {
    const account = await within(TIME_TO_START_MS, Promise.resolve(query.accountInfo?.())).catch(() => undefined);
    const { apiProvider, tokenSource, apiKeySource = "none", email } = account ?? {};
    if (apiProvider === "firstParty" && tokenSource === "none" && apiKeySource === "none" && !email) {
      throw faultOf("authentication_failed", "nobody is signed in");
    }
  } finally {
    await child?.stop();
    query.close();
    await folder.remove();
  }
}
