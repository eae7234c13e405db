import { defineTool, type Tool } from "@sparloop/core";
import { z } from "zod";
import { newMemorySchema } from "./memory/entry";
import type { Recall } from "./project";
import { renderEntry, renderLookup, renderSearch } from "./render";

const words = z.string().trim().min(1);

/** Searches memory and symbols. */
export function searchTool(name: string, recall: Pick<Recall, "search">): Tool {
  return defineTool({
    name,
    description:
      "Searches what is remembered of this project (decisions, past errors with their fixes, incidents, review notes) " +
      "and its code, comments, paths, configs and documents. Try it before you debug an error or write something that may exist.",
    input: z.object({
      query: words.describe("A question, a few words, an error message or an identifier."),
      limit: z.int().min(1).max(50).optional().describe("How many entries, and how many symbols. 8 unless given."),
    }),
    run: async ({ query, limit }) => renderSearch(await recall.search(query, { limit })),
  });
}

/** Gives all that is known by one name. */
export function lookupTool(name: string, recall: Pick<Recall, "lookup">): Tool {
  return defineTool({
    name,
    description:
      "Gives what is known of one thing in this project: its signatures, fields, subtypes, endpoints, imports, importers, " +
      "owners and the entries that concern it. It costs far less than reading the files.",
    input: z.object({
      name: words.describe("An exact symbol (Cart, Cart.add), file, folder, URL path (/api/users) or entry id."),
    }),
    run: async (input) => renderLookup(await recall.lookup(input.name)),
  });
}

/** Briefs a new conversation. */
export function recallTool(recall: Pick<Recall, "brief">): Tool {
  return defineTool({
    name: "recall",
    description:
      "Gives a short briefing on this project: the current task, decisions, past errors, architecture, main files, " +
      "endpoints, data models, owners and what its documents say. Call it at the start of a conversation, before you explore.",
    input: z.object({
      task: z.string().optional().describe("What you are about to do. What concerns it comes first."),
      tokens: z.int().min(100).max(50_000).optional().describe("The size of the briefing. 2000 unless given."),
    }),
    run: async (input) => (await recall.brief(input)) || "This project has no source files or memory yet.",
  });
}

/** Adds an entry. */
export function rememberTool(recall: Pick<Recall, "remember">): Tool {
  return defineTool({
    name: "remember",
    description:
      "Saves something that a later conversation could not learn from the code: a decision and its reason, an error " +
      "and its fix, an incident, a review note or the current task. It goes into a file that the team shares through git.",
    input: newMemorySchema,
    run: async (input) => `Remembered:\n${renderEntry(await recall.remember(input))}`,
  });
}
