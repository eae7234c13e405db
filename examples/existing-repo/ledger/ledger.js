import { readFileSync } from "node:fs";
import { formats } from "./formats.js";

const [format, file] = process.argv.slice(2);
if (!Object.hasOwn(formats, format) || !file) {
  console.error(`usage: ledger ${Object.keys(formats).join("|")} FILE`);
  process.exit(2);
}
console.log(formats[format](JSON.parse(readFileSync(file, "utf8"))));
