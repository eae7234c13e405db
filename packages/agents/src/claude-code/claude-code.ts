import { pathToFileURL } from "node:url";
import { type Agent, refuseBadOptions } from "@sparloop/core";
import { z } from "zod";
import { delegate } from "../outside/delegate";
import { type Environment, networkEnvironment, pastProxies, secretsIn, variables } from "../outside/environment";
import { emptyFolder } from "../outside/folder";
import { environment } from "../outside/options";
import { prepareProgram } from "../outside/program";
import { converse } from "./converse";
import { loadSdk } from "./sdk";
import { requireSignIn } from "./sign-in";

const SIGN_IN = /^(ANTHROPIC_|CLAUDE_CODE_OAUTH_TOKEN|AWS_)/;

const SWITCHES = {
  // Notes from other sessions, and the account's connectors, would pass the firewall.
  CLAUDE_CODE_DISABLE_AUTO_MEMORY: "1",
  ENABLE_CLAUDEAI_MCP_SERVERS: "false",
  // The task's tools keep their own results in bounds, and their descriptions are needed whole.
  MAX_MCP_OUTPUT_TOKENS: "200000",
  CLAUDE_CODE_MAX_MCP_DESCRIPTION_LENGTH: "100000",
  // The first turns off the hook that enforces the budget and the turn limit, and the second the task's tools.
  CLAUDE_CODE_SIMPLE: undefined,
  CLAUDE_CODE_SAFE_MODE: undefined,
};

const claudeCodeOptions = z.strictObject({
  model: z.string().optional(),
  effort: z.enum(["low", "medium", "high", "xhigh", "max"]).optional(),
  env: environment,
  executable: z.string().optional(),
  sdk: z.string().optional(),
});

const modelUsage = z.object({
  inputTokens: z.number(),
  outputTokens: z.number(),
  cacheReadInputTokens: z.number(),
  cacheCreationInputTokens: z.number(),
  costUSD: z.number(),
});
const kept = z.object({
  claudeCode: z.literal(1),
  sessionId: z.string(),
  folder: z.uuid(),
  usage: z.record(z.string(), modelUsage),
});

/** How Claude Code is run. */
export interface ClaudeCodeOptions {
  /** A model's id, or an alias such as "opus". By default Claude Code chooses. */
  model?: string;
  /** How hard the model works on each reply. */
  effort?: "low" | "medium" | "high" | "xhigh" | "max";
  /** Added to this process's environment, which Claude Code inherits. An undefined value takes a variable out. */
  env?: Environment;
  /** The path of a Claude Code executable, to use in place of the one that comes with the SDK. */
  executable?: string;
  /** @internal The path of the SDK's `sdk.mjs`, for the tests, which install it outside this repository. */
  sdk?: string;
}

/**
 * Claude Code as an agent, with whatever sign-in it has. It needs the package `@anthropic-ai/claude-agent-sdk`.
 *
 * In every role it runs in an empty folder, without the user's settings and with none of its own tools. As generator
 * it works through the harness's sandboxed tools, so no command that the model writes can see the sign-in.
 */
export function claudeCode(options: ClaudeCodeOptions = {}): Agent {
  refuseBadOptions("claudeCode", options, claudeCodeOptions);
  const { model, effort, env = {}, executable } = options;
  const name = model ? `claude-code/${model}` : "claude-code";
  const location = options.sdk && pathToFileURL(options.sdk).href;
  const program = () => ({
    env: pastProxies(variables({ ...process.env, ...SWITCHES, ...env })),
    pathToClaudeCodeExecutable: executable,
  });
  return {
    name,
    async prepare() {
      const sdk = await loadSdk(location);
      if (executable) await prepareProgram({ command: executable });
      await requireSignIn(sdk, program());
      return {
        priced: true,
        secrets: secretsIn({ ...networkEnvironment(), ...variables(process.env, SIGN_IN), ...env }),
      };
    },
    run(task) {
      const offered = task.conversation?.earlier;
      const state = kept.safeParse(offered?.state).data;
      let earlier = offered && state && { ...state, prompt: offered.prompt };
      return delegate(task, { name }, async (job) => {
        const sdk = await loadSdk(location);
        const folder = await emptyFolder(earlier?.folder);
        await converse(job, {
          sdk,
          settings: {
            model,
            effort,
            cwd: folder.path,
            ...program(),
          },
          earlier,
          keep: (session) => task.conversation?.keep({ claudeCode: 1, folder: folder.id, ...session }),
        }).finally(folder.remove);
        earlier = undefined;
      });
    },
  };
}
