// Writes the generated pages of docs/reference: npm run docs:tables
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, readSources } from "./sources";
import { generatedPages } from "./tables";

for (const [name, text] of Object.entries(generatedPages(readSources())))
  writeFileSync(join(ROOT, "docs/reference", name), text);
