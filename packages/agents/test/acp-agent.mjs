// An ACP agent on the real SDK. It keeps its sessions in $SESSIONS, and $QUIRK makes it behave as some real ones do.
import { randomUUID } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Readable, Writable } from "node:stream";
import { agent, ndJsonStream, RequestError } from "@agentclientprotocol/sdk/unstable";
import { connect, work } from "./small-agent.mjs";

const quirk = JSON.parse(process.env.QUIRK ?? "{}");
const record = (pairs = []) => Object.fromEntries(pairs.map(({ name, value }) => [name, value]));
const fileOf = (sessionId) => join(process.env.SESSIONS, sessionId);
const options = [
  { optionId: "always", name: "Always", kind: "allow_always" },
  { optionId: "yes", name: "Yes", kind: "allow_once" },
  { optionId: "no", name: "No", kind: "reject_once" },
];
const cancel = new AbortController();
let session = { messages: [], usd: 0 };
let mcp;

async function open({ mcpServers: [server] }) {
  mcp = await connect({ ...server, headers: record(server.headers), env: record(server.env) });
}

async function prompt({ params: { sessionId, prompt }, client }) {
  const update = (update) => client.notify("session/update", { sessionId, update });
  const ask = async (toolCall) =>
    (await client.request("session/request_permission", { sessionId, toolCall, options })).outcome.optionId;
  if (quirk.error) throw new RequestError(quirk.error, "The provider said no.");
  if (quirk.ownCall) {
    const call = { toolCallId: "own", ...quirk.ownCall };
    const choice = quirk.unasked ? "unasked" : await ask(call);
    session.messages.push({ role: "user", content: `choice=${choice} cwd=${process.cwd()} off=${process.env.OFF}` });
    await update({ sessionUpdate: "tool_call", ...call, status: choice === "no" ? "failed" : "completed" });
  }

  const usage = { inputTokens: 0, outputTokens: 0, totalTokens: 0 };
  session.messages.push({ role: "user", content: prompt[0].text });
  await work({
    mcp,
    messages: session.messages,
    signal: cancel.signal,
    async onReply(text, { inputTokens, outputTokens }) {
      usage.inputTokens += inputTokens;
      usage.outputTokens += outputTokens;
      usage.totalTokens += inputTokens + outputTokens;
      session.usd += inputTokens / 4000;
      if (text) await update({ sessionUpdate: "agent_message_chunk", content: { type: "text", text } });
      const cost = { amount: session.usd, currency: "USD" };
      await update({ sessionUpdate: "usage_update", used: inputTokens + outputTokens, size: 1e5, cost });
    },
    async beforeCall(toolCallId, name) {
      if ((await ask({ toolCallId, title: `sparloop_${name}` })) !== "yes") throw new Error(`${name} was refused.`);
    },
  }).catch((error) => {
    if (!cancel.signal.aborted) throw error;
  });
  writeFileSync(fileOf(sessionId), JSON.stringify(session));
  if (quirk.neverEnds) await new Promise(() => {});
  return { stopReason: cancel.signal.aborted ? "cancelled" : "end_turn", usage };
}

agent({ name: "small-agent" })
  .onRequest("initialize", () => ({
    protocolVersion: 1,
    agentCapabilities: { loadSession: true, mcpCapabilities: { http: !quirk.stdioOnly } },
  }))
  .onRequest("session/new", async ({ params }) => {
    await open(params);
    return { sessionId: randomUUID() };
  })
  .onRequest("session/load", async ({ params, client }) => {
    session = JSON.parse(readFileSync(fileOf(params.sessionId), "utf8"));
    await open(params);
    const update = { sessionUpdate: "agent_message_chunk", content: { type: "text", text: "replayed" } };
    await client.notify("session/update", { sessionId: params.sessionId, update });
    return {};
  })
  .onRequest("session/prompt", prompt)
  .onNotification("session/cancel", () => cancel.abort())
  .connect(ndJsonStream(Writable.toWeb(process.stdout), Readable.toWeb(process.stdin)));
