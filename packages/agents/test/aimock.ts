import { once } from "node:events";
import { createServer, request as forward, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import { type ChatCompletionRequest, type FixtureResponse, LLMock } from "@copilotkit/aimock";
import type { AgentScript, ScriptTurn } from "../src/conformance/script";

/** Serves on a free loopback port. */
export async function listen(handler: RequestListener) {
  const server = createServer(handler).listen(0, "127.0.0.1");
  await once(server, "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    async close() {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}

export interface ScriptServerOptions {
  /** Answers a request that is no turn of the script, such as a program asking for a title. By default, one with no tools gets "ok". */
  aside?(request: ChatCompletionRequest): string | undefined;
  /** A path that is served as a streaming call of the Messages API, for a host of Claude that aimock cannot play. */
  messagesAt?: string;
}

/**
 * An aimock server that plays a script in whichever provider's protocol it is asked. An answer is a call of `submit`.
 * A tool may be offered under a prefix (`mcp__server__look_up`), and is then called by that name.
 *
 * aimock's own journal drops images and long bodies, so a pass-through in front of it keeps the requests as sent.
 */
export async function serveScript(script: AgentScript, options: ScriptServerOptions = {}) {
  const { aside = (request) => (request.tools?.length ? undefined : "ok"), messagesAt } = options;
  const requests: unknown[] = [];
  let last = { url: "", body: "" };

  const mock = new LLMock({ host: "127.0.0.1", port: 0, chunkSize: 200 });
  mock.addFixture({
    match: { predicate: () => true },
    response(request) {
      const content = aside(request);
      if (content !== undefined) return { content, usage: usageOf({ inputTokens: 0, outputTokens: 0 }) };
      const count = requests.push(JSON.parse(last.body));
      const turn = script.turns[Math.min(count, script.turns.length) - 1] ?? {};
      if (turn.hang) return new Promise(() => {});
      // aimock ends a call with FUNCTION_CALL, where Gemini says STOP.
      return { ...replyOf(turn, request, script), ...(/generateContent/i.test(last.url) && { finishReason: "stop" }) };
    },
  });
  const mockUrl = await mock.start();

  // One request at a time is on its way to the fixture, so that `last` is that request's.
  let queue: Promise<unknown> = Promise.resolve();
  const front = await listen(async (incoming, outgoing) => {
    const body = await buffer(incoming).catch(() => undefined);
    if (!body) return;
    queue = queue.then(
      () =>
        new Promise((done) => {
          const { method, url = "/" } = incoming;
          const { "content-length": _length, ...headers } = incoming.headers;
          last = { url, body: body.toString() };
          const [path, payload] =
            url === messagesAt
              ? ["/v1/messages", JSON.stringify({ ...JSON.parse(last.body), model: "claude", stream: true })]
              : [url, body];
          const upstream = forward(mockUrl + path, { method, headers, agent: false }, (reply) => {
            done(undefined);
            reply.pipe(outgoing.writeHead(reply.statusCode ?? 500, reply.headers));
          });
          upstream
            .on("error", () => outgoing.destroy())
            .on("close", done)
            .end(payload);
          outgoing.on("close", () => upstream.destroy());
        }),
    );
  });

  return {
    /** The server's origin, with no path. */
    url: front.url,
    /** The body of each request that took a turn of the script. */
    requests: () => requests,
    async cleanup() {
      await front.close();
      await mock.stop();
    },
  };
}

function replyOf(turn: ScriptTurn, request: ChatCompletionRequest, script: AgentScript): FixtureResponse {
  const offered = request.tools?.map((tool) => tool.function.name) ?? [];
  const calls = [...(turn.calls ?? []), ...(turn.answer ? [{ name: "submit", input: turn.answer }] : [])];
  const toolCalls = calls.map(({ name, input }) => ({
    name: offered.includes(name) ? name : (offered.find((candidate) => candidate.endsWith(`_${name}`)) ?? name),
    arguments: JSON.stringify(input),
  }));
  const usage = usageOf(script.usage);
  if (toolCalls.length === 0) return { content: turn.text ?? "", usage };
  return turn.text ? { content: turn.text, toolCalls, usage } : { toolCalls, usage };
}

function usageOf({ inputTokens, outputTokens }: AgentScript["usage"]) {
  return {
    input_tokens: inputTokens,
    output_tokens: outputTokens,
    prompt_tokens: inputTokens,
    completion_tokens: outputTokens,
    promptTokenCount: inputTokens,
    candidatesTokenCount: outputTokens,
  };
}
