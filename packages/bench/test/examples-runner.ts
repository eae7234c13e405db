import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

// Runs an example in this process, and writes what it exports to a file as JSON, without the tasks' schemas.
const [example, out] = process.argv.slice(2);
const exported = await import(pathToFileURL(example).href);
writeFileSync(
  out,
  JSON.stringify({ ...exported }, (_key, value) => (value?._zod ? undefined : value)),
);
