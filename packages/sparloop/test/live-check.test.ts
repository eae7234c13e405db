import { anthropic, fakeAgent } from "@sparloop/agents";
import { callTool, defineTool } from "@sparloop/core";
import sharp from "sharp";
import { expect, test } from "vitest";
import { z } from "zod";
import { PROVIDERS } from "../../agents/test/every-provider";
import { serveMoves } from "../../agents/test/provider";
import { diagnoseAgents } from "../src/entries/machine";

const steps = [{ do: "click", target: { role: "button", name: "Reveal" } }];
const BY_CHANNELS = { 100: "red", 10: "green", 1: "blue", 110: "yellow", 0: "black", 111: "white" };

/** A model's eyes: the colours of the first JPEG in a request. */
async function coloursIn(request: unknown) {
  const [data] = JSON.stringify(request).match(/\/9j\/[\w+/=]+/);
  const pixels = await sharp(Buffer.from(data, "base64")).raw().toBuffer();
  const at = (x) => BY_CHANNELS[Number([...pixels.subarray(3 * x, 3 * x + 3)].map((level) => +(level > 64)).join(""))];
  return { left: at(20), right: at(230) };
}

test("each provider takes the real tools, a picture and a second turn, and each kind of failure is told apart", async () => {
  const offered = new Set();
  const { url } = await serveMoves(async (body, index, tools) => {
    for (const { name } of tools) offered.add(name);
    const call = index % 2 === 0 ? ["try_steps", { steps }] : ["submit", await coloursIn(body)];
    return { thinking: "So.", calls: [call] };
  });
  const refusing = await serveMoves([{ status: 401, error: { message: "sk-made-up-key is not a key" } }]);
  const limited = await serveMoves([{ status: 429, error: { message: "Slow down." } }]);
  const failing = [
    fakeAgent({ doctor: (_, call) => call("try_steps", { steps }).then(() => ({ left: "unseen", right: "unseen" })) }),
    fakeAgent({ doctor: async (task) => coloursIn(await callTool(task, "try_steps", { steps: [{ do: "click" }] })) }),
    fakeAgent({ doctor: () => ({ left: "red", right: "blue" }) }),
    ...[refusing, limited].map(({ url: baseURL }) => anthropic({ apiKey: "sk-made-up-key", baseURL })),
  ];
  const working = Object.values(PROVIDERS).map((provider) => provider(url));
  const tools = [
    defineTool({ name: "deploy", description: "Deploys.", input: z.object({}), run: () => expect.fail() }),
  ];

  const found = await diagnoseAgents([...working, ...failing], { tools });

  expect(
    found.map(({ ok }) => ok),
    JSON.stringify(found),
  ).toEqual([...working.map(() => true), ...failing.map(() => false)]);
  expect([...offered]).toEqual(
    expect.arrayContaining(["answer_plan", "put_criterion", "add_hidden_checks", "bash", "deploy"]),
  );
  expect(found[0].detail).toMatch(/second turn work\. It sees images\. \d+ tokens, \d+ of them read.*It cost \$0\.0/);
  expect(found.slice(working.length - 1).map(({ detail }) => detail)).toEqual([
    expect.stringContaining("none read from a cache. The price is not known."),
    expect.stringContaining("did not see the image"),
    expect.stringMatching(/lost a step's fields.*sees images/),
    expect.stringContaining("without calling a tool"),
    expect.stringMatching(/refused the credentials.*\[redacted\] is not a key/s),
    expect.stringContaining("Slow down."),
  ]);
});
