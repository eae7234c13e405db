import { type AgentEvent, type AgentTask, defineTool } from "@sparloop/core";
import { z } from "zod";
import type { ScriptedAgent } from "./script";

/** A PNG of one pixel, in base64. */
export const PIXEL = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8DwHwAFBQIAX8jx0gAAAABJRU5ErkJggg==";

/** A scripted agent, a task for it, and all that was seen while it worked. */
export interface Trial {
  /** Runs the standard task, with these fields changed. */
  run(changes?: Partial<AgentTask>): Promise<unknown>;
  /** Each request to the model so far, as JSON text. */
  requests(): Promise<string[]>;
  events: AgentEvent[];
  /** The keys that the `look_up` tool was run with. */
  lookedUp: string[];
}

/** Sets up the task that every conformance case starts from. */
export function createTrial(scripted: ScriptedAgent, signal: AbortSignal): Trial {
  const events: AgentEvent[] = [];
  const lookedUp: string[] = [];
  const tools = [
    defineTool({
      name: "look_up",
      description: "Gives the value that is stored under a key.",
      input: z.object({ key: z.string() }),
      run({ key }) {
        lookedUp.push(key);
        if (key === "broken") throw new Error("the-shelf-collapsed");
        return `value-of-${key}`;
      },
    }),
    defineTool({
      name: "photograph",
      description: "Takes a picture.",
      input: z.object({}),
      run: () => ({ text: "A picture was taken.", images: [{ mediaType: "image/png", data: PIXEL }] }),
    }),
  ];
  const task: AgentTask = {
    role: "evaluator",
    step: "judge",
    system: "You count things. (system-marker)",
    prompt: "How many are there? (prompt-marker)",
    tools,
    output: z.object({ count: z.number().refine(async (count) => count >= 0, "a-count-is-never-negative") }),
    maxTurns: 50,
    signal,
    report: async (event) => void events.push(event),
    ...scripted.task,
  };
  return {
    run: (changes) => scripted.agent.run({ ...task, ...changes }),
    requests: async () => (await scripted.requests()).map((request) => JSON.stringify(request)),
    events,
    lookedUp,
  };
}
