// Gives SmolLM2-135M-Instruct every role. Each run must end within its limits, and none may pass.
import assert from "node:assert/strict";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { aiSdk } from "@sparloop/agents";
import { api, browser } from "@sparloop/evaluators";
import { type HarnessOptions, runHarness } from "@sparloop/sparloop";
import { startChild } from "../../../agents/src/outside/child";
import { GREETER } from "../greeter";

// The network is this script's own, so any port is free.
const PORT = "8080";
const BASE_URL = `http://127.0.0.1:${PORT}/v1`;
const CONTEXT = 8192;
const limits = { rounds: 2, turns: 6, attempts: 2 };
const budget = { tokens: 100_000, minutes: 10 };

const RUNS: Record<string, Partial<HarnessOptions>> = {
  "from a contract": { ...GREETER, evaluators: [browser(), api()] },
  "from a prompt": { prompt: GREETER.prompt, mode: "single" },
};

const args = ["--model", process.argv[2] ?? "", "--port", PORT, "--ctx-size", `${CONTEXT}`];
const server = startChild("llama-server", [...args, "--threads", "1", "--parallel", "1", "--seed", "1"], {
  env: process.env,
});
server.process.stdout.resume();

/** The model's word on a simple question, once the server is up. It shows that the model is weak, but not broken. */
async function capitalOfFrance(): Promise<string> {
  const messages = [{ role: "user", content: "What is the capital of France?" }];
  const body = JSON.stringify({ messages, temperature: 0, max_tokens: 12 });
  while (server.process.exitCode === null && server.process.signalCode === null) {
    const response = await fetch(`${BASE_URL}/chat/completions`, { method: "POST", body }).catch(() => undefined);
    if (response?.ok) return (await response.json()).choices[0].message.content;
    await sleep(500);
  }
  throw new Error(`llama-server ended:\n${server.stderr()}`);
}

const folder = await mkdtemp(join(tmpdir(), "sparloop-weak-"));
try {
  assert.match(await capitalOfFrance(), /Paris/);
  const provider = createOpenAICompatible({ name: "llama", baseURL: BASE_URL, includeUsage: true });
  const agent = aiSdk(provider("SmolLM2-135M-Instruct"), { maxTokens: 100, contextWindow: CONTEXT });

  for (const [name, options] of Object.entries(RUNS)) {
    const started = Date.now();
    const workspace = await mkdtemp(join(folder, "run-"));
    const { status, reason, message, usage } = await runHarness({ ...options, workspace, agent, limits, budget });
    const seconds = Math.round((Date.now() - started) / 1000);
    const tokens = usage.inputTokens + usage.outputTokens;
    console.log(JSON.stringify({ run: name, status, reason, message, calls: usage.calls, tokens, seconds }));

    assert.notEqual(status, "passed");
    assert.ok(usage.outputTokens > 0, "The model never replied, so the run shows nothing.");
    assert.ok(usage.calls <= limits.rounds * limits.turns * limits.attempts);
    assert.ok(tokens <= budget.tokens + CONTEXT, "The budget was passed by more than one call.");
    assert.ok(seconds <= (budget.minutes + 1) * 60);
  }
} finally {
  await server.stop();
  await rm(folder, { recursive: true, force: true });
}
