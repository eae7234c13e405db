import { expect, test } from "vitest";
import { runChecks, verdicts } from "../../test/checking";
import { pages, startTarget } from "../../test/target";

const html = `<output></output><input>
  <button onclick="tell(navigator.clipboard.writeText('an invite'))">Copy</button>
  <button onclick="tell(navigator.wakeLock.request())">Cook</button>
  <button onclick="tell(navigator.clipboard.readText())">Read</button><script>
  const tell = async (work) => document.querySelector("output").append(await work.then(() => "yes ", () => "no "))</script>`;
const tries = (name, text) => [
  { do: "click", target: { role: "button", name } },
  { do: "expect", target: { css: "output" }, text },
];

test("a page may copy and keep the screen awake, but not do what a person is asked about", async () => {
  const steps = [
    ...[
      { do: "goto", path: "/" },
      ...tries("Copy", "yes"),
      ...tries("Cook", "yes yes"),
      ...tries("Read", "yes yes no"),
    ],
    { do: "press", target: { css: "input" }, key: "ControlOrMeta+v" },
    { do: "expect", target: { css: "input" }, value: "an invite" },
  ];
  expect(verdicts(await runChecks(await startTarget(pages({ "/": html })), [steps]))).toEqual(["passed"]);
});
