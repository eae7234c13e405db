/**
 * Where journals, transcripts and evidence are kept.
 * @module sparloop/store
 */
export type { PostgresStore, PostgresStoreOptions } from "@sparloop/store";
export { fileStore, memoryStore, postgresStore } from "@sparloop/store";
export { defaultStore } from "../harness/default-store";
