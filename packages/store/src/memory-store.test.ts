import { test } from "vitest";
import { storeConformance } from "./conformance";
import { memoryStore } from "./memory-store";

for (const { name, run } of storeConformance(memoryStore)) test(name, run);
