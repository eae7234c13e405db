import { context, SpanStatusCode, trace } from "@opentelemetry/api";
import { AsyncLocalStorageContextManager } from "@opentelemetry/context-async-hooks";
import { BasicTracerProvider, InMemorySpanExporter, SimpleSpanProcessor } from "@opentelemetry/sdk-trace-base";
import * as conventions from "@opentelemetry/semantic-conventions/incubating";
import { beforeEach, expect, it, vi } from "vitest";
import { traceRun } from "./trace-run";

const exporter = new InMemorySpanExporter();
trace.setGlobalTracerProvider(new BasicTracerProvider({ spanProcessors: [new SimpleSpanProcessor(exporter)] }));
context.setGlobalContextManager(new AsyncLocalStorageContextManager().enable());
beforeEach(() => exporter.reset());

const who = { role: "generator", step: "build" };
const BUILD = [
  { type: "run.started", seq: 0, settings: { mode: "single", prompt: "private prompt" } },
  { type: "command.started", command: "build", sprint: 1, round: 2 },
  { type: "agent.started", ...who, agent: "google.generative-ai/m-1" },
  { type: "text", ...who, text: "private prose" },
  { type: "usage", seq: 1, ...who, usd: 0.5, inputTokens: 100, outputTokens: 10, cacheReadTokens: 80, model: "m-1" },
  { type: "tool.called", ...who, name: "bash", input: { command: "private command" } },
  { type: "tool.called", ...who, name: "read", input: {} },
  { type: "tool.returned", ...who, name: "read", text: "private error", isError: true },
  { type: "tool.returned", ...who, name: "bash", text: "private output", isError: false },
  { type: "usage", seq: 2, ...who, inputTokens: 50, outputTokens: 5 },
  { type: "agent.ended", seq: 3, ...who },
  { type: "round.built", seq: 4, summary: "private summary" },
  { type: "run.ended", seq: 5, status: "failed", message: "private message" },
];

const stamp = (events, runId = "a") =>
  events.map((event, index) => ({ ...event, runId, at: 1_800_000_000_000 + index * 1000 }));
const named = (name) => exporter.getFinishedSpans().find((span) => span.name === name);
const parentOf = (span) =>
  exporter.getFinishedSpans().find((other) => other.spanContext().spanId === span.parentSpanContext?.spanId);
const recorded = () =>
  JSON.stringify(exporter.getFinishedSpans().map(({ attributes, events, status }) => [attributes, events, status]));

it("nests tools in agents in commands in the run, at the events' own times", async () => {
  stamp(BUILD).forEach(await traceRun());
  expect(
    exporter.getFinishedSpans().map((span) => [span.name, parentOf(span)?.name, span.duration[0], span.status.code]),
  ).toEqual([
    ["execute_tool read", "invoke_agent generator", 1, SpanStatusCode.ERROR],
    ["execute_tool bash", "invoke_agent generator", 3, SpanStatusCode.UNSET],
    ["invoke_agent generator", "sparloop build", 8, SpanStatusCode.UNSET],
    ["sparloop build", "invoke_workflow sparloop", 10, SpanStatusCode.UNSET],
    ["invoke_workflow sparloop", undefined, 12, SpanStatusCode.UNSET],
  ]);
});

it("sums a step's usage, and gives an unpriced call no price", async () => {
  stamp(BUILD).forEach(await traceRun());
  const { attributes, events } = named("invoke_agent generator");
  expect(attributes).toMatchObject({
    "gen_ai.provider.name": "gcp.gemini",
    "gen_ai.usage.cache_write.input_tokens": 0,
    "gen_ai.request.model": "m-1",
    "gen_ai.usage.input_tokens": 150,
    "gen_ai.usage.output_tokens": 15,
    "gen_ai.usage.cache_read.input_tokens": 80,
    "sparloop.usage.unpriced_calls": 1,
  });
  expect(events.map((event) => event.attributes["sparloop.usage.usd"])).toEqual([0.5, undefined]);
});

it("records content only when asked, under names that the conventions know", async () => {
  stamp(BUILD).forEach(await traceRun());
  expect(recorded()).not.toContain("private");
  stamp(BUILD).forEach(await traceRun({ content: true }));
  expect(recorded()).toMatch(/private error.*private command.*private output/);
  // The conventions renamed this one, and their package has no constant for it yet.
  const known = [...Object.values(conventions), "gen_ai.usage.cache_write.input_tokens"];
  for (const name of recorded().match(/gen_ai\.[\w.]+/g)) expect(known).toContain(name);
});

it("keeps runs that go on at once in traces of their own", async () => {
  const listener = await traceRun();
  const other = stamp(BUILD, "b");
  for (const event of stamp(BUILD).flatMap((event, index) => [event, other[index]])) listener(event);
  const spans = exporter.getFinishedSpans();
  expect(spans).toHaveLength(10);
  expect(new Set(spans.map((span) => span.spanContext().traceId)).size).toBe(2);
  for (const span of spans.filter(parentOf))
    expect(parentOf(span).attributes["sparloop.run.id"]).toBe(span.attributes["sparloop.run.id"]);
});

it("joins the caller's trace, and ends every open span of a resumed run that stops", async () => {
  const listener = await traceRun();
  const stop = [
    { type: "command.failed", seq: 9, message: "down" },
    { type: "run.ended", seq: 10, status: "stopped", reason: "error" },
  ];
  trace.getTracer("test").startActiveSpan("request", (span) => {
    stamp([{ type: "run.resumed", seq: 8 }, ...BUILD.slice(1, 6), ...stop]).forEach(listener);
    span.end();
  });
  expect(parentOf(named("invoke_workflow sparloop")).name).toBe("request");
  const errors = exporter.getFinishedSpans().map(({ attributes }) => attributes["error.type"]);
  expect(errors).toEqual(["interrupted", undefined, "command_failed", "error", undefined]);
});

it("gives the install command when the peer is missing", async () => {
  vi.doMock("@opentelemetry/api", () => Promise.reject(new Error("Cannot find package")));
  await expect(traceRun()).rejects.toThrow("npm install @opentelemetry/api");
  vi.doUnmock("@opentelemetry/api");
});

it.each(["message.received", "pause.requested"])("keeps a step open through %s", async (type) => {
  stamp(BUILD.toSpliced(5, 0, { type, seq: 2 })).forEach(await traceRun());
  expect(named("invoke_agent generator").attributes["gen_ai.usage.input_tokens"]).toBe(150);
  expect(named("execute_tool bash")).toBeDefined();
});
