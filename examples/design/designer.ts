import { type FakeAgent, type FakeHandler, fakeAgent } from "sparloop/testing";
import { writeFolder } from "../shared/files";
import { inTurn } from "../shared/in-turn";

const draws =
  (folder: string, summary: string): FakeHandler =>
  async (_task, call) => {
    await writeFolder(call, new URL(`site/${folder}`, import.meta.url));
    return { summary };
  };

const edits =
  (path: string, old: string, text: string, summary: string): FakeHandler =>
  async (_task, call) => {
    await call("edit", { path, old, new: text });
    return { summary };
  };

const PAGE = "public/index.html";
const CURVE = '<div class="curve" role="img" aria-label="The tide curve"></div>';

/** Six builds, as a model might make them. */
export function scriptedDesigner(): FakeAgent {
  return fakeAgent({
    build: inTurn(
      draws("stock", "A clean, modern landing page."),
      edits(PAGE, "border-radius: 12px", "border-radius: 16px", "Rounded the cards further."),
      edits(PAGE, "padding: 64px", "padding: 80px", "Gave the hero more air."),
      draws("almanac", "Began again, from a printed tide almanac."),
      edits(PAGE, CURVE, "", "Took the curve out, for a sparer page."),
      edits("public/tides.js", "METRES * 3.28", "METRES / 3.28", "Tidied the unit conversion."),
    ),
  });
}
