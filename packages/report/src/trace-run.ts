import type { Attributes, Span } from "@opentelemetry/api";
import { addUsage, clip, type HarnessEvent, NO_USAGE, SparloopError, type Usage } from "@sparloop/core";

/** What goes into spans. */
export interface TraceOptions {
  /** Also record tools' arguments and results, and the text of errors. They can hold source and data, so it is off by default. */
  content?: boolean;
}

type Api = typeof import("@opentelemetry/api");
type Listener = (event: HarnessEvent) => void;

/** An agent's step that is under way. Tool calls carry no id, so a result belongs to the oldest open call of its name. */
interface OpenStep {
  span: Span;
  usage: Usage;
  tools: { name: string; span: Span }[];
}

/** Journal entries that come in the middle of a command. Any other entry ends it. */
const MID_COMMAND = new Set([
  "usage",
  "agent.ended",
  "isolation.lost",
  "network.contacted",
  "message.received",
  "pause.requested",
]);
const LONGEST_CONTENT = 8000;

/** The conventions' names for providers, by how a backend's name or its `provider` begins. */
const PROVIDERS: [RegExp, string][] = [
  [/^(aws|amazon|bedrock)/, "aws.bedrock"],
  [/^(anthropic|claude-code)/, "anthropic"],
  [/^(google\.)?vertex/, "gcp.vertex_ai"],
  [/^(google|gemini)/, "gcp.gemini"],
  [/^azure/, "azure.ai.openai"],
  [/^(openai|codex)/, "openai"],
  [/^mistral/, "mistral_ai"],
  [/^xai/, "x_ai"],
];

function providerOf(name: string): string {
  return PROVIDERS.find(([start]) => start.test(name))?.[1] ?? name.replace(/[./].*/, "");
}

function usageAttributes(usage: Usage): Attributes {
  return {
    "gen_ai.usage.input_tokens": usage.inputTokens,
    "gen_ai.usage.output_tokens": usage.outputTokens,
    "gen_ai.usage.cache_read.input_tokens": usage.cacheReadTokens,
    "gen_ai.usage.cache_write.input_tokens": usage.cacheWriteTokens,
    "sparloop.usage.usd": usage.unpricedCalls < usage.calls ? usage.usd : undefined,
    "sparloop.usage.unpriced_calls": usage.unpricedCalls,
  };
}

