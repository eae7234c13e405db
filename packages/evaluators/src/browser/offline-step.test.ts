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
