import { defineConfig } from "vitest/config";

// Without a config of its own, Vitest would take that of a folder above.
export default defineConfig({});
