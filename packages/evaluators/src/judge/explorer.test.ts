import { imageMeta } from "image-meta";
import { expect, onTestFinished, test } from "vitest";
import { click } from "../../test/stepping";
import { pages, startTarget } from "../../test/target";
import { browser } from "../browser";
import { createChecker } from "../checks/checker";
import { createExplorer } from "./explorer";
import { vocabularyFor } from "./vocabulary";

test("the judge sees frames, dialogs, tabs, the focus and the viewport, and can picture one element", async () => {
  const site = pages({
    "/": `<iframe srcdoc="<h1>Draft</h1>"></iframe><button onclick="alert('Saved')">Save</button>
      <button onclick="window.open('/help')">Help</button><p style="margin: 2000px 50px; width: 200px; height: 50px">End</p>`,
    "/help": "<h1>Manual</h1>",
  });
  const target = await startTarget(site);
  const checker = createChecker([browser()]);
  const session = checker.open(target);
  onTestFinished(() => session.close());
  const vocabulary = vocabularyFor({ steps: checker.steps, extra: [], flows: {}, app: target.app, pages: true });
  const explorer = createExplorer({ ...target, session, vocabulary, brief: "" });
  const seen = async (step) => (await explorer.act([step])).seen;

  expect(await seen({ do: "goto", path: "/" })).toMatch(/in the frame\n heading "Draft".*showing 0 to 720 px of/s);
  expect(await seen(click("Save"))).toBe('page /: no change\nfocus: button "Save"\ndialog: 1, alert "Saved"');
  expect(await seen(click("Save"))).toContain('alert "Saved"');
  expect(await seen(click("Help"))).toMatch(/page \/help:\nheading "Manual".*a new tab has opened/s);
  expect(await seen({ do: "back" })).toContain("the tab has closed");

  const { pictures = [] } = await explorer.look({ target: { text: "End" } });
  expect(pictures.map(({ data }) => imageMeta(data).width)).toEqual([224]);
  await expect(explorer.look({ target: { role: "button" } })).rejects.toThrow("saw 2");
});
