import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { type AgentScript, claudeCode, outsideAgent } from "@sparloop/agents";
import type { Agent } from "@sparloop/core";
import { listen } from "../../agents/test/aimock";
import { serveOutside } from "../../agents/test/outside";

const KEY = "made-up-key";

/** The path of something that `run.sh` installed. */
export function installed(path: string): string {
  return fileURLToPath(new URL(`programs/node_modules/${path}`, import.meta.url));
}

/** The Claude Agent SDK's entry point. */
export const CLAUDE_SDK = installed("@anthropic-ai/claude-agent-sdk/sdk.mjs");

/** What points Claude Code at a local server, and keeps it from calling any other. */
export function claudeEnvironment(url: string, HOME: string): Record<string, string> {
  return { HOME, ANTHROPIC_BASE_URL: url, ANTHROPIC_API_KEY: KEY, CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1" };
}

async function settings(folder: string, file: string, content: string): Promise<void> {
  await mkdir(folder, { recursive: true });
  await writeFile(join(folder, file), content);
}

/** Each real agent as a user would get it, with its model at `url` and its settings in `HOME`. */
export const REAL_AGENTS = {
  async "claude-code"(url, HOME) {
    return claudeCode({ sdk: CLAUDE_SDK, env: claudeEnvironment(url, HOME) });
  },
  async gemini(url, HOME) {
    const quiet = {
      security: { auth: { selectedType: "gemini-api-key" } },
      general: { enableAutoUpdate: false },
      privacy: { usageStatisticsEnabled: false },
    };
    await settings(join(HOME, ".gemini"), "settings.json", JSON.stringify(quiet));
    const env = { HOME, GOOGLE_GEMINI_BASE_URL: url, GEMINI_API_KEY: KEY, METADATA_SERVER_DETECTION: "none" };
    return outsideAgent("gemini", { command: installed(".bin/gemini"), model: "gemini-2.5-pro", env });
  },
  async opencode(url, HOME) {
    const provider = { anthropic: { options: { baseURL: `${url}/v1`, apiKey: KEY } } };
    const config = JSON.stringify({ provider, autoupdate: false });
    const env = { HOME, OPENCODE_CONFIG_CONTENT: config, OPENCODE_DISABLE_MODELS_FETCH: "1" };
    return outsideAgent("opencode", { command: installed(".bin/opencode"), model: "anthropic/claude-sonnet-4-5", env });
  },
  async codex(url, HOME) {
    const config = `model = "gpt-5.5"
model_provider = "local"
[model_providers.local]
name = "local"
base_url = "${url}/v1"
wire_api = "responses"
env_key = "CODEX_API_KEY"
`;
    await settings(join(HOME, ".codex"), "config.toml", config);
    return outsideAgent("codex", { command: installed(".bin/codex-acp"), env: { HOME, CODEX_API_KEY: KEY } });
  },
} satisfies Record<string, (url: string, home: string) => Promise<Agent>>;

/** Codex offers MCP tools in a namespace, which aimock does not know of, so it is added to aimock's calls of them. */
function addNamespace(url: string) {
  return listen(async (request, response) => {
    try {
      const body = await text(request);
      const reply = await fetch(url + request.url, { method: request.method, body: body || undefined });
      const ours = /"name":"(?!exec_command|apply_patch|view_image)\w+"/;
      const calls = new RegExp(`"type":"function_call",(?=[^{}]*?${ours.source})`, "g");
      const events = (await reply.text()).replace(calls, '$&"namespace":"mcp__sparloop",');
      response.writeHead(reply.status, { "content-type": "text/event-stream" }).end(events);
    } catch {
      response.destroy();
    }
  });
}

/** A real agent whose model is aimock, playing a script. */
export async function scripted(name: keyof typeof REAL_AGENTS, script: AgentScript) {
  if (!process.env.SPARLOOP_OFFLINE) throw new Error("Real agents run only offline. Use: npm run test:outside");
  const server = await serveOutside(script);
  const front = name === "codex" ? await addNamespace(server.url) : undefined;
  const home = await mkdtemp(join(tmpdir(), "sparloop-home-"));
  return {
    agent: await REAL_AGENTS[name]((front ?? server).url, home),
    home,
    requests: server.requests,
    async cleanup() {
      await Promise.all([front?.close(), server.cleanup()]);
      await rm(home, { recursive: true, force: true });
    },
  };
}
