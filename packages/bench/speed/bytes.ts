import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { anthropic, fakeAgent } from "@sparloop/agents";
import { type Agent, type AppConfig, type Contract, rubrics } from "@sparloop/core";
import { runHarness } from "@sparloop/sparloop";
import { serveScript } from "../../agents/test/aimock";
import { bytesOf, bytesRow, type Row } from "./figures";
import { driveMcp } from "./playwright-mcp";
import { journey, stepsOf } from "./scenarios";

interface Request {
  system: unknown;
  tools: unknown;
  messages: unknown[];
}

type Turn = Parameters<typeof serveScript>[0]["turns"][number];

const BUILD_TURNS = 40;
const OPENS: Contract = {
  criteria: [
    {
      id: "opens",
      description: "The page opens.",
      checks: [
        {
          steps: [
            { do: "goto", path: "/" },
            { do: "expect", target: { css: "#new-todo" } },
          ],
        },
      ],
    },
  ],
};

/** The requests that anthropic() really sends in one role of a run, while a loopback server plays these turns. */
async function requestsOf(turns: Turn[], run: (agent: Agent) => Promise<unknown>): Promise<Request[]> {
  const server = await serveScript({ turns, usage: { inputTokens: 1, outputTokens: 1 } });
  await run(anthropic({ baseURL: server.url, apiKey: "made-up" })).finally(server.cleanup);
  assert.equal(server.requests().length, turns.length);
  return server.requests() as Request[];
}

/** What the judge is sent for one journey, against what a model that drives Playwright MCP is sent. */
export async function judgeBytes(url: string, dir: string, project: { dir: string; app: AppConfig }): Promise<Row[]> {
  const stages = journey(1, 10);
  // Only the journey is counted, so the run is stopped where the judge would go on to look and to answer.
  const turns: Turn[] = [
    ...stages.map((stage) => ({ calls: [{ name: "act", input: { steps: stepsOf(stage) } }] })),
    { text: "Seen." },
  ];
  const requests = await requestsOf(turns, (evaluator) => {
    const stop = new AbortController();
    let calls = 0;
    return runHarness({
      prompt: "A todo list",
      workspace: project.dir,
      app: project.app,
      contract: OPENS,
      rubric: rubrics.fullStack,
      agents: { generator: fakeAgent({ build: () => ({ summary: "" }) }), evaluator },
      signal: stop.signal,
      onEvent: ({ type }) => type === "usage" && ++calls === turns.length && stop.abort(),
    });
  });
  assert.doesNotMatch(JSON.stringify(requests.at(-1)?.messages), /"is_error":true|expected one/);
  const ours = requests.reduce((sum, { system, tools, messages }) => sum + bytesOf([system, tools, messages]), 0);

  const mcp = await driveMcp(url, [stages], dir);
  let theirs = 0;
  for (let turn = 0; turn <= mcp.turns.length; turn++) theirs += bytesOf([mcp.tools, mcp.turns.slice(0, turn)]);
  return [
    bytesRow(
      `bytes sent to the judge in ${requests.length} turns, against Playwright MCP in ${mcp.turns.length + 1}`,
      ours,
      theirs,
      0.2,
    ),
  ];
}

/** The size of the generator's standing instructions, and how much of a long build a prefix cache can serve. */
export async function generatorBytes(dir: string): Promise<Row[]> {
  const source = (turn: number): string => `export const value${turn} = ${turn};\n`.repeat(100);
  const work = Array.from({ length: BUILD_TURNS - 1 }, (_, turn): Turn => {
    const path = `src/part-${Math.floor(turn / 2)}.js`;
    return {
      calls: [
        turn % 2 === 0 ? { name: "write", input: { path, content: source(turn) } } : { name: "read", input: { path } },
      ],
    };
  });
  const requests = await requestsOf([...work, { answer: { summary: "Done." } }], (agent) =>
    runHarness({
      prompt: "A todo list",
      workspace: join(dir, "built"),
      app: { start: "false", database: "$DATA_DIR/app.db" },
      contract: OPENS,
      agent,
      limits: { rounds: 1 },
    }),
  );

  const texts = requests.map(({ tools, system, messages }) =>
    JSON.stringify([tools, system, ...messages], (key, value) => (key === "cache_control" ? undefined : value)).slice(
      0,
      -1,
    ),
  );
  const repeated = texts.reduce(
    (sum, text, index) =>
      sum + (index > 0 && text.startsWith(texts[index - 1] ?? "") ? (texts[index - 1]?.length ?? 0) : 0),
    0,
  );
  const share = repeated / texts.join("").length;
  const cache = {
    what: `input that a prefix cache can serve, over ${BUILD_TURNS} turns`,
    ours: `${(100 * share).toFixed(1)}%`,
    target: "90% or more",
    met: share >= 0.9,
  };

  const preset = await claudePresetBytes();
  if (!preset)
    console.error(
      "The Claude Agent SDK is not installed, so its preset is left out. The script test:outside installs it.",
    );
  const ours = bytesOf(requests[0]?.system) + bytesOf(requests[0]?.tools);
  return preset
    ? [
        cache,
        bytesRow("the generator's system prompt and tools, against the Claude Agent SDK's preset", ours, preset, 0.4),
      ]
    : [cache];
}

async function claudePresetBytes(): Promise<number | undefined> {
  const cwd = fileURLToPath(new URL("../outside", import.meta.url));
  if (!existsSync(join(cwd, "programs/node_modules"))) return undefined;
  const script =
    'const { systemBytes, toolBytes } = await (await import("./claude-preset.ts")).measureClaudePreset(); console.log(String(systemBytes + toolBytes));';
  const { stdout } = await promisify(execFile)(
    "sh",
    ["offline.sh", process.execPath, "--import", "tsx", "--input-type=module", "--eval", script],
    { cwd },
  );
  return Number(stdout);
}
