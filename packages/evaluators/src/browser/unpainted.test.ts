import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { runChecks, verdicts } from "../../test/checking";
import { pages, startTarget } from "../../test/target";
import { browser } from ".";
import { holdChromium } from "./chromium";
import { findBrowser } from "./find-browser";
import { takeScreenshot } from "./screenshot";
import { leaveUnpainted } from "./unpainted";

const open = { do: "goto", path: "/" };
const says = (text) => ({ do: "expect", target: { css: "output" }, text });

test("a page that is not painted still has its viewport, its pointer and its observers", async () => {
  const html = `<style>button { position: absolute; left: 1200px; top: 650px } button:hover { color: red }</style>
    <output></output><button onclick="say(innerWidth, innerHeight)">Size</button>
    <p style="margin-top: 3000px">End</p><script>
    const say = (...words) => (document.querySelector("output").textContent = words);
    new IntersectionObserver((seen) => say(seen.at(-1).isIntersecting)).observe(document.querySelector("p"))</script>`;
  const steps = [
    ...[open, says("false"), { do: "click", target: { role: "button" } }, says("1280,720")],
    { do: "expect", target: { role: "button" }, css: { color: "rgb(255, 0, 0)" } },
    ...[{ do: "hover", target: { text: "End" } }, says("true")],
  ];
  expect(verdicts(await runChecks(await startTarget(pages({ "/": html })), [steps]))).toEqual(["passed"]);
});

test("its screenshot is that of a painted page", async () => {
  const chromium = holdChromium();
  onTestFinished(() => chromium.release());
  const [painted, unpainted] = [await chromium.newTab(), await chromium.newTab()];
  await leaveUnpainted(unpainted);
  const pictures = [];
  for (const { page } of [painted, unpainted]) {
    await page.setContent('<p style="position: fixed; inset: auto 0 0 auto; padding: 99px; background: red">');
    pictures.push((await takeScreenshot(page)).data.toString("base64"));
  }
  expect(pictures[1]).toBe(pictures[0]);
});

test("a click reaches a frame that runs in another process", async () => {
  const target = await startTarget(
    pages({
      "/": `<output></output><iframe sandbox="allow-scripts" src="/pay" style="margin: 200px"></iframe>
        <script>onmessage = ({ data }) => (document.querySelector("output").textContent = data)</script>`,
      "/pay": `<script>onclick = () => parent.postMessage("paid", "*");
        onload = () => setTimeout(() => requestAnimationFrame(() => parent.postMessage("ready", "*")), 500)</script>`,
    }),
  );
  // Chrome and Edge isolate frames by default, and the headless shell only when it is told to.
  const executablePath = join(target.workdir, "isolating");
  writeFileSync(executablePath, `#!/bin/sh\nexec "${findBrowser()}" --site-per-process "$@"`, { mode: 0o755 });
  const steps = [open, says("ready"), { do: "click", target: { css: "iframe" } }, says("paid")];
  expect(verdicts(await runChecks(target, [steps], { evaluators: [browser({ executablePath })] }))).toEqual(["passed"]);
});
