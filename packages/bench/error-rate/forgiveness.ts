// How often a failure that was seen is forgiven, on a server that loses writes by chance. docs/error-rate.md has the figures.
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { text } from "node:stream/consumers";
import type { App, CheckResult, Step } from "@sparloop/core";
import { api, createChecker } from "@sparloop/evaluators";
import { openFolder } from "@sparloop/workspace";

const FAILURES = 400;
const AT_ONCE = 100;
const checker = createChecker([api()]);
const { dir: workdir, shell } = openFolder(tmpdir());

const POST = { do: "request", method: "POST", path: "/", body: "{{unique}}" };
const READ = { do: "request", path: "/", expect: { text: { contains: "{{unique}}" } } };
/** A wait that runs out may be a busy machine's doing, so it is judged as a page's failure is. */
const CHECKS: Record<string, Step[]> = {
  "a wrong answer": [POST, READ],
  "a wait that runs out": [POST, { ...READ, retry: true, timeoutMs: 20 }],
};

/** Runs a check on a server that loses its first write, and each later one with this chance. */
async function trial(steps: Step[], chance: number): Promise<CheckResult | undefined> {
  let notes: string[] = [];
  let count = 0;
  const server = createServer(async (request, response) => {
    const note = await text(request);
    if (note && count++ > 0 && Math.random() >= chance) notes.push(note);
    response.end(notes.join());
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const app: App = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    services: {},
    config: {},
    env: {},
    logs: () => "",
    crash: () => undefined,
    async restart() {
      notes = [];
      return undefined;
    },
    stop: async () => void server.close(),
  };
  const contract = { criteria: [{ id: "keeps", description: "It keeps a note.", checks: [{ steps }] }] };
  const [result] = await checker
    .run(contract, { app, workdir, shell, signal: new AbortController().signal })
    .finally(app.stop);
  return result;
}

for (const [name, steps] of Object.entries(CHECKS)) {
  for (const chance of [0.75, 0.5, 0.25, 0.1]) {
    let [begun, forgiven] = [0, 0];
    const worker = async (): Promise<void> => {
      while (begun++ < FAILURES) if ((await trial(steps, chance))?.status === "passed") forgiven++;
    };
    await Promise.all(Array.from({ length: AT_ONCE }, worker));
    console.log(`${name}, ${chance * 100}% of writes lost: ${forgiven} of ${FAILURES} failures forgiven`);
  }
}
