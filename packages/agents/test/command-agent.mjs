// A non-interactive agent. Its argument is the path of an MCP configuration.
import { appendFileSync, readFileSync } from "node:fs";
import { text } from "node:stream/consumers";
import { connect, work } from "./small-agent.mjs";

const mcp = await connect(JSON.parse(readFileSync(process.argv[2], "utf8")).mcpServers.sparloop);
await work({
  mcp,
  messages: [{ role: "user", content: await text(process.stdin) }],
  onReply: (_, usage) => appendFileSync(process.env.SPARLOOP_USAGE, `${JSON.stringify(usage)}\n`),
});
await mcp.close();
