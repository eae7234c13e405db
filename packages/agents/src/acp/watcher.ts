import type {
  RequestPermissionRequest,
  RequestPermissionResponse,
  SessionUpdate,
  ToolCallUpdate,
} from "@agentclientprotocol/sdk";
import { SparloopError } from "@sparloop/core";
import type { Job } from "../outside/delegate";
import type { Meter } from "./meter";
import { decide, isBridgeCall, reachesOut } from "./own-tools";

/** Follows what an ACP agent does, and holds it to its role. */
export interface Watcher {
  update(update: SessionUpdate): Promise<void>;
  permit(request: RequestPermissionRequest): Promise<RequestPermissionResponse>;
}

/** Only a role with a shell may use the agent's own tools. For any other, `folder` is all that they may touch. */
export function createWatcher({ name, task, assignment }: Job, meter: Meter, folder: string): Watcher {
  const calls = new Map<string, ToolCallUpdate>();
  const ours = new Set<string>();
  const refused = new Set<string>();
  let usageUpdates = 0;

  /** Each message holds only the fields that changed. */
  function merge(update: ToolCallUpdate): ToolCallUpdate {
    const earlier = calls.get(update.toolCallId);
    const changes = Object.entries(update).filter(([, value]) => value != null);
    const call = { ...earlier, ...Object.fromEntries(changes), _meta: { ...earlier?._meta, ...update._meta } };
    calls.set(update.toolCallId, call as ToolCallUpdate);
    return call as ToolCallUpdate;
  }

  async function follow(update: ToolCallUpdate): Promise<void> {
    const call = merge(update);
    if (calls.size > task.maxTurns && !assignment.answer()) assignment.outOfTurns();
    // A title may change as a call goes on. The bridge reports its own calls.
    if (isBridgeCall(call, assignment.tools)) ours.add(call.toolCallId);
    if (ours.has(call.toolCallId) || (update.status !== "completed" && update.status !== "failed")) return;

    const tool = call.name ?? call.title ?? "tool";
    const isError = update.status === "failed" || refused.has(call.toolCallId);
    if (!task.shell && !isError && reachesOut(call, folder)) {
      const cause = `${name} used a tool of its own ("${tool}") in the ${task.step} step without asking`;
      const next = "Turn its tools off with `withoutOwnTools`, or give this role to another agent.";
      assignment.end(new SparloopError("misuse", `${cause}, so its answer would not be independent. ${next}`));
    }
    const texts = call.content?.flatMap((part) =>
      part.type === "content" && part.content.type === "text" ? part.content.text : [],
    );
    await task.report({ type: "tool.called", name: tool, input: call.rawInput ?? {} });
    await task.report({ type: "tool.returned", name: tool, text: texts?.join("\n") ?? "", isError });
  }

  return {
    async update(update) {
      if (update.sessionUpdate === "usage_update") {
        // This catches a model that loops on calls which the agent rejects without a word. One call may bring two updates.
        if (++usageUpdates > 2 * task.maxTurns && !assignment.answer()) assignment.outOfTurns();
        await meter.update(update);
      } else if (update.sessionUpdate === "tool_call" || update.sessionUpdate === "tool_call_update")
        await follow(update);
      else if (update.sessionUpdate === "agent_message_chunk" && update.content.type === "text") {
        await task.report({ type: "text", text: update.content.text });
      }
    },
    async permit(request) {
      const call = merge(request.toolCall);
      const working = !assignment.answer() && !assignment.signal.aborted;
      const allow = isBridgeCall(call, assignment.tools) || (task.shell !== undefined && working);
      if (!allow) {
        refused.add(call.toolCallId);
        await task.report({ type: "notice", message: `${name} was refused a tool of its own: ${call.title}` });
      }
      return decide(request, allow);
    },
  };
}
