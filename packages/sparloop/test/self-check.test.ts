import { fakeAgent } from "@sparloop/agents";
import { defineStep } from "@sparloop/core";
import { expect, test } from "vitest";
import { z } from "zod";
import { runHarness } from "../src";
import { notesRun } from "./notes-app";

const FRUITS = "apple banana cherry date elder fig grape kiwi lemon mango olive peach".split(" ");

test("a self-check begins with what failed or may be affected, and runs nothing twice on the same files", async () => {
  const ran = [];
  const lists = defineStep({
    description: "{fruit} is on the list",
    input: z.object({ fruit: z.string() }),
    async run({ fruit }, { shell }) {
      ran.push(fruit);
      const { exitCode } = await shell.run(`grep -q ${fruit} list.txt`);
      return exitCode === 0 ? {} : { failure: "it is missing", conclusive: true };
    },
  });
  const calls = [];
  const build = async (_, call) => {
    const check = async (fruits?) => {
      if (fruits) await call("write", { path: "list.txt", content: `${fruits.join("\n")}\n` });
      ran.length = 0;
      calls.push({ text: await call("run_checks"), ran: [...ran] });
    };
    await check(FRUITS);
    await check();
    await check(FRUITS.filter((fruit) => fruit !== "mango"));
    await check();
    await check(FRUITS);
    return { summary: "Done." };
  };
  const criteria = FRUITS.map((fruit) => ({
    id: fruit,
    description: "It is listed.",
    checks: [{ steps: [{ do: "lists", fruit }] }],
  }));
  const evaluators = [{ name: "list", steps: { lists } }];
  await runHarness(
    notesRun({ agent: fakeAgent({ build }), contract: { criteria }, app: { program: "cat" }, evaluators }),
  );

  expect(calls.map(({ ran }) => ran.length)).toEqual([12, 0, 1, 11, 12]);
  expect(calls[1].text).toMatch(/^12 of 12 passed.*No file has changed/s);
  expect(calls[2].text).toMatch(/Not run yet: 11 criteria.*failed: mango/s);
  expect(calls[3].text).toMatch(/^11 of 12 passed/);
  expect(calls[4].ran[0]).toBe("mango");
});
