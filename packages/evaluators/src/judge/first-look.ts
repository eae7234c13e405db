import { defineTool, paragraphs, resultOfTool, type Tool } from "@sparloop/core";
import { z } from "zod";
import { FIRST_LOOK_CALLS } from "./limits";

const HANDOVER = `Your first look is over. Go back over what you found broken, and report each such thing with \`report_bug\`, also where the spec or a check allows it: whoever wrote those had not used the app. Drop a complaint only if the user's own words ask for that behaviour, or if it is out of scope. Then judge the rest.`;

const input = z.strictObject({
  broken: z.array(z.string()).describe("What a newcomer would call broken, a sentence each. It may be empty."),
});

/**
 * The judge's tools, and `read_spec`, which ends its first look with what was `withheld`. A judge that does not ask
 * gets that all the same: with its last allowed call, or as soon as it does more than use the app.
 */
export function withFirstLook(tools: Tool[], withheld: () => string): Tool[] {
  let left = FIRST_LOOK_CALLS;
  let isOver = false;

  function handOver(): string {
    isOver = true;
    return paragraphs(HANDOVER, withheld());
  }

  const readSpec = defineTool({
    name: "read_spec",
    description: "Ends your first look, and gives the spec and how the checks went.",
    input,
    run: () => (isOver ? "You have the spec already." : handOver()),
  });

  const counted = (tool: Tool): Tool => ({
    ...tool,
    async run(given, context) {
      const result = resultOfTool(await tool.run(given, context));
      if (isOver || (["act", "look"].includes(tool.name) && --left > 0)) return result;
      return { ...result, text: paragraphs(result.text, handOver()) };
    },
  });
  return [...tools.map(counted), readSpec];
}
