import { expect, test } from "vitest";
import { runChecks, verdicts } from "../../test/checking";
import { pages, startTarget } from "../../test/target";

const html = `<output>-</output><button>Load</button><script>
  const ask = (path) => fetch(path).then(() => "ok", () => "lost");
  document.querySelector("button").onclick = async () => {
    document.querySelector("output").textContent = [await ask("/api/a"), await ask("/api/b?x=1"), navigator.onLine];
  }</script>`;
const loads = (text, as = undefined) => [
  { do: "click", target: { role: "button" }, as },
  { do: "expect", target: { css: "output" }, text, as },
];

test("one user's page loses one path or the whole network, and gets it back", async () => {
  const steps = [
    ...[{ do: "offline", path: "/b?x" }, { do: "goto", path: "/" }, ...loads("ok,lost,true")],
    ...[{ do: "offline", path: "/api/a" }, { do: "offline", path: "/b?x", offline: false }, ...loads("lost,ok,true")],
    ...[{ do: "offline" }, ...loads("lost,lost,false")],
    { do: "request", path: "/api/b?x=1", expect: { status: 200 } },
    ...[{ do: "goto", path: "/", as: "bob" }, ...loads("ok,ok,true", "bob")],
    ...[{ do: "offline", offline: false }, ...loads("ok,ok,true"), { do: "expectNoErrors" }],
  ];
  const target = await startTarget(pages({ "/": html }, (_, response) => response.end()));
  expect(verdicts(await runChecks(target, [steps]))).toEqual(["passed"]);
});

test("a path is lost behind a service worker too, and however the page encodes it", async () => {
  const worker = `oninstall = () => skipWaiting(); onactivate = () => clients.claim();
    onfetch = (event) => event.respondWith(fetch(event.request))`;
  const served = {
    "/worker": `${html}<script>navigator.serviceWorker.register("/worker.js");
      navigator.serviceWorker.oncontrollerchange = () => document.body.append("Installed")</script>`,
    "/encoded": html.replace("/api/a", "/api/to%20do%2B").replace("x=1", "x=caf%C3%A9+noir"),
  };
  const behindWorker = [
    ...[
      { do: "goto", path: "/worker" },
      { do: "expect", target: { text: "Installed" }, timeoutMs: 20_000 },
    ],
    ...[{ do: "offline", path: "/api/a" }, ...loads("lost,ok,true")],
  ];
  const encoded = [
    ...[
      { do: "offline", path: "/api/to do+" },
      { do: "offline", path: "x=café noir" },
    ],
    ...[{ do: "goto", path: "/encoded" }, ...loads("lost,lost,true")],
  ];
  const target = await startTarget(
    pages(served, (_, response) => response.setHeader("content-type", "text/javascript").end(worker)),
  );
  expect(verdicts(await runChecks(target, [behindWorker, encoded]))).toEqual(["passed", "passed"]);
});
