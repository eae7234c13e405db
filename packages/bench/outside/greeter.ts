import type { HarnessOptions } from "@sparloop/sparloop";

/** A very small job, with a contract that needs no model to evaluate. */
export const GREETER = {
  prompt: "A Node server in server.js that greets the person named in ?name= with a heading.",
  app: { start: "node server.js" },
  contract: {
    criteria: [
      {
        id: "greets",
        description: "The page greets its visitor by name.",
        checks: [
          {
            steps: [
              { do: "goto", path: "/?name={{unique}}" },
              { do: "expect", target: { role: "heading" }, text: "Hello, {{unique}}" },
            ],
          },
        ],
      },
    ],
  },
} satisfies Partial<HarnessOptions>;

/** A server for that job. It meets the contract if `greeting` is "Hello". */
export function greeter(greeting: string): string {
  return `require("node:http").createServer((request, response) => {
  const name = new URL(request.url, "http://localhost").searchParams.get("name") ?? "";
  response.writeHead(200, { "content-type": "text/html; charset=utf-8" });
  response.end('<html lang="en"><title>Greeter</title><main><h1>${greeting}, ' + name.replace(/\\W/g, "") + "</h1></main>");
}).listen(process.env.PORT);`;
}
