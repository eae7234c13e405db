// A "describe an app, get an app" service. studio.ts is all that it asks of Sparloop, and server.ts puts that on HTTP.

import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { resolve } from "node:path";
import { anthropic } from "sparloop/agents";
import { browser } from "sparloop/evaluators";
import { scriptedModel } from "./script/model.js";
import { studioServer } from "./server.js";
import { openStudio } from "./studio.js";

const { ANTHROPIC_API_KEY, PORT = "4400", DATA_DIR = "app-builder-data", BUDGET_USD = "20" } = process.env;
const isScripted = !ANTHROPIC_API_KEY;

// The script has no judge, since a scripted score would be only a claim.
const studio = openStudio(
  resolve(DATA_DIR),
  isScripted
    ? { agent: scriptedModel(), evaluators: [browser()] }
    : { agent: anthropic(), budget: { usd: Number(BUDGET_USD) } },
);
const server = studioServer(studio, { isScripted }).listen(Number(PORT), "127.0.0.1");
await once(server, "listening");
await studio.recover();

console.log(`The app builder is at http://127.0.0.1:${(server.address() as AddressInfo).port}`);
console.log(
  isScripted
    ? "A script plays the model. Set ANTHROPIC_API_KEY for a real one."
    : `Each version of an app may spend $${BUDGET_USD}. BUDGET_USD changes that.`,
);
