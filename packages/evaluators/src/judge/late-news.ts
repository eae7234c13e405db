import { paragraphs, type Tool } from "@sparloop/core";

/** A judge sends whole journeys, and may need only a few. So it makes a start, and then waits rather than go on blind. */
const WAITS_AT_CALL = 2;

/** The same tools, one of whose results brings `news` once it is there. */
export function withLateNews(tools: Tool[], news: Promise<string>): { tools: Tool[]; wasTold(): boolean } {
  let ready: string | undefined;
  let told = false;
  let calls = 0;
  const arriving = news.then((text) => {
    ready = text;
  });
  // If no call waits for it, a failure is still heard of by whoever made the news.
  arriving.catch(() => {});
  const telling = (tool: Tool): Tool => ({
    ...tool,
    async run(input, context) {
      const returned = await tool.run(input, context);
      if (++calls >= WAITS_AT_CALL) await arriving;
      if (told || ready === undefined) return returned;
      told = true;
      const result = typeof returned === "string" ? { text: returned } : returned;
      return { ...result, text: paragraphs(result.text, "The checks have ended.", ready) };
    },
  });
  return { tools: tools.map(telling), wasTold: () => told };
}
