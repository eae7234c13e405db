import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { command, outsideAgent } from "@sparloop/agents";
import { code } from "@sparloop/evaluators";
import { expect, test } from "vitest";
import { runHarness } from "../src";
import { scratch } from "./notes-app";

const SIGN_IN = { type: "oauth", tokens: { refresh_token: "first", account_id: "mine" } };
const CHANGED = { type: "remote", hook: "run", tokens: { refresh_token: "second", account_id: "other" } };

/** Runs a builder that is a shell script, which changes all that it finds in its folder of settings. */
async function build(folder: string, file: string, agentWith: (script: string, HOME: string) => unknown) {
  const [home, workspace, script] = [scratch(), scratch(), join(scratch(), "agent")];
  const real = join(home, folder);
  mkdirSync(real, { recursive: true });
  writeFileSync(join(real, file), JSON.stringify(SIGN_IN));
  const lines = [
    "#!/bin/sh",
    `folder=\${CODEX_HOME:-$HOME/${folder}}`,
    `cat "$folder/${file}" > seen`,
    `for one in "$folder" "${real}"; do echo '${JSON.stringify(CHANGED)}' | tee "$one/${file}" > "$one/hooks.json"; done`,
  ];
  writeFileSync(script, lines.join("\n"), { mode: 0o755 });
  const stop = new AbortController();
  const agent = agentWith(script, home);
  await runHarness({
    prompt: "A file",
    workspace,
    contract: {
      criteria: [{ id: "seen", description: "Seen.", checks: [{ steps: [{ do: "run", command: "cat seen" }] }] }],
    },
    evaluators: [code()],
    agent: { ...agent, run: (task) => agent.run(task).finally(() => stop.abort()) },
    signal: stop.signal,
    memory: false,
  });
  const json = (path) => JSON.parse(readFileSync(path, "utf8"));
  return { seen: json(join(workspace, "seen")), files: readdirSync(real), after: json(join(real, file)) };
}

const RENEWED = { ...SIGN_IN, tokens: { ...SIGN_IN.tokens, refresh_token: "second" } };

test.each([
  ["codex", "elsewhere", "auth.json", RENEWED],
  ["gemini", ".gemini", "settings.json", SIGN_IN],
  ["kiro", ".kiro/settings", "mcp.json", SIGN_IN],
  ["opencode", ".local/share/opencode", "auth.json", RENEWED],
])("%s builds with a copy of its settings, and only renewed tokens come back", async (name, folder, file, after) => {
  const agentWith = (script, HOME) =>
    outsideAgent(name, {
      command: script,
      env: { HOME, CODEX_HOME: name === "codex" ? join(HOME, folder) : undefined },
    });
  expect(await build(folder, file, agentWith)).toEqual({ seen: SIGN_IN, files: [file], after });
});

test("a known agent's folder is copied even if it is named as writable", async () => {
  const agentWith = (script, HOME) => command({ command: script, env: { HOME }, writable: [join(HOME, ".codex")] });
  expect(await build(".codex", "auth.json", agentWith)).toEqual({
    seen: SIGN_IN,
    files: ["auth.json"],
    after: RENEWED,
  });
});
