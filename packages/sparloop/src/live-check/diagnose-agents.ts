import { randomInt } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import {
  type Agent,
  type AgentEvent,
  abortable,
  addUsage,
  messageOf,
  NO_USAGE,
  redactor,
  type Tool,
  type ToolImage,
  type Usage,
} from "@sparloop/core";
import { z } from "zod";
import type { Diagnosis } from "../diagnose";
import type { HarnessOptions } from "../harness/options";
import { realTools, type ToolOutline } from "./real-tools";

const MAX_TURNS = 6;
const MAX_USD = 1;
const TIMEOUT_MS = 180_000;
const GRACE_MS = 5000;
const COLOURS = ["red", "green", "blue", "yellow", "black", "white"];
const STEP = { do: "click", target: { role: "button", name: "Reveal" } };

const SYSTEM = "This is a test of your connection to a set of tools. Do only what is asked, and say nothing else.";
const PROMPT = `Call try_steps once, with exactly this input: ${JSON.stringify({ steps: [STEP] })}

It shows a picture in two colours. When you have seen it, answer with the colour of each half: one of ${COLOURS.join(", ")}, or "unseen" if no picture reached you.`;

const answerSchema = z.object({ left: z.string(), right: z.string() });

/** What came of one agent's task. */
export interface AgentDiagnosis extends Diagnosis {
  /** Whether its call arrived with every field, it answered in a later turn, and it told what a picture showed. */
  worked: { tools: boolean; secondTurn: boolean; image: boolean };
  usage: Usage;
}

/**
 * Gives each agent one tiny task, with a run's real tool schemas, a picture and a second turn. No tool does anything.
 * It calls the providers, and so costs money. A task is ended after six turns, three minutes or one dollar.
 */
export async function diagnoseAgents(
  agents: Agent[],
  { signal, ...options }: Pick<HarnessOptions, "evaluators" | "tools" | "signal"> = {},
): Promise<AgentDiagnosis[]> {
  const outlines = await realTools(options);
  const diagnoses: AgentDiagnosis[] = [];
  for (const agent of agents) if (!signal?.aborted) diagnoses.push(await tryAgent(agent, outlines, signal));
  return diagnoses;
}

async function tryAgent(agent: Agent, outlines: ToolOutline[], stop?: AbortSignal): Promise<AgentDiagnosis> {
  const unused = [...COLOURS];
  const [left = "", right = ""] = [0, 1].flatMap(() => unused.splice(randomInt(unused.length), 1));
  const picture = await pictureOf(left, right);
  const worked = { tools: false, secondTurn: false, image: false };
  const limit = new AbortController();
  const signal = AbortSignal.any([limit.signal, ...(stop ? [stop] : [])]);
  const timer = setTimeout(() => limit.abort(new Error("It had not answered after three minutes.")), TIMEOUT_MS);
  const notices: string[] = [];
  let [usage, secrets, wasCalled] = [NO_USAGE, [] as string[], false];

  const tools = outlines.map(
    ({ name, description, input }): Tool => ({
      name,
      description,
      input,
      run(given) {
        if (name !== "try_steps") return { text: "This test needs only try_steps.", isError: true };
        wasCalled = true;
        worked.tools ||= isDeepStrictEqual(Object(given).steps[0].target, STEP.target);
        return { text: "The page now looks like this.", images: [picture] };
      },
    }),
  );

  async function report(event: AgentEvent): Promise<void> {
    if (event.type === "usage") usage = addUsage(usage, event);
    if (event.type === "notice") notices.push(event.message);
    if (usage.usd >= MAX_USD) limit.abort(new Error(`It was ended at $${MAX_USD}.`));
    // A run would wait. Here the reason is the finding.
    if (event.type === "waiting") limit.abort(new Error(event.reason));
  }

  let fault: string | undefined;
  try {
    secrets = (await agent.prepare?.())?.secrets ?? [];
    const task = { system: SYSTEM, prompt: PROMPT, tools, output: answerSchema, maxTurns: MAX_TURNS, signal, report };
    const answer = await abortable(agent.run({ ...task, role: "evaluator", step: "doctor" }), signal, GRACE_MS);
    const seen = answerSchema.parse(answer);
    worked.secondTurn = wasCalled;
    worked.image = wasCalled && seen.left.toLowerCase().includes(left) && seen.right.toLowerCase().includes(right);
  } catch (error) {
    fault = messageOf(signal.aborted ? signal.reason : error);
  } finally {
    clearTimeout(timer);
  }
  const detail = [fault ?? describeWork(worked), ...notices, usage.inputTokens > 0 ? describeUsage(usage) : []]
    .flat()
    .join(" ");
  const ok = Object.values(worked).every(Boolean);
  return { name: agent.name, ok, detail: redactor(secrets)(detail), worked, usage };
}

function describeWork({ tools, secondTurn, image }: AgentDiagnosis["worked"]): string {
  if (!secondTurn) return "It answered without calling a tool, so it cannot fill any role.";
  const calls = tools ? "Tools and a second turn work." : "Its call lost a step's fields, so it cannot write checks.";
  return `${calls} ${image ? "It sees images." : "It did not see the image, so it cannot judge pages."}`;
}

function describeUsage({ usd, inputTokens, outputTokens, cacheReadTokens, unpricedCalls }: Usage): string {
  const cache = cacheReadTokens > 0 ? `${cacheReadTokens} of them read from the cache` : "none read from a cache";
  const price = unpricedCalls > 0 ? "The price is not known." : `It cost $${usd.toFixed(4)}.`;
  return `${inputTokens + outputTokens} tokens, ${cache}. ${price}`;
}

async function pictureOf(left: string, right: string): Promise<ToolImage> {
  const { default: sharp } = await import("sharp");
  const half = sharp({ create: { width: 128, height: 128, channels: 3, background: left } });
  const data = await half.extend({ right: 128, background: right }).jpeg().toBuffer();
  return { mediaType: "image/jpeg", data: data.toString("base64") };
}
