/**
 * Project memory.
 * @module sparloop/recall
 */
export type {
  ArchitectureClaim,
  CodeSymbol,
  DataModel,
  Endpoint,
  Field,
  FoundSymbol,
  LookupResult,
  MemoryEntry,
  NewMemory,
  ProjectOverview,
  Recall,
  RecallOptions,
  SearchResults,
} from "@sparloop/recall";
export { openRecall, projectDir, registerServer, renderEntry, renderSearch, serveRecall } from "@sparloop/recall";
