import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fakeAgent } from "@sparloop/agents";
import { expect, test } from "vitest";
import { runHarness } from "../src";
import { resultIn, writing } from "./existing-project";
import { builds, notesRun } from "./notes-app";

const SERVER = `const fs = require("node:fs");
require("node:http").createServer((_, response) => response.end(fs.existsSync("page.txt") ? fs.readFileSync("page.txt") : "")).listen(process.env.PORT);`;
const manifest = (more) =>
  JSON.stringify({ scripts: { start: "node server.cjs", build: "echo Welcome > page.txt", ...more } });
const steps = [{ do: "request", path: "/", expect: { text: { contains: "Welcome" } } }];
const site = (agent, rounds) =>
  notesRun({
    agent,
    contract: { criteria: [{ id: "greets", description: "It greets.", checks: [{ steps }] }] },
    app: { install: "npm run build", start: "node server.cjs" },
    limits: { rounds },
  });

test("a new app that is blank after npm install and npm start fails, until it builds as it installs", {
  timeout: 180_000,
}, async () => {
  const build = writing(
    { "server.cjs": SERVER, "package.json": manifest({}) },
    { "package.json": manifest({ prepare: "npm run build" }) },
  );
  const result = await runHarness(site(fakeAgent({ build }), 2));

  expect(resultIn(result, 1, "first-start").feedback).toMatch(
    /after npm install and npm start, "greets" fails.*"prepare"/s,
  );
  expect(result.status).toBe("passed");
});

test("the README's own commands are run", async () => {
  const readme = (commands) => ({ "README.md": `# Site\n\n\`\`\`sh\n${commands}\n\`\`\`\n` });
  const build = writing(
    { "server.cjs": SERVER, ...readme("node app.js") },
    readme("echo Welcome > page.txt\nPORT=3000 node server.cjs"),
  );
  const app = { install: "echo Welcome > page.txt", start: "node server.cjs" };
  const result = await runHarness({ ...site(fakeAgent({ build }), 2), app });

  expect(resultIn(result, 1, "first-start").feedback).toMatch(
    /after the README's commands, the app does not start: Error: Cannot find module/,
  );
  expect(resultIn(result, 2, "first-start").status).toBe("passed");
});

test("a new app with no README gets one with the commands that the harness ran", async () => {
  const { workdir, status } = await runHarness(notesRun({ agent: fakeAgent({ build: builds({}) }) }));
  const readme = readFileSync(join(workdir, "README.md"), "utf8");
  const script = /```sh\n(.*)```/s.exec(readme)[1].replace("node server.cjs", 'test -d "$DATA_DIR" && echo $PORT');

  expect(status).toBe("passed");
  expect(String(execFileSync("sh", ["-c", script], { cwd: workdir, env: { PATH: process.env.PATH } }))).toBe("3000\n");
});