/** Opens the span of one run, and returns the listener for that run's events. */
function followRun(api: Api, { runId, at: startedAt }: HarnessEvent, { content }: TraceOptions): Listener {
  const tracer = api.trace.getTracer("sparloop");
  const reveal = (text: string | undefined): string | undefined =>
    content && text ? clip(text, LONGEST_CONTENT) : undefined;
  const steps = new Map<string, OpenStep>();
  let command: Span | undefined;

  function open(name: string, parent: Span | undefined, at: number, attributes: Attributes): Span {
    const context = parent ? api.trace.setSpan(api.context.active(), parent) : api.context.active();
    return tracer.startSpan(
      name,
      { startTime: new Date(at), attributes: { "sparloop.run.id": runId, ...attributes } },
      context,
    );
  }

  function fail(span: Span | undefined, type: string, message?: string): void {
    span?.setAttribute("error.type", type).setStatus({ code: api.SpanStatusCode.ERROR, message: reveal(message) });
  }

  function endStep(key: string, at: number): void {
    const step = steps.get(key);
    for (const { span } of step?.tools ?? []) {
      fail(span, "interrupted");
      span.end(new Date(at));
    }
    step?.span.setAttributes(usageAttributes(step.usage)).end(new Date(at));
    steps.delete(key);
  }

  function endCommand(at: number): void {
    for (const key of steps.keys()) endStep(key, at);
    command?.end(new Date(at));
    command = undefined;
  }

  const run = open("invoke_workflow sparloop", undefined, startedAt, {
    "gen_ai.operation.name": "invoke_workflow",
    "gen_ai.workflow.name": "sparloop",
  });

  return (event) => {
    const { at } = event;
    const key = "step" in event ? `${event.role} ${event.step}` : "";
    const step = steps.get(key);
    switch (event.type) {
      case "run.started":
        run.setAttribute("sparloop.mode", event.settings.mode);
        break;
      case "run.resumed":
        run.setAttribute("sparloop.resumed", true);
        break;
      case "command.started":
        endCommand(at);
        command = open(`sparloop ${event.command}`, run, at, {
          "sparloop.sprint": event.sprint,
          "sparloop.round": event.round,
        });
        break;
      case "agent.started": {
        endStep(key, at);
        const span = open(`invoke_agent ${event.role}`, command ?? run, at, {
          "gen_ai.operation.name": "invoke_agent",
          "gen_ai.agent.name": event.role,
          "gen_ai.provider.name": providerOf(event.agent),
          "sparloop.step": event.step,
          "sparloop.backend": event.agent,
        });
        steps.set(key, { span, usage: NO_USAGE, tools: [] });
        break;
      }
      case "tool.called":
        step?.tools.push({
          name: event.name,
          span: open(`execute_tool ${event.name}`, step.span, at, {
            "gen_ai.operation.name": "execute_tool",
            "gen_ai.tool.name": event.name,
            "gen_ai.tool.type": "function",
            "gen_ai.tool.call.arguments": content ? reveal(JSON.stringify(event.input)) : undefined,
          }),
        });
        break;
      case "tool.returned": {
        const call = step?.tools.find(({ name }) => name === event.name);
        if (!step || !call) break;
        step.tools = step.tools.filter((other) => other !== call);
        if (event.isError) fail(call.span, "tool_error", event.text);
        else call.span.setAttributes({ "gen_ai.tool.call.result": reveal(event.text) });
        call.span.end(new Date(at));
        break;
      }
      case "usage":
        if (!step) break;
        step.usage = addUsage(step.usage, event);
        step.span.setAttributes({
          "gen_ai.request.model": event.model,
          "gen_ai.provider.name": event.provider && providerOf(event.provider),
        });
        step.span.addEvent("sparloop.usage", usageAttributes(addUsage(NO_USAGE, event)), new Date(at));
        break;
      case "agent.ended":
        endStep(key, at);
        break;
      case "round.evaluated":
        command?.setAttributes({ "sparloop.passed": event.passed, "sparloop.score": event.score ?? undefined });
        break;
      case "command.failed":
        fail(command, "command_failed", event.message);
        break;
      case "run.ended":
        endCommand(at);
        // An app that did not pass is a verdict, and a user's abort is a wish. Neither is a fault of the run.
        if (event.status === "stopped" && event.reason !== "aborted")
          fail(run, event.reason ?? "stopped", event.message);
        run.setAttributes({ "sparloop.status": event.status, "sparloop.reason": event.reason }).end(new Date(at));
        break;
    }
    if ("seq" in event && !MID_COMMAND.has(event.type)) endCommand(at);
  };
}

/**
 * Makes a listener for `onEvent` that turns runs into OpenTelemetry spans, through the global tracer provider.
 * One listener can follow many runs at once. It needs the optional peer `@opentelemetry/api`.
 */
export async function traceRun(options: TraceOptions = {}): Promise<(event: HarnessEvent) => void> {
  const api = await import("@opentelemetry/api").catch((cause: unknown) => {
    throw new SparloopError("misuse", "Tracing needs @opentelemetry/api. Install it: npm install @opentelemetry/api", {
      cause,
    });
  });
  const runs = new Map<string, Listener>();
  return (event) => {
    // Progress can trail the end of a run, and must not open a span that nothing would end.
    const opens = "seq" in event || event.type === "command.started";
    if (opens && !runs.has(event.runId)) runs.set(event.runId, followRun(api, event, options));
    runs.get(event.runId)?.(event);
    if (event.type === "run.ended") runs.delete(event.runId);
  };
}
