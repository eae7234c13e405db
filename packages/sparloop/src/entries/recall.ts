/**
 * Project memory.
 * @module sparloop/recall
 */
export type {
  ArchitectureClaim,
  CodeSymbol,
  DataModel,
  Declaration,
  Endpoint,
  Field,
  FoundSymbol,
  LookupResult,
  MemoryEntry,
  NewMemory,
  Ownership,
  ProjectOverview,
  Recall,
  RecallOptions,
  Registration,
  SearchResults,
  ServeRecallOptions,
  ServerCommand,
} from "@sparloop/recall";
export { openRecall, projectDir, registerServer, renderEntry, renderSearch, serveRecall } from "@sparloop/recall";
