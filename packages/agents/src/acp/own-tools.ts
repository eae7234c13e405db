import { resolve } from "node:path";
import type { RequestPermissionRequest, RequestPermissionResponse, ToolCallUpdate } from "@agentclientprotocol/sdk";
import { isWithin } from "@sparloop/system";
import { z } from "zod";
import { SERVER_NAME } from "../mcp/bridge";

const geminiMark = z.object({
  _meta: z.object({ "gemini-cli": z.object({ mcp: z.object({ server_name: z.literal(SERVER_NAME) }) }) }),
});
const codexMark = z.object({
  _meta: z.object({ is_mcp_tool_call: z.literal(true) }),
  rawInput: z.object({ server: z.literal(SERVER_NAME) }),
});

/** The ways in which agents spell the name of an MCP tool. */
function spellings(tool: string): string[] {
  return [
    `${SERVER_NAME}_${tool}`,
    `mcp_${SERVER_NAME}_${tool}`,
    `mcp__${SERVER_NAME}__${tool}`,
    `@${SERVER_NAME}/${tool}`,
    `Running: @${SERVER_NAME}/${tool}`,
    `${tool} (${SERVER_NAME} MCP Server)`,
  ];
}

/**
 * Whether a call is of one of the bridge's tools. The protocol does not say, so this goes by the agent's own marks
 * and names. A model can word the title of a shell command, so a title counts only whole and on a call of no known kind.
 */
export function isBridgeCall(call: ToolCallUpdate, tools: readonly { name: string }[]): boolean {
  if (geminiMark.safeParse(call).success || codexMark.safeParse(call).success) return true;
  const label = call.name ?? ((call.kind ?? "other") === "other" ? call.title : undefined);
  return tools.some(({ name }) => spellings(name).includes(label ?? ""));
}

/** Whether one of the agent's own tools could have seen or changed anything beyond its empty folder. */
export function reachesOut({ kind, locations }: ToolCallUpdate, folder: string): boolean {
  if (kind === "execute") return true;
  if (!kind || !["read", "search", "edit", "delete", "move"].includes(kind)) return false;
  return !locations?.length || !locations.every(({ path }) => isWithin(folder, resolve(folder, path)));
}

/** Answers a request for permission, for this once: a lasting answer would be saved in the user's settings. */
export function decide({ options }: RequestPermissionRequest, allow: boolean): RequestPermissionResponse {
  const option = options.find(({ kind }) => kind === (allow ? "allow_once" : "reject_once"));
  return { outcome: option ? { outcome: "selected", optionId: option.optionId } : { outcome: "cancelled" } };
}
