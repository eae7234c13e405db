import type { Evidence, ToolResult } from "@sparloop/core";
import { expect, test } from "vitest";
import { asking, type Model } from "../../test/judging";
import { memoryLocker } from "../../test/target";
import { judge } from "./judge";

/** The header of a PNG, with a mark after it by which a test knows the picture. */
function png(mark: string, height = 900) {
  const header = Buffer.from("89504e470d0a1a0a0000000d49484452000005a000000000", "hex");
  header.writeUInt32BE(height, 20);
  return Buffer.concat([header, Buffer.from(mark)]);
}
const marks = ({ images = [] }: ToolResult) =>
  images.map(({ data }) => Buffer.from(data, "base64").toString("utf8", 24));

type Shots = Record<string, Buffer>;
async function compare(model: Model, first: Shots = { home: png("plain") }, second: Shots = { home: png("fine") }) {
  const evidence = memoryLocker();
  const save = (shots: Shots): Promise<Evidence[]> =>
    Promise.all(
      Object.entries(shots).map(([label, data]) =>
        evidence.save({ kind: "screenshot", label, extension: "png", data }),
      ),
    );
  const candidates: [Evidence[], Evidence[]] = [await save(first), await save(second)];
  return judge().compare?.({ candidates, spec: "# Site", rubric: [], skills: [], evidence, ask: asking(model) });
}

const choosing =
  (choose: (seen: string[]) => string): Model =>
  async (call) => ({ reasoning: "It differs.", better: choose(marks(await call("look"))) });

test.each([
  ["plain", 0],
  ["fine", 1],
])("a preference for %s that holds in both orders wins", async (mark, winner) => {
  expect(await compare(choosing((seen) => (seen[0] === mark ? "A" : "B")))).toBe(winner);
});

test.each(["A", "B", "neither"])("always answering %s settles nothing", async (answer) => {
  expect(await compare(choosing(() => answer))).toBeUndefined();
});

test("a preference in one order only settles nothing", async () => {
  expect(await compare(choosing((seen) => (seen[0] === "plain" ? "A" : "neither")))).toBeUndefined();
});

test("like is shown beside like, without what a model cannot be sent", async () => {
  const shown: string[][] = [];
  await compare(
    choosing((seen) => (shown.push(seen) ? "A" : "")),
    { tall: png("tall 0", 12_000), wide: png("wide 0"), phone: png("phone 0"), extra: png("extra") },
    { phone: png("phone 1"), wide: png("wide 1"), tall: png("tall 1") },
  );
  expect(shown).toEqual([
    ["wide 0", "wide 1", "phone 0", "phone 1"],
    ["wide 1", "wide 0", "phone 1", "phone 0"],
  ]);
});

test("a choice made without looking is refused", async () => {
  await expect(compare(() => ({ reasoning: "A feels right.", better: "A" }))).rejects.toThrow("Call look first");
});

test("no model is asked when a candidate has no screenshot", async () => {
  expect(await compare(() => expect.unreachable(), {})).toBeUndefined();
});
