import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { serveScript } from "../../agents/test/aimock";
import { CLAUDE_SDK, claudeEnvironment } from "./real-agents";

/** What a model is sent before a word of the task, in bytes of UTF-8. */
export interface PresetSize {
  /** The text of the system prompt. */
  systemBytes: number;
  /** The tool definitions, as JSON. */
  toolBytes: number;
  tools: string[];
  model: string;
}

interface FirstRequest {
  model: string;
  system: { text: string }[];
  tools: { name: string }[];
}

/**
 * Measures the first request of the Claude Agent SDK's coding preset, with no user settings.
 * It needs the programs that `run.sh` installs, and is meant to run under `offline.sh`.
 */
export async function measureClaudePreset(): Promise<PresetSize> {
  const { query } = await import(pathToFileURL(CLAUDE_SDK).href);
  const server = await serveScript({ turns: [{ text: "Hello." }], usage: { inputTokens: 1, outputTokens: 1 } });
  const home = await mkdtemp(join(tmpdir(), "sparloop-home-"));
  try {
    const preset = { type: "preset", preset: "claude_code" };
    const env = { PATH: process.env.PATH, ...claudeEnvironment(server.url, home) };
    const options = { systemPrompt: preset, tools: preset, settingSources: [], cwd: home, env };
    for await (const _ of query({ prompt: "Hello.", options }));
    const { model, system, tools } = server.requests()[0] as FirstRequest;
    return {
      systemBytes: Buffer.byteLength(system.map(({ text }) => text).join("")),
      toolBytes: Buffer.byteLength(JSON.stringify(tools)),
      tools: tools.map(({ name }) => name),
      model,
    };
  } finally {
    await server.cleanup();
    await rm(home, { recursive: true, force: true });
  }
}
