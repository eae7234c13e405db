import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".png": "image/png" };

createServer(async (request, response) => {
  const { pathname } = new URL(`http://localhost${request.url}`);
  // Every TodoMVC app asks for the sidebar of the site that it was published on.
  if (pathname === "/learn.json") return response.end("{}");
  if (pathname === "/favicon.ico") return response.writeHead(204).end();
  const file = pathname === "/" ? "/index.html" : pathname;
  const type = TYPES[extname(file)];
  const content = type && (await readFile(`.${file}`).catch(() => undefined));
  if (!content) return response.writeHead(404).end("Not found");
  response.writeHead(200, { "content-type": type }).end(content);
}).listen(process.env.PORT, "127.0.0.1");
