export { storeConformance } from "./conformance";
export { fileStore } from "./file/file-store";
export { memoryStore } from "./memory-store";
export { type PostgresStore, type PostgresStoreOptions, postgresStore } from "./postgres/postgres-store";
