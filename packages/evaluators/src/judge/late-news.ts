import { defineTool, paragraphs, resultOfTool, type Tool } from "@sparloop/core";
import { z } from "zod";

/** How the results of checks that are still running reach a judge who has started without them. */
export interface LateNews {
  /** Waits for the news. It is offered even where there is none, so that a recording replays on a faster machine. */
  tool: Tool;
  /** The same tools, one of whose results brings the news once it is there and `isDue`. */
  telling(tools: Tool[], isDue: () => boolean): Tool[];
  wasTold(): boolean;
}

/** Sets {@link LateNews} up. Without `news`, the judge has been told all. */
export function lateNews(news: Promise<string> | undefined): LateNews {
  let ready: string | undefined;
  let told = false;
  const arriving = news?.then((text) => {
    ready = text;
  });
  // If no call waits for it, a failure is still heard of by whoever made the news.
  arriving?.catch(() => {});
  return {
    tool: defineTool({
      name: "await_checks",
      description: "Waits for <results>, if you lack them.",
      input: z.strictObject({}),
      async run() {
        await arriving;
        return "The checks have ended.";
      },
    }),
    telling: (tools, isDue) =>
      tools.map((tool) => ({
        ...tool,
        async run(input, context) {
          const result = resultOfTool(await tool.run(input, context));
          if (told || ready === undefined || !isDue()) return result;
          told = true;
          return { ...result, text: paragraphs(result.text, ready) };
        },
      })),
    wasTold: () => told,
  };
}
