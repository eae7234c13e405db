import { expect, test } from "vitest";
import { describeSpec } from "./approve";
import { renderMarkdown } from "./markdown";

test("Markdown is wrapped and loses its marks, but none of its words", async () => {
  const markdown = [
    "## Data",
    "Each **note** has a `<title>` & a [body](https://example.com/b),\nwhich <b>stays</b> text.\u001b[2J",
    "- one that is long enough to need a second line\n  1. inner",
    "| a | bb |\n| - | - |\n| ccc | d |",
    "```\nGET /a_b_c\n```",
  ];
  expect(renderMarkdown(markdown.join("\n\n"), 40).split("\n\n")).toEqual([
    "Data\n────",
    "Each note has a <title> & a body\n(https://example.com/b), which\n<b>stays</b> text.",
    "• one that is long enough to need a\n  second line\n  1. inner",
    "a    bb\nccc  d",
    "    GET /a_b_c",
  ]);
});

test.each(["# Pool\n\n", "\n## pool\r\n", "# Pool: swim times\n", ""])(
  "a spec that opens with %j has one title",
  async (top) => {
    const shown = await describeSpec({ title: "Pool", text: `${top}Lanes.`, features: [], sprints: [], pages: true });
    expect(shown.match(/pool/gi)).toHaveLength(1);
    expect(shown).toContain("Lanes.");
    expect(shown.includes("swim times")).toBe(top.includes("swim times"));
  },
);

test.each(["Pooling cars", "Pool rules"])(
  "an opening section called %j does not take the title's place",
  async (section) => {
    const shown = await describeSpec({
      title: "Pool",
      text: `## ${section}\n\nLanes.`,
      features: [],
      sprints: [],
      pages: true,
    });
    expect(shown).toMatch(new RegExp(`^Pool\n═+\n\n${section}\n─`));
  },
);
