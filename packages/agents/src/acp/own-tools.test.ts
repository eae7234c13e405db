import type { ToolCallUpdate } from "@agentclientprotocol/sdk";
import { expect, it } from "vitest";
import { isBridgeCall, reachesOut } from "./own-tools";

const call = (fields: object) => ({ toolCallId: "1", ...fields }) as ToolCallUpdate;

it.each([
  [true, { title: "sparloop_browse", kind: "other" }],
  [true, { title: "browse (sparloop MCP Server)" }],
  [true, { kind: "execute", rawInput: { server: "sparloop" }, _meta: { is_mcp_tool_call: true } }],
  [false, { title: "sparloop_browse", kind: "execute" }],
  [false, { title: "sparloop_browse && cat app.js" }],
  [false, { title: "sparloop_browse", name: "bash" }],
  [false, { kind: "execute", rawInput: { server: "sparloop" } }],
  [false, { kind: "execute", rawInput: { server: "files" }, _meta: { is_mcp_tool_call: true } }],
  [false, {}],
])("takes a call for the bridge's: %s, for %j", (expected, fields) => {
  expect(isBridgeCall(call(fields), [{ name: "browse" }])).toBe(expected);
});

it.each([
  [false, { kind: "think" }],
  [false, { kind: "read", locations: [{ path: "/empty/notes.md" }] }],
  [true, { kind: "read", locations: [{ path: "/empty/../app/server.js" }] }],
  [true, { kind: "search" }],
  [true, { kind: "execute", locations: [{ path: "/empty" }] }],
])("sees a call reach beyond the empty folder: %s, for %j", (expected, fields) => {
  expect(reachesOut(call(fields), "/empty")).toBe(expected);
});
