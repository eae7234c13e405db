// A whole two-sprint run that starts or resumes in the folder given, and tells its parent all that it does.
// Its replies depend only on what it is asked, so every life of it behaves alike. It uses the build, which starts fast.
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { api } from "../../../dist/evaluators.js";
import { runHarness } from "../../../dist/index.js";
import { fakeAgent } from "../../../dist/testing.js";

const [dir, marker] = process.argv.slice(2);
const tell = (message) => new Promise((resolve) => process.send(message, resolve));
const server = (paths) =>
  `require("node:http").createServer((q, s) => s.writeHead(${JSON.stringify(paths)}.includes(q.url) ? 201 : 404).end()).listen(process.env.PORT);`;
const VERSIONS = { "1-1": ["/a"], "2-1": ["/b"], "2-2": ["/a", "/b"] };
const sprintOf = (task) => task.prompt.match(/Sprint (\d) of 2/)[1];

const agent = fakeAgent({
  plan: () => ({
    title: "Two routes",
    text: "Two routes.",
    features: ["a", "b"].map((id) => ({ id, title: id, description: id })),
    sprints: ["a", "b"].map((id) => ({ title: id, goal: id, features: [id] })),
    pages: false,
    app: { start: `node server.cjs ${marker}` },
  }),
  propose(task) {
    const id = sprintOf(task) === "1" ? "a" : "b";
    const steps = [{ do: "request", path: `/${id}`, expect: { status: 201 } }];
    return { criteria: [{ id, description: id, features: [id], checks: [{ steps }] }] };
  },
  review: () => ({ agreed: true }),
  async build(task, call) {
    const round = `${sprintOf(task)}-${task.prompt.match(/This is round (\d)/)[1]}`;
    const receipt = join(dir, `wrote-${round}`);
    if (existsSync(receipt) && !existsSync(join(task.workdir, `${round}.txt`))) await tell({ lost: round });
    await call("write", { path: `${round}.txt`, content: round });
    writeFileSync(receipt, "");
    await call("bash", { command: `setsid sh -c 'sleep 600; : ${marker}' >/dev/null 2>&1 & sleep 0.1` });
    await call("write", { path: "server.cjs", content: server(VERSIONS[round]) });
    return { summary: round };
  },
});

await tell({ seq: -1 });
const result = await runHarness({
  prompt: "Two routes",
  workspace: join(dir, "app"),
  runId: "victim",
  agent,
  evaluators: [api()],
  onEvent: ({ type, seq, command, sprint, round }) =>
    tell(type === "command.started" ? { started: { command, sprint, round } } : { seq }),
});
await tell({ result });
process.disconnect();
