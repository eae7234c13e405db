import { expect, test } from "vitest";
import { runChecks } from "../../test/checking";
import { pages, startTarget } from "../../test/target";

test("a list that grows while it is being read is read again", async () => {
  const html = `<ul><li>a</li></ul><script>
    const list = document.querySelector("ul");
    const flicker = setInterval(() => list.children[1] ? list.children[1].remove() : list.insertAdjacentHTML("beforeend", "<li>b</li>"), 3);
    setTimeout(() => { clearInterval(flicker); list.innerHTML = "<li>a</li><li>b</li><li>c</li>"; }, 3000);
  </script>`;
  const steps = [
    { do: "goto", path: "/" },
    { do: "expect", target: { css: "li" }, texts: ["a", "b", "c"], timeoutMs: 30_000 },
  ];
  const [result] = await runChecks(await startTarget(pages({ "/": html })), [steps]);
  expect([result.status, result.firstFailure]).toEqual(["passed", undefined]);
});
