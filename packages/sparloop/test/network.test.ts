import { createServer } from "node:http";
import { fakeAgent } from "@sparloop/agents";
import { api, browser } from "@sparloop/evaluators";
import { serveLoopback } from "@sparloop/system";
import { expect, onTestFinished, test } from "vitest";
import { runHarness } from "../src";
import { builds, notesRun } from "./notes-app";

async function neighbour() {
  const asked = [];
  const server = createServer((request, response) => {
    asked.push(request.url);
    response.writeHead(200, { "access-control-allow-origin": "*" }).end("reached");
  });
  const { port, close } = await serveLoopback(server.on("upgrade", ({ url }) => asked.push(url)));
  onTestFinished(close);
  return { host: `localhost:${port}`, asked };
}

test.runIf(process.platform === "linux")("pages obey the policy, and the result names each host", async () => {
  const [own, allowed] = [await neighbour(), await neighbour()];
  const page = `<!doctype html><html lang=en><title>Reach</title><h1>Waiting</h1><script>
    const ask = (host) => fetch("http://" + host).then((answer) => answer.text(), () => "refused");
    const socket = new Promise((end) => (new WebSocket("ws://${own.host}").onclose = () => end("closed")));
    Promise.all([ask("${own.host}"), ask("${allowed.host}"), socket]).then((all) => (document.querySelector("h1").textContent = all));
  </script>`;
  const source = `require("http").createServer((_, response) => response.setHeader("content-type", "text/html").end(${JSON.stringify(page)})).listen(process.env.PORT)`;
  const steps = [
    { do: "goto", path: "/" },
    { do: "expect", target: { role: "heading" }, text: "refused,reached,closed" },
  ];
  const result = await runHarness(
    notesRun({
      agent: fakeAgent({ build: builds({ source }) }),
      sandbox: true,
      network: { allow: [allowed.host] },
      evaluators: [api(), browser()],
      contract: { criteria: [{ id: "reach", description: "The page tells what it reached.", checks: [{ steps }] }] },
    }),
  );
  expect(result.status).toBe("passed");
  expect(own.asked).toEqual([]);
  expect(result.network).toHaveLength(2);
  expect(result.network).toContainEqual({ host: allowed.host });
  expect(result.network).toContainEqual({ host: own.host, refused: "it is a port of the machine itself" });
});

test.for([
  [{ network: { allow: ["localhost"] } }, /needs a port/],
  [{ network: "closed" }, /must be "open"/],
  [{ network: { only: [] }, sandbox: false }, /Without a sandbox/],
])("%j is refused", ([options, message]) =>
  expect(runHarness(notesRun({ agent: fakeAgent(), ...options }))).rejects.toThrow(message),
);
