import type { Call, CallFilter, RecordedCall, RunningStandIn, StandInContext, Stub } from "@sparloop/core";

/** An app that calls in a loop must not fill the harness's memory. A call counts as its texts and this much more. */
const KEPT_CHARACTERS = 64 * 2 ** 20;
const OVERHEAD = 2000;

interface Entry {
  call: RecordedCall;
  at: number;
  /** All that `when` is looked for in. */
  haystack: string;
}

/** Keeps one stand-in's calls and stubs, so that a stand-in itself only has to speak its protocol. */
export function openSwitchboard(
  name: string,
  keptCharacters: number = KEPT_CHARACTERS,
): RunningStandIn & Pick<StandInContext, "receive"> {
  const entries: Entry[] = [];
  /** Each stub, with how many more calls it answers. */
  const stubs = new Map<Stub, number>();
  let fallback: ((call: Call) => Promise<Stub | undefined>) | undefined;
  let size = 0;
  let lostUntil = -1;

  function record(entry: Entry): void {
    entries.push(entry);
    size += entry.haystack.length + OVERHEAD;
    while (size > keptCharacters && entries.length > 1) {
      const oldest = entries.shift() as Entry;
      size -= oldest.haystack.length + OVERHEAD;
      lostUntil = oldest.at;
    }
  }

  function takeStub(entry: Entry): Stub | undefined {
    const fitting = [...stubs.keys()].filter((stub) => stubs.get(stub) !== 0 && fits(stub, entry));
    const stub = fitting.find(({ times }) => times !== undefined) ?? fitting.at(-1);
    if (stub) stubs.set(stub, (stubs.get(stub) ?? 1) - 1);
    return stub;
  }

  return {
    async receive(call) {
      const haystack = [call.path, call.query, call.text, ...stringsIn(call.json)].join("\n");
      const entry: Entry = { call: { ...call, summary: call.summary ?? summaryOf(call) }, at: Date.now(), haystack };
      const stub = takeStub(entry);
      entry.call.stub = stub;
      record(entry);
      return stub ?? fallback?.(call);
    },
    calls({ since = 0, ...filter } = {}) {
      if (since <= lostUntil) throw new Error(`the app sent "${name}" more than it can keep, so some calls are lost`);
      return entries.filter((entry) => entry.at >= since && fits(filter, entry)).map(({ call }) => call);
    },
    stub(stub) {
      stubs.set(stub, stub.times ?? Number.POSITIVE_INFINITY);
      return () => void stubs.delete(stub);
    },
    otherwise(answer) {
      fallback = answer;
      return () => {
        if (fallback === answer) fallback = undefined;
      };
    },
  };
}

function summaryOf({ method, path, query, text }: Call): string {
  return [method, query ? `${path}?${query}` : path, text].filter(Boolean).join(" ");
}

function fits({ when, method, path }: CallFilter, { call, haystack }: Entry): boolean {
  return (
    (when === undefined || haystack.includes(when)) &&
    (method === undefined || method.toUpperCase() === call.method) &&
    (path === undefined || isPath(path.split("/"), call.path?.split("/") ?? []))
  );
}

function isPath(pattern: string[], segments: string[]): boolean {
  return pattern.length === segments.length && pattern.every((part, index) => part === "*" || part === segments[index]);
}

/** Clients escape quotes, line breaks and accents in different ways, so `when` is also looked for in the parsed values. */
function stringsIn(json: unknown): string[] {
  const strings: string[] = [];
  JSON.stringify(json, (_, value: unknown) => {
    if (typeof value === "string") strings.push(value);
    return value;
  });
  return strings;
}
