import { openWorkspace, place } from "../src";

// Runs a command in a workspace until it is killed.
const [dir, sandbox, command] = process.argv.slice(2);
const placement = await place({ dir, runId: "run" });
const workspace = await openWorkspace({ placement, runId: "run", sandbox: sandbox === "true", hide: [] });
await workspace.checkouts.working.shell.run(command);
