import { SparloopError, type ToolResult } from "@sparloop/core";

interface ContractParts {
  criteria?: unknown[];
  flows?: Record<string, unknown>;
  interface?: string;
}

/** Feeds the parts of a contract in `output` through the negotiation's tools, and returns the rest of `output`. */
export async function submitContract(
  output: unknown,
  useTool: (name: string, input: unknown) => Promise<ToolResult>,
): Promise<unknown> {
  if (typeof output !== "object" || output === null) return output;
  const { criteria = [], flows = {}, interface: text, ...rest }: ContractParts = output;

  const put = async (tool: string, input: unknown): Promise<void> => {
    const result = await useTool(tool, input);
    if (result.isError)
      throw new SparloopError("misuse", `fakeAgent: ${tool} refused the handler's contract: ${result.text}`);
  };
  // A criterion is checked against the flows that it uses, so those go first.
  for (const [name, steps] of Object.entries(flows)) await put("put_flow", { name, steps });
  if (text !== undefined) await put("set_interface", { text });
  for (const criterion of criteria) await put("put_criterion", { criterion });
  return rest;
}
