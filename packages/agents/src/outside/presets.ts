import { homedir } from "node:os";
import { join } from "node:path";
import { type Agent, refuseBadOptions, SparloopError } from "@sparloop/core";
import { z } from "zod";
import { type AcpOptions, acp } from "../acp/acp";
import { claudeCode } from "../claude-code/claude-code";
import { SERVER_NAME } from "../mcp/bridge";
import { type Environment, variables } from "./environment";
import { environment } from "./options";

/** The names that `outsideAgent` knows. */
export const OUTSIDE_AGENTS = ["claude-code", "codex", "gemini", "kiro", "opencode"] as const;

/** What may be changed about a known agent. */
export interface OutsideAgentOptions {
  /** One of the models that the agent offers. By default the agent chooses. */
  model?: string;
  /** Added to the variables that the agent is known to read, which come from this process's environment. */
  env?: Environment;
  /** The program's path, if it is not on PATH. */
  command?: string;
}

const presetOptions = z.strictObject({
  model: z.string().optional(),
  env: environment,
  command: z.string().min(1).optional(),
});

interface Preset extends AcpOptions {
  /** The variables of this process that it is given. */
  reads: RegExp;
}

/** Denies all but MCP tools. Its arguments leave it no MCP server but ours. */
const GEMINI_POLICY = `[[rule]]
toolName = "*"
decision = "deny"
priority = 998

[[rule]]
toolName = "*"
mcpName = "*"
decision = "ask_user"
priority = 999
`;

// The rest of their folders is history: the user's other conversations, which can be large and are none of a build's business.
const CODEX_SETTINGS = ["auth.json", ".credentials.json", "config.toml", ".env", "AGENTS.md", "rules", "skills"];
const GEMINI_SIGN_IN = ["oauth_creds.json", "gemini-credentials.json", "google_accounts.json", ".env"];
const GEMINI_SETTINGS = ["settings.json", "GEMINI.md", "extensions", "policies", "skills"];

const CODEX_WITHOUT_TOOLS = {
  web_search: "disabled",
  features: { shell_tool: false, view_image: false, multi_agent: false, apps: false, goals: false, memories: false },
};

function presets(
  env: Environment,
  model?: string,
): Record<Exclude<(typeof OUTSIDE_AGENTS)[number], "claude-code">, Preset> {
  const home = env.HOME ?? homedir();
  const xdg = (kind: string, fallback: string, name: string): string =>
    join(env[`XDG_${kind}_HOME`] ?? join(home, fallback), name);
  const within = (folder: string, ...names: string[]): string[] => names.map((name) => join(folder, name));
  return {
    codex: {
      command: "codex-acp",
      install: "Run: npm install --global @agentclientprotocol/codex-acp",
      model,
      // In its default mode a second model, and not the harness, answers its requests for permission.
      env: { INITIAL_AGENT_MODE: "workspace-write" },
      reads: /^(CODEX_|OPENAI_)/,
      settings: within(env.CODEX_HOME ?? join(home, ".codex"), ...CODEX_SETTINGS),
      withoutOwnTools: { env: { INITIAL_AGENT_MODE: "read-only", CODEX_CONFIG: JSON.stringify(CODEX_WITHOUT_TOOLS) } },
    },
    gemini: {
      command: "gemini",
      install: "Run: npm install --global @google/gemini-cli",
      args: ["--acp", ...(model ? ["--model", model] : [])],
      // In a folder that it does not trust, it connects to no MCP server.
      env: { GEMINI_CLI_TRUST_WORKSPACE: "true" },
      reads: /^(GEMINI_|GOOGLE_)/,
      settings: within(join(env.GEMINI_CLI_HOME ?? home, ".gemini"), ...GEMINI_SIGN_IN, ...GEMINI_SETTINGS),
      withoutOwnTools: {
        args: ["--policy", "policy.toml", "--extensions", "none", "--allowed-mcp-server-names", SERVER_NAME],
        files: { "policy.toml": GEMINI_POLICY },
      },
    },
    kiro: {
      command: "kiro-cli",
      install: "Install it from https://kiro.dev/cli, and run: kiro-cli login",
      args: ["acp"],
      model,
      reads: /^KIRO_/,
      readable: [join(home, ".local/bin")],
      settings: [
        ...within(join(home, ".kiro"), "settings", "agents", "steering", "skills"),
        xdg("DATA", ".local/share", "kiro-cli/data.sqlite3"),
      ],
    },
    opencode: {
      command: "opencode",
      install: "Run: npm install --global opencode-ai",
      args: ["acp"],
      model,
      priced: true,
      reads: /^(OPENCODE_|(ANTHROPIC|OPENAI|OPENROUTER|GOOGLE_GENERATIVE_AI)_API_KEY$)/,
      settings: [
        xdg("CONFIG", ".config", "opencode"),
        ...within(xdg("DATA", ".local/share", "opencode"), "auth.json", "mcp-auth.json"),
        xdg("STATE", ".local/state", "opencode/model.json"),
        xdg("CACHE", ".cache", "opencode/models.json"),
      ],
      withoutOwnTools: { env: { OPENCODE_PERMISSION: JSON.stringify({ "*": "deny", [`${SERVER_NAME}_*`]: "allow" }) } },
    },
  };
}

/** A coding agent by its name, set up with its settings and with what turns its own tools off. */
export function outsideAgent(
  name: (typeof OUTSIDE_AGENTS)[number] | (string & {}),
  options: OutsideAgentOptions = {},
): Agent {
  refuseBadOptions("outsideAgent", options, presetOptions);
  const { model, command } = options;
  if (name === "claude-code") return claudeCode({ model, env: options.env, executable: command });
  const found = Object.entries(presets({ ...process.env, ...options.env }, model)).find(([key]) => key === name);
  if (!found) {
    const next = `The known ones are ${OUTSIDE_AGENTS.join(", ")}. For any other, use acp() or command().`;
    throw new SparloopError("misuse", `There is no agent named "${name}". ${next}`);
  }
  const { reads, ...preset } = found[1];
  const folders = variables(process.env, /^XDG_\w+_HOME$/);
  return acp({
    ...preset,
    name: model ? `${name}/${model}` : name,
    command: command ?? preset.command,
    env: { ...folders, ...variables(process.env, reads), ...preset.env, ...options.env },
  });
}
